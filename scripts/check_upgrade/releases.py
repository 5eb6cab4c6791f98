"""What has been released, and what today's programs break on purpose."""
from dataclasses import dataclass


@dataclass(frozen=True)
class Release:
    version: str
    commit: str
    protocol: int
    art_folder: str  # In that commit's tree.


@dataclass(frozen=True)
class IntendedBreak:
    problem: str  # Exactly as the check prints it.
    changelog_words: str  # What CHANGELOG.md calls it.


RELEASES = [
    Release("1.1.0", "8dd6d79806866903af662c4398a268af4b2e1fcb", protocol=1, art_folder="client/desktop/assets"),
]

INTENDED_BREAKS: list[IntendedBreak] = []
