"""A full set of replacement art: a copy of every sheet and sound that the release had built in."""
import shutil
from pathlib import Path

from .desktop import client
from .programs import Programs
from .upgrade import Upgrade


def is_read(programs: Programs, display: str, file: Path) -> bool:
    """A file that the client no longer looks for would be passed over in silence, even when it is spoiled."""
    sound = file.read_bytes()
    file.write_text("spoiled")
    with client(programs, display, "--assets", file.parent) as game:
        outcome = game.wait_for(r"(error|screen): .*\n")
    file.write_bytes(sound)
    return file.name in outcome


def check(upgrade: Upgrade) -> None:
    folder = upgrade.home / "art"
    shutil.copytree(upgrade.source / upgrade.release.art_folder, folder)
    for whose, programs in (("the release's", upgrade.old), ("today's", upgrade.new)):
        with client(programs, upgrade.display, "--assets", folder, "--bots") as game:
            outcome = game.wait_for(r"(warn\w*|error|phase): .*\n").strip()
        upgrade.checklist.expect(f"{whose} client plays with the full set", outcome.startswith("phase"), outcome)

    files = sorted(folder.iterdir())
    unread = [f"{file.name} is not read" for file in files if not is_read(upgrade.new, upgrade.display, file)]
    upgrade.checklist.expect_none(f"each of the {len(files)} files is read", unread)
