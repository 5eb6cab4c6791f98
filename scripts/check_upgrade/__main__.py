"""Runs each part against each release."""
import argparse
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from . import art, build, flags, operations, profile, replays, reports, server_data, settings, tool, variables, versions
from .checklist import Checklist
from .desktop import virtual_display
from .programs import Failure, Programs
from .releases import INTENDED_BREAKS, RELEASES, Release
from .upgrade import Upgrade

PARTS = {"server-data": server_data.check, "replays": replays.check, "settings": settings.check,
         "profile": profile.check, "art": art.check, "reports": reports.check, "flags": flags.check,
         "variables": variables.check, "tool": tool.check, "operations": operations.check, "versions": versions.check}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/check-upgrade")
    parser.add_argument("--bin", type=Path, metavar="FOLDER", help="today's programs, if they are already built")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"all by default: {', '.join(PARTS)}")
    arguments = parser.parse_args()
    for part in arguments.parts:
        if part not in PARTS:
            parser.error(f"there is no part {part}")
    for name in build.PROGRAMS:
        if arguments.bin and not (arguments.bin / name).is_file():
            parser.error(f"there is no {name} in {arguments.bin}")
    return arguments


def start_loopback() -> None:
    if subprocess.check_output(["ip", "-oneline", "link", "show", "up"]):
        raise SystemExit("error: this needs a network of its own, which scripts/check-upgrade gives it")
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)


def check_changelog(checklist: Checklist) -> None:
    unnamed = [f'it does not say "{entry.changelog_words}"' for entry in INTENDED_BREAKS
               if entry.changelog_words not in (build.ROOT / "CHANGELOG.md").read_text()]
    checklist.expect_none(f"CHANGELOG.md names all {len(INTENDED_BREAKS)} intended breaks", unnamed)


def check_release(release: Release, today: Path, parts: list[str], checklist: Checklist) -> None:
    # Under /tmp whatever TMPDIR says, since the path of an admin socket must be short.
    with tempfile.TemporaryDirectory(prefix="scrump-", dir="/tmp") as work, virtual_display() as display:
        source = Path(work, "source")
        build.unpack(release, source)
        released = build.released_programs(release, source)
        for part in parts:
            print(f"From {release.version}: {part}", flush=True)
            home = Path(work, part)
            home.mkdir()
            try:
                PARTS[part](Upgrade(release, source, home, Programs(released, home), Programs(today, home), display,
                                    checklist))
            except (Failure, OSError, LookupError, ValueError, subprocess.SubprocessError) as error:
                checklist.expect_none(f"{part} runs to its end", [f"{type(error).__name__}: {error}"])


def main() -> int:
    arguments = parse_arguments()
    # Unwinding stops the programs and removes their files.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: sys.exit("error: interrupted"))
    start_loopback()
    today = arguments.bin.resolve() if arguments.bin else build.todays_programs()
    checklist = Checklist()
    for release in RELEASES:
        check_release(release, today, arguments.parts or list(PARTS), checklist)
    check_changelog(checklist)
    print(f"{checklist.failures} of {checklist.checks} checks failed.")
    return 1 if checklist.failures else 0


if __name__ == "__main__":
    sys.exit(main())
