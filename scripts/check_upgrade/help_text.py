"""Reads a program's interface from its --help."""
import re


def flags(text: str) -> dict[str, str]:
    """Each long flag, with the form of its value: `FILE`, `1..512`, `text|json`, or nothing for a switch."""
    found = re.findall(r"^  (?:-\w,)?(--[\w-]+)(?: (?!Excludes:|Needs:)(\S+))?", text, re.MULTILINE)
    return dict(found)


def choices(form: str) -> list[str]:
    """Empty unless the form lists them, as `a|b` or as `{a,b}`."""
    if listed := re.search(r"\{(.*)\}", form):
        return listed[1].split(",")
    return form.split("|") if "|" in form else []


def section(text: str, title: str) -> list[str]:
    """The first column of the indented lines under a title."""
    lines = re.search(rf"^{title}:\n((?:  .*\n)*)", text, re.MULTILINE)
    return re.findall(r"^  (\S+(?: \S+)*)", lines[1], re.MULTILINE) if lines else []
