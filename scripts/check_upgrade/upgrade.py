"""All that a part of the check works with."""
from dataclasses import dataclass
from pathlib import Path

from .checklist import Checklist
from .programs import Programs
from .releases import Release


@dataclass(frozen=True)
class Upgrade:
    release: Release
    source: Path  # The release's tree.
    home: Path  # Empty at the start of each part, and shared by the two builds.
    old: Programs
    new: Programs
    display: str
    checklist: Checklist

    def released_docs(self) -> str:
        pages = [self.source / "README.md", *sorted(self.source.glob("docs/*.md"))]
        return "\n".join(page.read_text() for page in pages)
