"""Prints a line for each check, and counts the failures."""
from dataclasses import dataclass
from typing import Iterable

from .releases import INTENDED_BREAKS


@dataclass
class Checklist:
    checks: int = 0
    failures: int = 0

    def expect_none(self, rule: str, problems: Iterable[str]) -> None:
        intended = {entry.problem for entry in INTENDED_BREAKS}
        found = [problem for problem in problems if problem not in intended]
        self.checks += 1
        self.failures += bool(found)
        print(f"FAIL  {rule}: {'; '.join(found)}" if found else f"ok    {rule}", flush=True)

    def expect(self, rule: str, holds: bool, otherwise: str) -> None:
        self.expect_none(rule, [] if holds else [otherwise])
