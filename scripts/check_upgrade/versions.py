"""Across protocols, a client is told at once which side must be updated."""
import re
import time

from .build import ROOT
from .desktop import client
from .programs import Failure, Programs, last_words
from .server import serve
from .upgrade import Upgrade

LIMIT_SECONDS = 2


def todays_protocol() -> int:
    title = re.match(r"# The protocol, version (\d+)", (ROOT / "docs/protocol.md").read_text())
    if not title:
        raise Failure("the title of docs/protocol.md gives no version")
    return int(title[1])


def check_refusal(upgrade: Upgrade, whose: str, visitor: Programs, host: Programs, message: str) -> None:
    def expect_told(who: str, output: str, seconds: float) -> None:
        holds = message in output.lower() and seconds <= LIMIT_SECONDS
        rule = f'{whose} {who} within {LIMIT_SECONDS} s that "{message}"'
        upgrade.checklist.expect(rule, holds, f"after {seconds:.1f} s: {last_words(output)}")

    with serve(host):
        start = time.monotonic()
        bots = visitor.attempt("scrump-bots", "127.0.0.1", "--count", 2, "--seconds", 5)
        expect_told("bots are told", bots.stderr + bots.stdout, time.monotonic() - start)

        with client(visitor, upgrade.display, "127.0.0.1") as game:
            game.wait_for("screen: ")  # Opening the window is not part of the wait.
            start = time.monotonic()
            outcome = game.wait_for(r"(error|phase): .*\n")
            expect_told("client is told", outcome, time.monotonic() - start)


def check(upgrade: Upgrade) -> None:
    if todays_protocol() == upgrade.release.protocol:
        print(f"skip  both speak protocol {upgrade.release.protocol}")
        return
    # The release cannot open what today's programs store.
    old = upgrade.old.with_variables({"HOME": str(upgrade.home / "old")})
    new = upgrade.new
    check_refusal(upgrade, "the release's", old, new, "the server needs a newer client")
    check_refusal(upgrade, "today's", new, old, "the server is too old")
