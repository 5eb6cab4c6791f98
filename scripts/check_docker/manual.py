"""Takes commands and files from the docs, and notes which have been taken."""
import re
from pathlib import Path

BLOCK = re.compile(r"^```\w*\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND_IN_ROW = re.compile(r"^\| (.*?) \| `(\./.*?)`", re.MULTILINE)


class Manual:
    def __init__(self, root: Path) -> None:
        self.sections = sections_of(root / "docs/docker.md")
        self.sections["Quick start"] = sections_of(root / "docs/hosting.md")["Docker"]
        self.taken: set[str] = set()

    def blocks(self, heading: str) -> list[str]:
        found = BLOCK.findall(self.sections[heading])
        self.taken.update(found)
        return found

    def row(self, heading: str, words: str) -> str:
        """The command in the table's row that has these words."""
        command: str
        [command] = [command for to, command in COMMAND_IN_ROW.findall(self.sections[heading]) if words in to]
        self.taken.add(command)
        return command

    def not_taken(self) -> list[str]:
        text = "\n".join(self.sections.values())
        everything = BLOCK.findall(text) + [command for _, command in COMMAND_IN_ROW.findall(text)]
        return [each for each in everything if each not in self.taken]


def sections_of(page: Path) -> dict[str, str]:
    parts = re.split(r"^## (.*)\n", page.read_text(), flags=re.MULTILINE)
    return {"": parts[0]} | dict(zip(parts[1::2], parts[2::2]))
