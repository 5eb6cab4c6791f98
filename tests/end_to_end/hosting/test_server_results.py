"""Results in public: the routes, the page, removing a row, and pruning."""
import contextlib
import json
import sqlite3
import urllib.error
from pathlib import Path

import pytest

from running_server import DIRECT, Server, free_port, wait_until


def rounds_of(server):
    return json.loads(server.get("/results")[1])["rounds"]


@pytest.fixture
def old_folder(tmp_path):
    """Release 1's data: one round from 2023, which Ash played."""
    (tmp_path / "old").mkdir()
    with contextlib.closing(sqlite3.connect(tmp_path / "old/scrump.db")) as database:
        database.executescript(Path("tests/server/ops/storage/release_1.sql").read_text())
    return tmp_path / "old"


def test_the_log_and_the_results_agree_on_a_winner(start_server, start_bots, short_rounds):
    server = start_server(*short_rounds, "--fill-bots", 0, "--round-seconds", 5,
                          "--map", "tests/end_to_end/bots/pantry.tmx")
    start_bots(server, 8, "--ranked", "--quiet")
    logged = server.wait_for_log("round ended", outcome="player_won")
    [standing] = wait_until(lambda: [row for each in rounds_of(server) for row in each["standings"] if row["won"]],
                            "the result")[-1:]
    assert (standing["name"], standing["key"], standing["score"]) == (
        logged["winner"], logged["winner_key"], logged["score"])


def test_the_public_port_serves_the_results_and_nothing_else(start_server, old_folder):
    port = free_port()
    server = start_server("--leaderboard-port", port, "--leaderboard-bind", "127.0.0.1", data_dir=old_folder)
    for path in "/", "/leaderboard", "/results":
        with DIRECT.open(f"http://127.0.0.1:{port}{path}") as response:
            assert "Ash" in (text := response.read().decode()) and text == server.get(path)[1]
            assert response.headers.get_content_type() == ("text/html" if path == "/" else "application/json")
    for path in "/metrics", "/status", "/healthz", "/readyz":
        with pytest.raises(urllib.error.HTTPError, match="404"):
            DIRECT.open(f"http://127.0.0.1:{port}{path}")


def test_the_public_port_cannot_be_the_private_one(tmp_path):
    port = free_port()
    server = Server(["--http-port", port, "--leaderboard-port", port, "--leaderboard-bind", "127.0.0.1"], tmp_path)
    assert server.wait() == 2 and "must differ" in "".join(server.lines)


def test_a_forgotten_player_is_gone_from_every_route(start_server, old_folder):
    server = start_server(data_dir=old_folder)
    assert server.try_admin("forget", "Nobody").returncode == 1
    assert "Ash" in server.admin("forget", "Ash")
    assert not any("Ash" in server.get(path)[1] for path in ("/", "/leaderboard", "/results"))
    assert len(rounds_of(server)) == 1


def test_old_rounds_are_kept_unless_the_host_says_otherwise(start_server, old_folder):
    first = start_server(data_dir=old_folder)
    assert len(rounds_of(first)) == 1
    first.stop()
    second = start_server("--keep-rounds-days", 90, data_dir=old_folder)
    assert second.wait_for_log("old rounds pruned")["count"] == 1
    wait_until(lambda: rounds_of(second) == [], "the route to follow")
    assert second.leaderboard()[0]["name"] == "Ash"
