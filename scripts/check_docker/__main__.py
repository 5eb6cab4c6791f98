"""Follows the Docker manual on a real engine. See scripts/check-docker."""
import argparse
import sys
import tempfile
from pathlib import Path

from .machine import ROOT, compose_version, new_machine
from .manual import Manual
from .origin import make_origin
from .parts import PARTS
from .shell import Failure, expect, run


def main() -> None:
    parts = {part.__name__: part for part in PARTS}
    parser = argparse.ArgumentParser(prog="scripts/check-docker")
    parser.add_argument("--base", required=True, help=argparse.SUPPRESS)
    parser.add_argument("--image", help="an image to use, instead of building the Dockerfile")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)}; by default, all")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"there is no part {', '.join(sorted(unknown))}")

    tools = f"Docker {run('docker', 'version', '--format', '{{.Server.Version}}')} and Compose {compose_version()}"
    print(f"Using {tools}.", flush=True)
    manual = Manual(ROOT)
    with tempfile.TemporaryDirectory() as work:
        origin = Path(work, "origin")
        make_origin(ROOT, origin, arguments.base, arguments.image)
        for name in arguments.parts or parts:
            print(f"== {name}", flush=True)
            with new_machine(origin, arguments.base) as machine:
                parts[name](machine, manual)
    if not arguments.parts:
        print(f"Not run, since it needs other images: {manual.row('Every day', 'Prometheus')}")
        expect("every other command in the manual was run", not manual.not_taken(), manual.not_taken())
    print(f"Passed, with {tools}.")


try:
    main()
except Failure as failure:
    sys.exit(f"FAIL  {failure}")
