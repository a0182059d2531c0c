"""Calls the functions of an image in an emulator, and records the path that each call takes."""

import struct

import capstone
import unicorn
from processor import FLASH_BYTES, FREE_RAM, Processor

DESK = FREE_RAM
DECODER = capstone.Cs(capstone.CS_ARCH_ARM, capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS | capstone.CS_MODE_V8)


class Machine(Processor):
    def __init__(self, build, tasks):
        super().__init__(build.link(tasks))
        directory = self.symbol("DIRECTORY")
        words = struct.unpack(f"<{6 + len(tasks)}I", self.cpu.mem_read(directory, 4 * (6 + len(tasks))))
        self.amount, self.byte, self.bound, self.len, self.list = (DESK + field for field in words[:5])
        self.entries = dict(zip(("nothing", *tasks), words[5:]))
        # Reading one byte from the flash then stops the emulator.
        if build.is_in_ram:
            self.cpu.mem_unmap(0, FLASH_BYTES)

        self.blocks = []
        self.cpu.hook_add(unicorn.UC_HOOK_BLOCK, lambda _, start, size, __: self.blocks.append((start, size)))

    def trace(self, task, query):
        """Returns the path: the start and the size of each stretch of code that ran."""
        *capacities, amount = query
        self.cpu.mem_write(self.amount, bytes([amount]))
        self.blocks.clear()
        self.call(self.entries[task], [DESK, *capacities])
        return tuple(self.blocks)

    def answer(self, task):
        read = self.cpu.mem_read
        if task in ("at_most", "at_least"):
            is_some, amount = read(self.bound, 2)
            return amount if is_some else None
        if task in ("list", "describe"):
            return list(read(self.list, read(self.len, 1)[0]))
        return read(self.byte, 1)[0]

    def instructions(self, path):
        """On Arm, this counts an instruction in an IT block even if its condition fails."""
        found = []
        for start, size in path:
            code = self.cpu.mem_read(start, size)
            block = list(DECODER.disasm(code, start) if self.is_arm else risc_v_instructions(code))
            assert not self.is_arm or sum(one.size for one in block) == size, f"cannot decode {start:#x}"
            found += block
        return found


def risc_v_instructions(code):
    """The two low bits of an instruction tell whether it has four bytes or two."""
    while code:
        size = 4 if code[0] & 3 == 3 else 2
        yield code[:size]
        code = code[size:]


def estimated_cycles(instructions, product):
    """On a Cortex-M0 with no wait states, whose multiplier takes `product` cycles."""
    total = 0
    for one, following in zip(instructions, [*instructions[1:], None]):
        jumps = following is None or following.address != one.address + one.size
        if "{" in one.op_str:
            # A list of N registers takes 1 + N, and a POP into the program counter 4 + N, where N counts it.
            total += 2 + one.op_str.partition("{")[2].count(",") + ("pc" in one.op_str)
        elif one.mnemonic.startswith(("ldr", "str")) or one.mnemonic == "bl":
            total += 2
        else:
            total += product if one.mnemonic == "muls" else 1
        total += 2 * jumps
    return total
