"""A played server's key, results and bans, in the default data folder of the default port and of another."""
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .compare import changed_values, database_rows
from .desktop import client
from .programs import Failure, last_words
from .server import DEFAULT_PORT, Server, leaderboard, ranked, serve, short_rounds
from .upgrade import Upgrade

FOLDERS = {DEFAULT_PORT: "server", 7500: "server-7500"}
# Once loopback has this address too, whoever sends to it also sends from it.
BANNED_ADDRESS = "192.0.2.7"


@dataclass(frozen=True)
class Stored:
    port: int
    folder: Path
    answers: dict[str, Any]
    rows: dict[str, list[dict[str, Any]]]


def answers_of(server: Server) -> dict[str, Any]:
    return {"key": server.admin("status")["key"], "bans": server.admin("bans")["bans"], "leaderboard": leaderboard()}


def play(upgrade: Upgrade, port: int) -> Stored:
    address = f"127.0.0.1:{port}"
    with serve(upgrade.old, "--port", port, "--config", short_rounds(upgrade.home, 8)) as server:
        with upgrade.old.start("scrump-bots", address, "--count", 4, "--seconds", 60, *ranked(upgrade.old)):
            with client(upgrade.old, upgrade.display, address, "--profile", "nuisance", "--name", "Nuisance"):
                server.wait_for_players(5)
                server.admin("ban", "Nuisance", "by key")
            server.admin("ban", BANNED_ADDRESS, "by address")
            server.running.wait_for("result saved")
    with serve(upgrade.old, "--port", port) as server:
        server.admin("backup")
        answers = answers_of(server)
    folder = upgrade.home / ".local/share/scrump" / FOLDERS[port]
    rows = database_rows(folder / "scrump.db")
    if not all(rows.values()):
        raise Failure("the release left one of its tables empty")
    return Stored(port, folder, answers, rows)


def check_bans(upgrade: Upgrade, port: int) -> None:
    expect = upgrade.checklist.expect
    with client(upgrade.new, upgrade.display, f"127.0.0.1:{port}", "--profile", "nuisance") as game:
        outcome = game.wait_for(r"(error|phase): .*\n").strip()
    expect(f"port {port}: the banned key is refused", "banned" in outcome, outcome)

    visit = ["--count", 1, "--seconds", 0.2, "--quiet"]
    bots = upgrade.new.attempt("scrump-bots", f"{BANNED_ADDRESS}:{port}", *visit)
    output = bots.stdout + bots.stderr
    expect(f"port {port}: the banned address is refused", "banned" in output, last_words(output))
    bots = upgrade.new.attempt("scrump-bots", f"127.0.0.1:{port}", *visit)
    expect(f"port {port}: anyone else gets in", bots.returncode == 0, last_words(bots.stdout + bots.stderr))


def check_folder(upgrade: Upgrade, stored: Stored) -> None:
    expect_none = upgrade.checklist.expect_none
    with serve(upgrade.new, "--port", stored.port) as server:
        for name, answer in answers_of(server).items():
            expect_none(f"port {stored.port}: the same {name}", changed_values(stored.answers[name], answer, name))
        rows = database_rows(stored.folder / "scrump.db")
        expect_none(f"port {stored.port}: the same rows in every table", changed_values(stored.rows, rows, "database"))
        check_bans(upgrade, stored.port)


def check_backup(upgrade: Upgrade, stored: Stored) -> None:
    restored = upgrade.home / "restored"
    restored.mkdir()
    shutil.copy(stored.folder / "backup.db", restored / "scrump.db")
    shutil.copy(stored.folder / "server.key", restored)
    with serve(upgrade.new, "--data-dir", restored) as server:
        changes = changed_values(stored.answers, answers_of(server), "backup")
    upgrade.checklist.expect_none("the release's backup restores", changes)


def check(upgrade: Upgrade) -> None:
    subprocess.run(["ip", "address", "replace", BANNED_ADDRESS, "dev", "lo"], check=True)
    servers = [play(upgrade, port) for port in FOLDERS]
    check_backup(upgrade, servers[0])
    for stored in servers:
        check_folder(upgrade, stored)
