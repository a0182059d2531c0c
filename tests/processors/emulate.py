"""Runs the program on a Cortex-M or RV32 processor, and prints the bytes that it stores at PORT."""

import os
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "meter" / "trace"))
from processor import Processor

PORT = 0x4000_0000


def store(cpu, offset, _size, byte, _data):
    """The second word of the port ends the program."""
    cpu.emu_stop() if offset else os.write(1, bytes([byte]))


processor = Processor(Path(sys.argv[1]))
processor.cpu.mmio_map(PORT, 0x1000, None, None, store, None)
processor.call(processor.symbol("_start"), [0] * 4)
