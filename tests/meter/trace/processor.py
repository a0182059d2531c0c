"""An emulated Cortex-M or RV32 processor, with an image loaded."""

import io

import unicorn
from elftools.elf.elffile import ELFFile
from unicorn import arm_const as arm
from unicorn import riscv_const as riscv

FLASH_BYTES, RAM, RAM_BYTES = 0x10_0000, 0x2000_0000, 0x2_0000
# Above anything that an image puts in RAM.
FREE_RAM, RETURN, STACK_TOP = RAM + 0x8000, RAM + 0x9000, RAM + RAM_BYTES

# The least processor that runs each target's code.
ARM_MODELS = {
    "thumbv6m": arm.UC_CPU_ARM_CORTEX_M0,
    "thumbv7m": arm.UC_CPU_ARM_CORTEX_M3,
    "thumbv7em": arm.UC_CPU_ARM_CORTEX_M4,
    "thumbv8m.main": arm.UC_CPU_ARM_CORTEX_M33,
}


class Processor:
    def __init__(self, path):
        """The image lies where Cargo put it, in the folder of its target and its profile."""
        self.elf = ELFFile(io.BytesIO(path.read_bytes()))
        self.is_arm = self.elf["e_machine"] == "EM_ARM"
        if self.is_arm:
            self.cpu = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB)
            self.cpu.ctl_set_cpu_model(ARM_MODELS[path.parts[-3].partition("-")[0]])
            self.registers = [getattr(arm, f"UC_ARM_REG_{name}") for name in "R0 R1 R2 R3 SP LR".split()]
        else:
            self.cpu = unicorn.Uc(unicorn.UC_ARCH_RISCV, unicorn.UC_MODE_RISCV32)
            self.registers = [getattr(riscv, f"UC_RISCV_REG_{name}") for name in "A0 A1 A2 A3 SP RA".split()]
        self.cpu.mem_map(0, FLASH_BYTES)
        self.cpu.mem_map(RAM, RAM_BYTES)
        for segment in self.elf.iter_segments("PT_LOAD"):
            self.cpu.mem_write(segment["p_vaddr"], segment.data())

    def symbol(self, name):
        return self.elf.get_section_by_name(".symtab").get_symbol_by_name(name)[0]["st_value"]

    def call(self, address, four_arguments):
        for register, value in zip(self.registers, [*four_arguments, STACK_TOP, RETURN + self.is_arm]):
            self.cpu.reg_write(register, value)
        self.cpu.emu_start(address, RETURN)
