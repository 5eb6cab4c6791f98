"""The real server records, and the real tool reads what it wrote."""
import ctypes
import json
import os
import shlex
import signal
import struct
import subprocess
from pathlib import Path

import pytest
from flatbuffers.table import Table

from running_server import PATIENCE, program, unshared, wait_until

FIXTURE = Path("tests/shared/replay/release_1.replay")
CANNOT_WRITE = "cannot write a replay; play goes on"


def tool(*arguments):
    return subprocess.run([program("scrump-tool"), "replay", *map(str, arguments)], capture_output=True,
                          encoding="utf-8", timeout=PATIENCE)


def info(file):
    """Empty while the file cannot be read."""
    return json.loads(tool("info", file, "--json").stdout or "{}")


def with_header_changed(replay, change):
    """The replay with `change` made to its header's bytes, and framed again as docs/replays.md says."""
    zstd, room = ctypes.CDLL("libzstd.so.1"), ctypes.create_string_buffer(1 << 16)
    size, = struct.unpack_from("<I", replay, 16)

    def run(function, source, *more):
        length = function(room, ctypes.c_size_t(len(room)), source, ctypes.c_size_t(len(source)), *more)
        return room.raw[:length]

    header = bytearray(run(zstd.ZSTD_decompress, replay[24:24 + size]))
    change(header)
    frame = run(zstd.ZSTD_compress, bytes(header), 1)
    return replay[:16] + struct.pack("<Ii", len(frame), ~len(frame)) + frame + replay[24 + size:]


def header_field(header, index):
    """A table over the header, and where its field of this index is."""
    record = Table(header, struct.unpack_from("<I", header)[0])
    table = Table(header, record.Indirect(record.Pos + record.Offset(6)))
    return table, table.Offset(4 + 2 * index)


def halve_run_speed(header):
    table, tuning = header_field(header, 13)
    for index in range(table.VectorLen(tuning)):
        setting = Table(header, table.Indirect(table.Vector(tuning) + 4 * index))
        if setting.String(setting.Pos + setting.Offset(4)) == b"run_speed":
            struct.pack_into("<d", header, setting.Pos + setting.Offset(6), 65)


def claim_other_rules(header):
    table, rules_version = header_field(header, 1)
    struct.pack_into("<i", header, table.Pos + rules_version, 9999)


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


def test_verify_names_the_tick_that_differs_or_says_that_the_rules_have_changed(
        start_server, start_bots, short_rounds, tmp_path):
    server = start_server("--record", *short_rounds)
    start_bots(server, 1, "--quiet")
    recorded = Path(server.wait_for_log("replay saved")["file"]).read_bytes()
    altered = tmp_path / "altered.replay"
    for change, words in [(halve_run_speed, ") differs: "), (claim_other_rules, "the rules have changed")]:
        altered.write_bytes(with_header_changed(recorded, change))
        result = tool("verify", altered)
        assert result.returncode == 1 and words in result.stdout
        assert info(altered)["ending"] == "finished"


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


def with_replays_mounted(data_dir, options):
    folder = data_dir / "replays"
    folder.mkdir(parents=True)
    script = f'mount -t tmpfs -o {options} none {shlex.quote(str(folder))} && exec "$@"'
    return [*unshared("--mount"), "sh", "-c", script, "sh"]


def test_a_full_disk_is_reported_and_play_goes_on(start_server, start_bots, short_rounds, tmp_path):
    data = tmp_path / "data"
    server = start_server("--record", *short_rounds, data_dir=data, wrapper=with_replays_mounted(data, "size=4k"))
    start_bots(server, 2, "--quiet")
    assert "No space left" in server.wait_for_log(CANNOT_WRITE, count=2)["cause"]
    server.wait_for_players(2)


def test_a_server_that_is_to_record_does_not_start_with_a_read_only_folder(tmp_path):
    command = [*with_replays_mounted(tmp_path, "ro"), program("scrump-server"), "--record", "--bind", "127.0.0.1",
               "--port", "0", "--http-port", "0", "--data-dir", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert result.returncode != 0
    assert f"{tmp_path}/replays, and cannot: Read-only file system" in result.stderr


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
