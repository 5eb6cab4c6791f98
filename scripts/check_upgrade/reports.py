"""The load tester's JSON report: of a run, of a search, and of a refusal."""
import json

from .compare import fields, gone
from .programs import Programs
from .server import serve
from .upgrade import Upgrade

RUNS: dict[str, list[object]] = {
    "a run": ["--count", 4, "--seconds", 2, "--churn", 2, "--max-ack-p99", 5000],
    "a search": ["--count", 2, "--seconds", 1, "--find-max", "--max-ack-p99", 5000],
    "a refusal": ["--count", 1, "--seconds", 1, "--room", 9],
}
# Whether these have items depends on how busy the machine is.
SENTENCES = {"report.warnings[] (text)"}


def report_fields(programs: Programs) -> dict[str, set[str]]:
    found = {}
    report = programs.home / "report.json"
    with serve(programs):
        for name, flags in RUNS.items():
            programs.attempt("scrump-bots", "127.0.0.1", *flags, "--report", report)
            found[name] = fields(json.loads(report.read_text()), "report") - SENTENCES
            report.unlink()
    return found


def check(upgrade: Upgrade) -> None:
    old = report_fields(upgrade.old)
    new = report_fields(upgrade.new)
    for name in RUNS:
        rule = f"the report of {name} has all {len(old[name])} fields"
        upgrade.checklist.expect_none(rule, gone(old[name], new[name]))
