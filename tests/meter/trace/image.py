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

    def link(self, tasks):
        """The path of the image. The next one for the same target overwrites it."""
        folder = METER / "target" / "traced"
        level = self.level if self.level.isdigit() else f'"{self.level}"'
        command = ["cargo", "rustc", "-q", "--release", "--locked", "--bin", "code"]
        command += ["--target", self.target, "--target-dir", folder]
        # One `core` serves every level, as a stock one does.
        settings = [f"package.{package}.opt-level={level}" for package in ("water-jugs", "water-jugs-meter")]
        settings += ["package.water-jugs.overflow-checks=true"] * self.overflow_checks
        settings += ["lto=false", "codegen-units=16"] * (not self.has_lto)
        for setting in settings:
            command += ["--config", f"profile.release.{setting}"]
        if self.is_in_ram:
            command += ["--", "-Clink-arg=-Tjugs.x"]
        variables = {
            "ROWS": "".join(f"{task}," for task in tasks),
            "WATER_JUGS_MAX_BYTES": self.budget,
            "WATER_JUGS_MAX_CAPACITY": self.capacity,
        }
        subprocess.run(command, cwd=METER, env=os.environ | variables, check=True)
        return folder / self.target / "release" / "code"
