"""Each command and flag of the released scrump-tool, and the fields of its JSON."""
import json
import re
from typing import Iterator

from . import help_text
from .compare import fields, gone
from .programs import Programs
from .settings import in_force
from .upgrade import Upgrade


def documented(old: Programs, command: list[str]) -> Iterator[set[str]]:
    """The words of each use that the help shows: a command, with one flag or one choice."""
    text = old.run("scrump-tool", *command, "--help")
    choices = [choice for form in re.findall(r"\{.*?\}", text) for choice in help_text.choices(form)]
    for word in [*help_text.flags(text), *choices]:
        yield {*command, word} - {"--help"}
    for subcommand in help_text.section(text, "Subcommands"):
        yield from documented(old, [*command, subcommand])


def examples(upgrade: Upgrade) -> list[list[str]]:
    (upgrade.home / "inputs").write_text("# A comment\ngive stick\nplace 100 100\n30 right jump\n5 swing throw\n30\n")
    (upgrade.home / "moon.toml").write_text("[tuning]\ngravity = 450\n")
    replay = str(max(upgrade.source.rglob("*.replay")))
    own_maps = [str(file) for file in sorted(upgrade.source.rglob("maps/*.tmx"))]
    machines = help_text.choices(upgrade.old.run("scrump-tool", "diagram", "--help"))
    return [["--version"], ["tuning"], ["replay", "info", replay, "--json"], ["replay", "verify", replay],
            ["trace", "--map", "clearing", "--inputs", "inputs", "--config", "moon.toml"],
            *(["check-map", name, "--json"] for name in [*in_force(upgrade.old)["map"], *own_maps]),
            *(["diagram", machine, "--format", form] for machine in machines for form in ("mermaid", "dot"))]


def outcome(programs: Programs, command: list[str]) -> set[str]:
    """That the command is accepted, and the fields of any JSON that it prints."""
    result = programs.attempt("scrump-tool", *command)
    if result.returncode not in (0, 1):
        return set()
    documents = result.stdout.splitlines() if command[0] == "trace" else [result.stdout] * ("--json" in command)
    return {"scrump-tool " + " ".join(command)} | fields([json.loads(text) for text in documents], command[0])


def check(upgrade: Upgrade) -> None:
    commands = examples(upgrade)
    untried = [f"{' '.join(sorted(words))} is not tried" for words in documented(upgrade.old, [])
               if not any(words <= set(command) for command in commands)]
    upgrade.checklist.expect_none("every command, flag and choice of scrump-tool is tried", untried)
    lost = [loss for command in commands for loss in gone(outcome(upgrade.old, command), outcome(upgrade.new, command))]
    upgrade.checklist.expect_none(f"all {len(commands)} uses work, and print every JSON field", dict.fromkeys(lost))
