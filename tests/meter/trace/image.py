"""Builds `src/bin/code.rs` with some of the table's tasks."""

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

METER = Path(__file__).resolve().parents[1]
CORTEX_M0 = "thumbv6m-none-eabi"
RV32I = "riscv32i-unknown-none-elf"
RV32E = "riscv32e-unknown-none-elf"

# In the order of `rows::TABLE_TASKS`.
TASKS = ("one amount", "nearest", "at most", "at least", "whole set", "list", "list by a loop")


@dataclass(frozen=True)
class Build:
    target: str = CORTEX_M0
    level: str = "s"
    budget: str = ""
    capacity: str = ""
    overflow_checks: bool = False
    linker_script: str = ""

    def link(self, tasks):
        """The path of the image. The next one for the same target and level overwrites it."""
        folder = METER / "target" / self.level
        command = ["cargo", "rustc", "-q", "--release", "--locked", "--bin", "code"]
        command += ["--target", self.target, "--target-dir", folder]
        if self.overflow_checks:
            command += ["--config", "profile.release.package.water-jugs.overflow-checks=true"]
        if self.linker_script:
            command += ["--", f"-Clink-arg=-T{self.linker_script}"]
        settings = {
            "ROWS": str(sum(1 << TASKS.index(task) for task in tasks)),
            "CARGO_PROFILE_RELEASE_OPT_LEVEL": self.level,
            "WATER_JUGS_MAX_BYTES": self.budget,
            "WATER_JUGS_MAX_CAPACITY": self.capacity,
        }
        subprocess.run(command, cwd=METER, env=os.environ | settings, check=True)
        return folder / self.target / "release" / "code"
