"""Runs clang-tidy on the given sources, skipping each that is unchanged since it last passed.

    tidy.py BUILD_FOLDER SOURCE...
"""
import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-19"
# The flags are g++'s, and its library calls a function of its own that clang takes for deprecated.
CLANG_FLAGS = ["--extra-arg=-Wno-unknown-warning-option", "--extra-arg=-Wno-deprecated-declarations"]
ROOT = Path.cwd()
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "scrump-build" / "tidy"


def fingerprint(command: str, directory: str) -> str:
    """A hash of all that the linter would read: itself, its settings, the flags, the source and its headers."""
    arguments = shlex.split(command)
    output = arguments.index("-o")
    del arguments[output:output + 2]
    listing = subprocess.run([*arguments, "-M"], cwd=directory, capture_output=True, text=True, check=False).stdout
    digest = hashlib.sha256(command.replace(str(ROOT), "").replace(" -Werror", "").encode())
    digest.update(str(Path("/usr/bin", TIDY).stat().st_mtime_ns).encode())
    for name in [str(ROOT / ".clang-tidy"), *shlex.split(listing.replace("\\\n", " "))[1:]]:
        digest.update(Path(directory, name).read_bytes())
    return digest.hexdigest() if listing else ""


def passes(build: str, source: str, entry: dict[str, str] | None) -> bool:
    if entry is None:
        print(f"{source}: no CMake target builds this file")
        return False
    key = fingerprint(entry["command"], entry["directory"])
    if key and (PASSED / key).exists():
        return True
    # The path analyser takes up to a minute over one file of GoogleTest's macros. The sanitizers run those paths.
    checks = ["--checks=-clang-analyzer-*"] if source.startswith("tests/") else []
    result = subprocess.run([TIDY, "--quiet", "-p", build, *CLANG_FLAGS, *checks, source],
                            capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
    elif key:
        (PASSED / key).touch()
    return result.returncode == 0


def main(build: str, sources: list[str]) -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    entries = {Path(entry["file"]).resolve(): entry
               for entry in json.loads(Path(build, "compile_commands.json").read_text())}
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda source: passes(build, source, entries.get(Path(source).resolve())), sources))
    print(f"clang-tidy: {sum(results)} of {len(results)} files are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]))
