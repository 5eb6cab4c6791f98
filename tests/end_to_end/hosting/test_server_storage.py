"""The database under kill -9, bad disks and other versions."""
import contextlib
import random
import shutil
import signal
import sqlite3
import time
from pathlib import Path

import pytest

from running_server import Server, run_server_command, unshared, wait_until


def query(file, sql):
    with contextlib.closing(sqlite3.connect(file)) as database:
        return database.execute(sql).fetchall()


def on_own_disk(folder, mount):
    """A wrapper that runs the server in a mount namespace of its own, after the shell commands `mount`."""
    folder.mkdir(exist_ok=True)
    return [*unshared("--mount"), "sh", "-ec", f'{mount}; exec "$@"', str(folder)]


def test_results_reach_the_leaderboard_and_a_backup(start_server, start_bots, short_rounds, tmp_path):
    server = start_server(*short_rounds)
    start_bots(server, 2, "--ranked")
    keys = {player["key"] for player in server.wait_for_players(2)}
    wait_until(lambda: {row["key"] for row in server.leaderboard()} == keys, "both on the leaderboard")
    server.admin("backup")
    (tmp_path / "restored").mkdir()
    shutil.copy(server.data_dir / "backup.db", tmp_path / "restored" / "scrump.db")
    assert {row["key"] for row in start_server(data_dir=tmp_path / "restored").leaderboard()} == keys


def test_kill_9_loses_no_result_that_was_logged_as_saved(start_server, start_bots, short_rounds, tmp_path):
    chance = random.Random(1)
    saved = []
    for _ in range(3):
        server = start_server(*short_rounds, "--rooms", 16, "--max-players", 1, data_dir=tmp_path / "data")
        bots = start_bots(server, 16, "--ranked", "--behaviour", "idle")
        server.wait_for_log("result saved")
        # Aim for the middle of a write, which is when the journal exists.
        deadline = time.monotonic() + chance.uniform(0.5, 1.5)
        while time.monotonic() < deadline and not (server.data_dir / "scrump.db-journal").exists():
            pass
        server.stop(signal.SIGKILL)
        bots.kill()
        saved += [line["round"] for line in server.log("result saved")]

    assert start_server(data_dir=tmp_path / "data").status()["storage_ok"]
    file = tmp_path / "data" / "scrump.db"
    assert query(file, "PRAGMA integrity_check") == [("ok",)]
    assert len(set(saved)) == len(saved), "a lost round's number was used again"
    assert set(saved) <= {id for id, in query(file, "SELECT round FROM standings")}
    assert query(file, "SELECT sum(rounds) FROM leaderboard") == query(file, "SELECT count(*) FROM standings")


def test_a_full_disk_is_reported_and_caught_up_on_later(start_server, start_bots, short_rounds, tmp_path):
    folder = tmp_path / "small"
    wrapper = on_own_disk(folder, 'mount -t tmpfs -o size=256k tmpfs "$0"')
    server = start_server(*short_rounds, data_dir=folder, wrapper=wrapper)
    filler = Path(f"/proc/{server.process.pid}/root{folder}/filler")
    with pytest.raises(OSError, match="No space"):
        filler.write_bytes(bytes(1 << 20))
    start_bots(server, 1)
    assert "full" in server.wait_for_log("cannot write the database; play goes on")["cause"]
    server.wait_for_log("round ended", count=2)
    wait_until(lambda: server.metrics()["scrump_storage_ok"] == 0, "the metric")
    assert server.get("/healthz")[0] == 200 and not server.log("result saved")

    filler.unlink()
    assert server.stop() == 0
    assert len(server.log("result saved")) == len(server.log("round ended"))


@pytest.mark.parametrize("database", ["current", "release_1", "none"])
def test_a_disk_that_is_full_at_the_start_stops_nothing_but_the_exit_status_tells(
        start_server, start_bots, short_rounds, tmp_path, database):
    earlier = start_server()
    earlier.admin("ban", "192.0.2.7")
    earlier.stop()
    file = earlier.data_dir / "scrump.db"
    if database != "current":
        file.unlink()
    if database == "release_1":
        with contextlib.closing(sqlite3.connect(file)) as old:
            old.executescript(Path("tests/server/ops/storage/release_1.sql").read_text())
    folder = tmp_path / "small"
    fill = f'mount -t tmpfs -o size=256k tmpfs "$0"; cp {earlier.data_dir}/* "$0"; ! cat /dev/zero >"$0/filler" 2>&-'
    server = start_server(*short_rounds, data_dir=folder, wrapper=on_own_disk(folder, fill))
    assert server.status()["key"] == earlier.log("listening")[0]["key"]
    bans = run_server_command("--data-dir", f"/proc/{server.process.pid}/root{folder}", "admin", "bans").stdout
    assert ("192.0.2.7" in bans) == (database != "none")

    start_bots(server, 1)
    server.wait_for_log("round ended")
    server.expected_status = 1
    assert server.stop() == 1
    assert server.log("stopping with changes unsaved")


def test_a_read_only_disk_stops_the_start(tmp_path):
    folder = tmp_path / "data"
    server = Server([], folder, wrapper=on_own_disk(folder, 'mount --bind "$0" "$0"; mount -o remount,bind,ro "$0"'))
    assert server.wait() == 2
    assert "Read-only file system" in "".join(server.lines)


def test_a_load_test_leaves_nobody_on_the_leaderboard(start_server, start_bots, short_rounds):
    server = start_server(*short_rounds)
    start_bots(server, 2)
    server.wait_for_log("result saved", count=2)
    server.stop()
    assert query(server.data_dir / "scrump.db", "SELECT count(*) > 0 FROM standings WHERE name = 'bot-1'") == [(1,)]
    assert query(server.data_dir / "scrump.db", "SELECT * FROM leaderboard") == []


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_stopping_in_mid_round_saves_the_fruit_and_no_win(start_server, start_bots, short_rounds, how):
    server = start_server(*short_rounds, "--round-seconds", 600, "--map", "tests/end_to_end/bots/pantry.tmx")
    start_bots(server, 1, "--ranked")
    score = wait_until(lambda: sum(player["score"] for player in server.players()), "some fruit to be banked")
    assert server.stop(how) == 0
    [(wins, saved)] = query(server.data_dir / "scrump.db", "SELECT wins, score FROM leaderboard")
    assert wins == 0 and saved >= score


@pytest.mark.parametrize("name, spoil, complaint", [
    ("scrump.db", lambda file: query(file, "PRAGMA user_version = 999"), "newer version"),
    ("scrump.db", lambda file: file.write_bytes(b"not a database" * 100), "not a database"),
    ("scrump.db", lambda file: file.write_bytes(b""), "has been emptied. To restore"),
    ("server.key", lambda file: file.write_text("scrump-server-key-1 00"), "damaged"),
])
def test_a_newer_or_damaged_file_is_refused_untouched(start_server, name, spoil, complaint):
    server = start_server()
    server.stop()
    spoil(server.data_dir / name)
    before = {file: file.read_bytes() for file in server.data_dir.iterdir()}
    result = run_server_command(*server.flags)
    assert result.returncode == 2
    assert name in result.stderr and complaint in result.stderr
    assert {file: file.read_bytes() for file in server.data_dir.iterdir()} == before


def test_a_locked_database_stops_the_start_rather_than_lifting_the_bans(start_server):
    server = start_server()
    server.stop()
    with contextlib.closing(sqlite3.connect(server.data_dir / "scrump.db")) as database:
        database.execute("BEGIN EXCLUSIVE")
        result = run_server_command(*server.flags)
    assert result.returncode == 1
    assert "locked by another program" in result.stderr
