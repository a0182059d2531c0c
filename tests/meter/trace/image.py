"""Builds `src/bin/code.rs` with some of the table's tasks."""

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

METER = Path(__file__).resolve().parents[1]
CORTEX_M0 = "thumbv6m-none-eabi"


@dataclass(frozen=True)
class Build:
    target: str = CORTEX_M0
    level: str = "s"
    budget: str = ""
    capacity: str = ""
    overflow_checks: bool = False
    has_lto: bool = True
    # By the firmware guide's recipe.
    is_in_ram: bool = False
    # A debug build has the profile of the starter project, where only the crate is optimised.
    is_debug: bool = False

    def link(self, tasks):
        """The path of the image. The next one for the same target overwrites it."""
        folder = METER / "target" / "traced"
        profile = "dev" if self.is_debug else "release"
        level = self.level if self.level.isdigit() else f'"{self.level}"'
        command = ["cargo", "rustc", "-q", "--profile", profile, "--locked", "--bin", "code"]
        command += ["--target", self.target, "--target-dir", folder]
        # At level 3, one `core` serves every level, as a stock one does. A Cortex-M0 has one for each,
        # as in `.ci/counts`.
        of_core = level if self.target == CORTEX_M0 and not self.is_debug else 3
        settings = [f"opt-level={of_core}", f"package.water-jugs.opt-level={level}"]
        settings += [f"package.water-jugs-meter.opt-level={0 if self.is_debug else level}"]
        settings += ['package."*".debug-assertions=false', "package.water-jugs.debug-assertions=true"] * self.is_debug
        settings += ["package.water-jugs.overflow-checks=true"] * self.overflow_checks
        settings += ["lto=false", "codegen-units=16"] * (not self.has_lto)
        for setting in settings:
            command += ["--config", f"profile.{profile}.{setting}"]
        if self.is_in_ram:
            command += ["--", "-Clink-arg=-Tjugs.x"]
        variables = {
            "ROWS": "".join(f"table|{task}," for task in tasks),
            "WATER_JUGS_MAX_BYTES": self.budget,
            "WATER_JUGS_MAX_CAPACITY": self.capacity,
        }
        subprocess.run(command, cwd=METER, env=os.environ | variables, check=True)
        return folder / self.target / ("debug" if self.is_debug else "release") / "code"
