"""Each flag in the --help of a released program is given to today's, with each of its choices."""
from typing import Iterator

from . import help_text
from .programs import Programs
from .server import serve
from .upgrade import Upgrade

# By the form of the value. Any other form takes 1, which is a number, a name and a file's name.
SAMPLES = {"WxH": "640x360"}
BAD_USAGE = 2


def uses(old: Programs, name: str) -> Iterator[list[str]]:
    for flag, form in help_text.flags(old.run(name, "--help")).items():
        if not form:
            yield [flag]
            continue
        for value in help_text.choices(form) or [SAMPLES.get(form, "1")]:
            yield [flag, value]


def client_command(upgrade: Upgrade, use: list[str]) -> list[str]:
    """With no display, a client that has accepted its flags exits 1."""
    if use[0] == "--replay":
        return ["--replay", str(max(upgrade.source.rglob("*.replay")))]
    if use[0] == "--assets":
        return ["--assets", str(upgrade.source / upgrade.release.art_folder)]
    return use if use == ["--bots"] else ["127.0.0.1", *use]


def bots_command(use: list[str]) -> list[str]:
    brief = {"--count": "1", "--seconds": "0.1"}
    return ["127.0.0.1", *use, *(f"{flag}={value}" for flag, value in brief.items() if flag != use[0])]


def server_commands(old: Programs) -> list[list[str]]:
    """The switches and the choices. The settings part gives every other flag a value."""
    forms = help_text.flags(old.run("scrump-server", "--help"))
    listed = [use for use in uses(old, "scrump-server") if len(use) == 1 or help_text.choices(forms[use[0]])]
    alone = (["--help"], ["--version"], ["--print-config"])
    return [use if use in alone else [*use, "admin", "status"] for use in listed]


def check_program(upgrade: Upgrade, name: str, commands: list[list[str]]) -> None:
    refused = [f"{name} {' '.join(command)} is refused" for command in commands
               if upgrade.new.attempt(name, *command).returncode not in (0, 1)]
    if upgrade.new.attempt(name, "127.0.0.1", "--no-such-flag").returncode != BAD_USAGE:
        refused.append("an unknown flag does not exit 2")
    upgrade.checklist.expect_none(f"{name} accepts all {len(commands)} flags and choices", refused)


def check(upgrade: Upgrade) -> None:
    check_program(upgrade, "scrump", [client_command(upgrade, use) for use in uses(upgrade.old, "scrump")])
    with serve(upgrade.new):
        check_program(upgrade, "scrump-bots", [bots_command(use) for use in uses(upgrade.old, "scrump-bots")])
        check_program(upgrade, "scrump-server", server_commands(upgrade.old))
