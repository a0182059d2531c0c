// An Arduino Uno for `.ci/uno`: a simulated ATmega328P with a boot loader, behind a serial port.
// As on the board, opening the port resets the chip, and bytes pass only at the chip's own speed.
//
// Usage: simulated_uno PORT <BOOT_LOADER.bin, where PORT is a link that it makes.

#include <assert.h>
#include <fcntl.h>
#include <math.h>
#include <pty.h>
#include <stdio.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <avr_uart.h>
#include <sim_avr.h>

enum { HERTZ = 16000000, BOOT_LOADER = 0x7e00, BOOT_LOADER_BYTES = 512 };
enum { UART_STATUS = 0xc0, DOUBLE_SPEED = 1 << 1, UART_SPEED = 0xc4 };

// The boot loader blinks for less than this, and then listens for a second. The simulation hurries
// through the blinks and dawdles after them, so that it waits even for a host that is busy.
enum { BLINKING_CYCLES = HERTZ / 2, CYCLES_IN_A_TURN = 2000, MICROSECONDS_IN_A_TURN = 500 };

static avr_t *chip;
static int port;

static int speeds_agree(void) {
    struct termios host;
    tcgetattr(port, &host);
    speed_t speed = cfgetospeed(&host);
    double host_baud = speed == B57600 ? 57600 : speed == B115200 ? 115200 : 0;
    double cycles_in_a_bit = chip->data[UART_STATUS] & DOUBLE_SPEED ? 8 : 16;
    double chip_baud = HERTZ / cycles_in_a_bit / (chip->data[UART_SPEED] + 1);
    return fabs(host_baud / chip_baud - 1) < 0.03;
}

static void send_to_host(avr_irq_t *irq, uint32_t value, void *unused) {
    uint8_t byte = value;
    if (speeds_agree() && write(port, &byte, 1) != 1) perror("a byte is lost");
}

static void run_for(avr_cycle_count_t cycles) {
    avr_cycle_count_t end = chip->cycle + cycles;
    while (chip->cycle < end && chip->state != cpu_Done && chip->state != cpu_Crashed) avr_run(chip);
}

static avr_irq_t *uart(int irq) { return avr_io_getirq(chip, AVR_IOCTL_UART_GETIRQ('0'), irq); }

int main(int count, char **arguments) {
    assert(count == 2);
    chip = avr_make_mcu_by_name("atmega328p");
    avr_init(chip);
    chip->frequency = HERTZ;
    chip->reset_pc = BOOT_LOADER;
    chip->codeend = chip->flashend;
    chip->state = cpu_Done;
    int loaded = read(STDIN_FILENO, chip->flash + BOOT_LOADER, BOOT_LOADER_BYTES);
    assert(loaded > 0 && getchar() == EOF);

    // By default, simavr also prints the bytes, and sleeps whenever the chip waits for one.
    uint32_t no_flags = 0;
    avr_ioctl(chip, AVR_IOCTL_UART_SET_FLAGS('0'), &no_flags);
    avr_irq_register_notify(uart(UART_IRQ_OUTPUT), send_to_host, NULL);

    int far_end, openings = inotify_init1(IN_NONBLOCK);
    int has_failed = openpty(&port, &far_end, NULL, NULL, NULL) || fcntl(port, F_SETFL, O_NONBLOCK) ||
                     inotify_add_watch(openings, ttyname(far_end), IN_OPEN) < 0 ||
                     symlink(ttyname(far_end), arguments[1]);
    assert(!has_failed);

    for (;;) {
        char events[256];
        if (read(openings, events, sizeof events) > 0) {
            avr_reset(chip);
            avr_regbit_set(chip, chip->reset_flags.extrf);
            run_for(BLINKING_CYCLES);
        }
        // A byte takes less than a turn, so the chip's small buffer never fills.
        uint8_t byte;
        if (read(port, &byte, 1) == 1 && speeds_agree()) avr_raise_irq(uart(UART_IRQ_INPUT), byte);
        run_for(CYCLES_IN_A_TURN);
        usleep(MICROSECONDS_IN_A_TURN);
    }
}
