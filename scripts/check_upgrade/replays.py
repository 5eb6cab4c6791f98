"""The replays that a released server leaves in its data folder: one of a whole round, and one that was abandoned."""
from pathlib import Path

from .compare import changed_values
from .desktop import client, focus_window, xdotool
from .programs import last_words
from .server import serve, short_rounds
from .upgrade import Upgrade


def record(upgrade: Upgrade) -> list[Path]:
    with serve(upgrade.old, "--config", short_rounds(upgrade.home, 4), "--mode", "teams") as server:
        with upgrade.old.start("scrump-bots", "127.0.0.1", "--count", 2, "--seconds", 60):
            server.running.wait_for("replay saved")
            server.running.wait_until(lambda: server.admin("status")["rooms"][0]["seconds_left"] in (1, 2),
                                      "the middle of the next round")
    return sorted(upgrade.home.glob(".local/share/scrump/server/replays/*.replay"))


def check_replay(upgrade: Upgrade, label: str, replay: Path) -> None:
    checklist = upgrade.checklist
    old = upgrade.old.json("scrump-tool", "replay", "info", replay)
    new = upgrade.new.json("scrump-tool", "replay", "info", replay)
    checklist.expect_none(f"{label} has the same info", changed_values(old, new, "info"))

    verdict = upgrade.new.attempt("scrump-tool", "replay", "verify", replay)
    words = last_words(verdict.stdout + verdict.stderr)
    holds = verdict.returncode == 0 or "the rules have changed" in words
    checklist.expect(f"{label} verifies, unless the rules have changed", holds, words)

    with client(upgrade.new, upgrade.display, "--replay", replay) as game:
        game.wait_for("replay: ")
        focus_window(upgrade.display)
        xdotool(upgrade.display, "key", "equal", "equal")
        ending = game.wait_for(r"replay: .*(The end|cut short).*")
    checklist.expect(f"{label} plays to its last tick", f"tick {old['ticks'] - 1}," in ending, ending)


def check(upgrade: Upgrade) -> None:
    replays = record(upgrade)
    with serve(upgrade.new, "--record"):
        pass
    kept = [replay for replay in replays if replay.exists()]
    holds = len(kept) == len(replays) >= 2
    upgrade.checklist.expect("today's server keeps the release's replays", holds, f"{len(kept)} of {len(replays)} left")
    for number, replay in enumerate(kept, 1):
        check_replay(upgrade, f"replay {number}", replay)
