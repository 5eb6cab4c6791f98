#!/usr/bin/python3
"""Rewrites the parts of docs/ that scrump-tool generates. Each lies between a comment that gives the tool's
arguments, such as `<!-- scrump-tool diagram dog -->`, and `<!-- end -->`."""

import argparse
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BLOCK = re.compile(r"^(<!-- scrump-tool ([a-z ]+) -->\n).*?^(<!-- end -->)", re.MULTILINE | re.DOTALL)


def refreshed(page: str, tool: Path) -> str:
    def generate(block: re.Match[str]) -> str:
        arguments = block[2].split()
        text = subprocess.run([tool, *arguments], check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
        if arguments[0] == "diagram":
            text = f"```mermaid\n{text}```\n"
        return f"{block[1]}\n{text}\n{block[3]}"

    return BLOCK.sub(generate, page)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tool", type=Path, default=ROOT / "build/release/bin/scrump-tool")
    parser.add_argument("--docs", type=Path, default=ROOT / "docs")
    parser.add_argument("--check", action="store_true", help="change nothing, and fail if a page is stale")
    options = parser.parse_args()
    if not options.tool.is_file():
        parser.error(f"{options.tool} is not built")

    status = 0
    for path in sorted(options.docs.glob("*.md")):
        page = path.read_text(encoding="utf-8")
        fresh = refreshed(page, options.tool)
        if fresh != page and options.check:
            print(f"{path} is stale: run scripts/update_docs.py", file=sys.stderr)
            status = 1
        elif fresh != page:
            path.write_text(fresh, encoding="utf-8")
    return status


if __name__ == "__main__":
    sys.exit(main())
