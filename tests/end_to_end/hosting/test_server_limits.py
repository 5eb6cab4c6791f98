"""The server under a container's limits: it starts or says why not, and results come before all else."""
import contextlib
import os
import socket
import subprocess
from pathlib import Path

import pytest

from running_server import Server, program, unshared, wait_until

CANNOT_SAVE = "cannot write the database; play goes on"


def outcome_under(limit, folder):
    """What the server says under a limit, or nothing if it starts and stops in good order."""
    server = Server(["--rooms", 4, "--threads", 4, "--record"], folder, wrapper=["prlimit", limit])
    wait_until(lambda: server.log("listening") or server.process.poll() is not None, "a start or an exit")
    started = bool(server.log("listening"))
    assert server.stop() == (0 if started else 1), (limit, server.lines)
    return "" if started else "".join(server.lines)


def test_too_few_open_files_are_named_at_every_stage_of_the_start(tmp_path):
    outcomes = {count: outcome_under(f"--nofile={count}", tmp_path) for count in [*range(6, 60, 3), 80]}
    assert outcomes[6] and not outcomes[80]
    assert all(f"limit on open files is {count} " in said for count, said in outcomes.items() if said)


# With less address space than this, the system cannot map the libraries, and says so itself.
@pytest.mark.parametrize("limit, name, least", [("as", "address space", 60), ("data", "data memory", 24)])
def test_too_little_memory_is_named_at_every_stage_of_the_start(tmp_path, limit, name, least):
    if b"san.so" in subprocess.run(["ldd", program("scrump-server")], capture_output=True).stdout:
        pytest.skip("a sanitizer reserves terabytes")
    outcomes = {mib: outcome_under(f"--{limit}={mib << 20}", tmp_path) for mib in [*range(least, least + 86, 7), 1024]}
    assert outcomes[least] and not outcomes[1024]
    assert all(f"limit on {name} is {mib} MiB" in said for mib, said in outcomes.items() if said)


def test_a_low_soft_limit_on_open_files_is_raised(tmp_path):
    assert outcome_under("--nofile=16:256", tmp_path) == ""


def test_replays_and_idle_connections_leave_the_database_its_files(start_server, start_bots, short_rounds):
    server = start_server(*short_rounds, "--record", "--rooms", 48, "--max-players", 1, "--threads", 1,
                          "--round-seconds", 2, wrapper=["prlimit", "--nofile=56"])
    with contextlib.ExitStack() as connections:
        for _ in range(60):
            connections.enter_context(socket.create_connection(("127.0.0.1", server.http_port)))
        start_bots(server, 48, "--quiet", "--behaviour", "idle")
        server.wait_for_log("result saved", count=48)
        server.wait_for_log("replay saved", count=48)
    assert not server.log(level="error")


def test_replays_leave_a_small_volume_room_for_results_and_a_backup(start_server, start_bots, short_rounds, tmp_path):
    folder = tmp_path / "small"
    folder.mkdir()
    fill = 'for n in $(seq 10 73); do head -c 16k /dev/zero >"$0/replays/20200101-0000$n-000-room000.replay"; done'
    mount = f'mount -t tmpfs -o size=1100k tmpfs "$0"; mkdir "$0/replays"; {fill}; exec "$@"'
    server = start_server(*short_rounds, "--record", "--rooms", 16, "--max-players", 1, data_dir=folder,
                          wrapper=[*unshared("--mount"), "sh", "-ec", mount, str(folder)])
    start_bots(server, 16, "--quiet")
    server.wait_for_log("result saved", count=32)
    server.wait_for_log("replay saved", count=32)
    inside = Path(f"/proc/{server.process.pid}/root{folder}")
    disk = os.statvfs(inside)
    assert disk.f_bavail * disk.f_frsize > (inside / "scrump.db").stat().st_size + 1100 * 1024 // 8
    assert not server.log(CANNOT_SAVE)
