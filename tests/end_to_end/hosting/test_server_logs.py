"""The log, with readers that stall or leave."""
import fcntl
import json
import re
import subprocess

import pytest

from running_server import PATIENCE, clean_environment, program, run_server_command


@pytest.fixture
def piped(tmp_path):
    """A server whose text log goes to a small pipe, and has been read only as far as `listening`."""
    flags = ["--bind", "127.0.0.1", "--port", "0", "--http-port", "0", "--data-dir", str(tmp_path)]
    with subprocess.Popen([program("scrump-server"), *flags], env=clean_environment(), stdout=subprocess.PIPE,
                          encoding="utf-8") as process:
        process.listening = next(line for line in process.stdout if " listening " in line)
        fcntl.fcntl(process.stdout, fcntl.F_SETPIPE_SZ, 4096)
        process.admin = lambda *words: run_server_command(*flags, "admin", *words)
        yield process
        process.kill()


def test_the_first_lines_say_what_the_system_granted(piped):
    assert re.match(r"\d{4}-\d\d-\d\dT[\d:.]{12}Z info +listening address=127.0.0.1 port=[1-9]", piped.listening)
    assert re.search(r" threads=1 sockets=\d+ receive_buffer=[1-9]", piped.listening)


def test_a_stalled_reader_stops_neither_the_server_nor_its_exit(piped):
    for _ in range(12):
        assert piped.admin("say", "🌰" * 200).returncode == 0
    assert json.loads(piped.admin("status", "--json").stdout)["draining"] is False
    piped.terminate()
    assert piped.wait(PATIENCE) == 0
    assert piped.stdout.read().count("admin command") < 12, "the pipe never filled"


def test_a_reader_that_leaves_does_not_end_the_server(piped):
    piped.stdout.close()
    assert piped.admin("say", "anyone there?").returncode == 0
    piped.terminate()
    assert piped.wait(PATIENCE) == 0


def test_a_flood_of_refusals_is_counted_rather_than_logged(start_server, start_bots):
    server = start_server()
    server.admin("ban", "127.0.0.1")
    start_bots(server, 80, seconds=1).wait(PATIENCE)
    server.stop()
    logged = len(server.log("join refused"))
    left_out = sum(line["count"] for line in server.log("events left out", event="join refused"))
    assert left_out > 0 and logged + left_out >= 80
