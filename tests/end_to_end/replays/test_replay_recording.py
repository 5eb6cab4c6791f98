"""The real server records, and the real tool reads what it wrote."""
import json
import os
import shlex
import signal
import subprocess
from pathlib import Path

import pytest

from running_server import PATIENCE, program, unshared, wait_until

FIXTURE = Path("tests/shared/replay/release_1.replay")
CANNOT_WRITE = "cannot write a replay; play goes on"


def tool(*arguments):
    return subprocess.run([program("scrump-tool"), "replay", *map(str, arguments)], capture_output=True,
                          encoding="utf-8", timeout=PATIENCE)


def info(file):
    """Empty while the file cannot be read."""
    return json.loads(tool("info", file, "--json").stdout or "{}")


@pytest.fixture
def short_rounds(tmp_path):
    config = tmp_path / "short.toml"
    config.write_text("round_seconds = 2\n[tuning]\nwarmup_seconds = 1\ncountdown_seconds = 0\nresults_seconds = 0.5\n")
    return "--config", config


def test_each_round_becomes_a_replay_that_runs_the_same_again(start_server, start_bots, short_rounds):
    server = start_server("--record", "--name", "Farm", "--mode", "teams", "--map", "grove", *short_rounds)
    start_bots(server, 2, "--quiet")
    server.wait_for_players(2)
    saved = server.wait_for_log("replay saved", count=len(server.log("replay saved")) + 2)

    assert Path(saved["file"]).parent == server.data_dir / "replays"
    described = info(saved["file"])
    expected = {"server": "Farm", "mode": "teams", "ending": "finished", "ticks": saved["ticks"]}
    assert expected.items() <= described.items()
    assert {player["name"] for player in described["players"] if not player["bot"]} == {"bot-1", "bot-2"}
    verified = tool("verify", saved["file"])
    assert (verified.returncode, verified.stdout) == (0, f"ok: all {saved['ticks']} ticks match\n")


def test_nothing_is_recorded_unless_asked_for(start_server, start_bots, short_rounds):
    server = start_server(*short_rounds)
    start_bots(server, 1, "--quiet")
    server.wait_for_log("round started", count=2)
    assert server.stop(signal.SIGTERM) == 0
    assert not (server.data_dir / "replays").exists()


@pytest.mark.parametrize("how, ending", [(signal.SIGKILL, "cut short"), (signal.SIGTERM, "abandoned")])
def test_a_round_plays_up_to_where_the_server_stopped(start_server, start_bots, how, ending):
    server = start_server("--record")
    start_bots(server, 2, "--quiet")
    file = wait_until(lambda: next(server.data_dir.glob("replays/*.replay"), None), "a replay")
    wait_until(lambda: info(file).get("ticks", 0) >= 120, "two seconds of it")
    server.stop(how)

    assert info(file)["ending"] == ending
    assert info(file)["ticks"] >= 120
    assert tool("verify", file).returncode == 0


def test_old_replays_make_way_for_new_ones_and_other_files_stay(start_server, start_bots, short_rounds, tmp_path):
    folder = tmp_path / "data" / "replays"
    folder.mkdir(parents=True)
    oldest, newer, kept = (folder / name for name in (
        "20200101-000000-000-room000.replay", "20200102-000000-000-room000.replay", "final.replay"))
    for file in (oldest, newer, kept):
        file.write_bytes(bytes(512 << 10))
    server = start_server("--record", "--replay-quota", 1, *short_rounds, data_dir=tmp_path / "data")
    start_bots(server, 1, "--quiet")
    server.wait_for_log("replay saved")
    assert [file.exists() for file in (oldest, newer, kept)] == [False, True, True]


@pytest.mark.parametrize("options, cause", [("size=4k", "No space left"), ("ro", "Read-only file system")])
def test_a_full_or_read_only_disk_is_reported_and_play_goes_on(
        start_server, start_bots, short_rounds, tmp_path, options, cause):
    folder = tmp_path / "data" / "replays"
    folder.mkdir(parents=True)
    script = f'mount -t tmpfs -o {options} none {shlex.quote(str(folder))} && exec "$@"'
    server = start_server("--record", *short_rounds, data_dir=tmp_path / "data",
                          wrapper=[*unshared("--mount"), "sh", "-c", script, "sh"])
    start_bots(server, 2, "--quiet")
    assert cause in server.wait_for_log(CANNOT_WRITE, count=2)["cause"]
    server.wait_for_players(2)


def test_info_describes_a_replay_for_people():
    result = tool("info", FIXTURE)
    assert result.returncode == 0
    for line in ("teams, finished", "server   Fixture, room 0", "release  1.0.0 (format 1, rules 1)", "bot-1"):
        assert line in result.stdout


@pytest.mark.parametrize("command", ["info", "verify"])
def test_a_bad_file_is_named_with_its_cause(command, tmp_path):
    good = FIXTURE.read_bytes()
    contents = {"damaged at byte": good[:5000] + bytes(byte ^ 0x55 for byte in good[5000:5010]) + good[5010:],
                "needs a newer Scrump": good[:12] + b"\x63" + good[13:],
                "before its first tick": good[:100],
                "not a Scrump replay": b""}
    for number, content in enumerate(contents.values()):
        (tmp_path / str(number)).write_bytes(content)
    os.mkfifo(tmp_path / "pipe")
    for name, cause in [*enumerate(contents), ("missing", "No such file"), ("pipe", "not a file")]:
        result = tool(command, tmp_path / str(name))
        assert result.returncode == 2
        assert f"{tmp_path / str(name)}: " in result.stderr and cause in result.stderr
