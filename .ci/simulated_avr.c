// Runs a program on a simulated AVR until it stops, and prints what it sends on its serial port.
// The last line has the exit status and the most bytes of stack, if `main` has returned.
//
// Usage: simulated_avr CHIP IMAGE

#include <assert.h>
#include <stdio.h>

#include <avr_uart.h>
#include <sim_avr.h>
#include <sim_elf.h>

// The chip gets this much whatever it has, as if from outside. A program uses what it was linked for.
enum { RAM_END = 0x7fff };
// Every XMEGA has this register for its indirect calls, which of the others only the largest do.
enum { EIND = 0x5c };
enum { STATUS_REGISTER = 24, OPCODE_BITS = 0xf8, OUT = 0xb8 };

static void print(avr_irq_t *irq, uint32_t byte, void *unused) { putchar(byte); }

static int stack_pointer(avr_t *chip) { return chip->data[R_SPH] << 8 | chip->data[R_SPL]; }

int main(int count, char **arguments) {
    static elf_firmware_t image;
    assert(count == 3 && elf_read_firmware(arguments[2], &image) == 0);
    avr_t *chip = avr_make_mcu_by_name(arguments[1]);
    assert(chip);
    chip->ramend = RAM_END;
    chip->eind = EIND;
    avr_init(chip);
    avr_load_firmware(chip, &image);

    avr_irq_t *serial = avr_io_getirq(chip, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT);
    if (serial) avr_irq_register_notify(serial, print, NULL);
    // By default, simavr also prints the bytes, and sleeps whenever the chip waits for the port.
    uint32_t no_flags = 0;
    avr_ioctl(chip, AVR_IOCTL_UART_SET_FLAGS('0'), &no_flags);

    // A program ends in a jump to itself, or in a sleep.
    int lowest = RAM_END;
    for (avr_flashaddr_t last = -1; chip->pc != last && chip->state == cpu_Running;) {
        last = chip->pc;
        // It takes several `out`s to move the stack pointer, and between them it is nonsense.
        int is_settled = (chip->flash[chip->pc + 1] & OPCODE_BITS) != OUT;
        if (is_settled && stack_pointer(chip) < lowest) lowest = stack_pointer(chip);
        avr_run(chip);
    }
    assert(chip->state != cpu_Crashed);
    printf("status %d stack %d\n", chip->data[STATUS_REGISTER], stack_pointer(chip) - lowest);
}
