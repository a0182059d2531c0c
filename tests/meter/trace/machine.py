"""Calls the functions of an image in an emulator, and records the path that each call takes."""

import struct

import capstone
import unicorn
from elftools.elf.elffile import ELFFile
from unicorn import arm_const as arm
from unicorn import riscv_const as riscv

from image import TASKS

RAM, RAM_BYTES = 0x2000_0000, 0x1_0000
# Above anything that an image puts in RAM.
DESK, RETURN, STACK_TOP, STACK_BYTES = RAM + 0x8000, RAM + 0x9000, RAM + RAM_BYTES, 0x1000
PAINT = b"\xef\xbe\xad\xde"


def flash_bytes(path):
    with open(path, "rb") as file:
        sections = ELFFile(file).iter_sections()
        # Unwinding tables are left out, as a firmware's linker script does.
        return sum(s.data_size for s in sections if s["sh_flags"] & 2 and s.name != ".eh_frame")


class Machine:
    def __init__(self, path, has_flash=True):
        with open(path, "rb") as file:
            elf = ELFFile(file)
            self.is_arm = elf["e_machine"] == "EM_ARM"
            segments = [(s["p_vaddr"], s.data()) for s in elf.iter_segments("PT_LOAD")]
            symbol = elf.get_section_by_name(".symtab").get_symbol_by_name("DIRECTORY")[0]
            directory = symbol["st_value"]

        if self.is_arm:
            self.cpu = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS)
            self.cpu.ctl_set_cpu_model(arm.UC_CPU_ARM_CORTEX_M0)
            self.registers = [getattr(arm, f"UC_ARM_REG_{name}") for name in "R0 R1 R2 R3 SP LR".split()]
        else:
            self.cpu = unicorn.Uc(unicorn.UC_ARCH_RISCV, unicorn.UC_MODE_RISCV32)
            self.registers = [getattr(riscv, f"UC_RISCV_REG_{name}") for name in "A0 A1 A2 A3 SP RA".split()]
        self.cpu.mem_map(0, 0x10_0000)
        self.cpu.mem_map(RAM, RAM_BYTES)
        for address, data in segments:
            self.cpu.mem_write(address, data)
        words = struct.unpack(f"<{6 + len(TASKS)}I", self.cpu.mem_read(directory, 4 * (6 + len(TASKS))))
        self.amount, self.byte, self.bound, self.len, self.list = (DESK + field for field in words[:5])
        self.entries = dict(zip(("nothing", *TASKS), words[5:]))
        if not has_flash:
            self.cpu.mem_unmap(0, 0x10_0000)

        self.blocks = []
        self.cpu.hook_add(unicorn.UC_HOOK_BLOCK, lambda _, start, size, __: self.blocks.append((start, size)))

    def call(self, task, query):
        """Returns the path: the start and the size of each stretch of code that ran."""
        *capacities, amount = query
        self.cpu.mem_write(self.amount, bytes([amount]))
        for register, value in zip(self.registers, [DESK, *capacities, STACK_TOP, RETURN + self.is_arm]):
            self.cpu.reg_write(register, value)
        self.blocks.clear()
        self.cpu.emu_start(self.entries[task], RETURN)
        return tuple(self.blocks)

    def answer(self, task):
        read = self.cpu.mem_read
        if task in ("at most", "at least"):
            is_some, amount = read(self.bound, 2)
            return amount if is_some else None
        if task.startswith("list"):
            return list(read(self.list, read(self.len, 1)[0]))
        return read(self.byte, 1)[0]

    def stack_bytes(self, task, query):
        bottom = STACK_TOP - STACK_BYTES
        self.cpu.mem_write(bottom, PAINT * (STACK_BYTES // 4))
        self.call(task, query)
        stack = self.cpu.mem_read(bottom, STACK_BYTES)
        return STACK_BYTES - next(at for at in range(0, STACK_BYTES, 4) if stack[at : at + 4] != PAINT)

    def instructions(self, path):
        if not self.is_arm:
            return [at for start, size in path for at in range(start, start + size, 4)]
        decoder = capstone.Cs(capstone.CS_ARCH_ARM, capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS)
        return [one for start, size in path for one in decoder.disasm(self.cpu.mem_read(start, size), start)]


def estimated_cycles(instructions, product):
    """On a Cortex-M0 with no wait states, whose multiplier takes `product` cycles."""
    total = 0
    for one, following in zip(instructions, [*instructions[1:], None]):
        jumps = following is None or following.address != one.address + one.size
        if "{" in one.op_str:
            total += 2 + one.op_str.partition("{")[2].count(",")
        elif one.mnemonic.startswith(("ldr", "str")) or one.mnemonic == "bl":
            total += 2
        else:
            total += product if one.mnemonic == "muls" else 1
        total += 2 * jumps
    return total
