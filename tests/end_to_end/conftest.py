"""Fixtures for tests that run the built programs."""
import signal
import subprocess

import pytest

from running_server import Server, program


@pytest.fixture
def start_server(tmp_path):
    """`start_server(*flags)` gives a ready Server on a free loopback port, with a data folder of its own."""
    servers = []

    def start(*flags, data_dir=None, **options):
        server = Server(flags, data_dir or tmp_path / f"server-{len(servers)}", **options)
        servers.append(server)
        server.wait_until_ready()
        return server

    yield start
    crashes = [each for each in servers if each.process.poll() not in (None, each.expected_status, -signal.SIGKILL)]
    for server in servers:
        server.stop(signal.SIGKILL)
        print("".join(server.lines[-50:]))  # Shown when the test fails.
    assert not crashes, "a server crashed"


@pytest.fixture
def start_bots():
    """`start_bots(server, count, *flags)` gives the process of bots that play until the test ends."""
    processes = []

    def start(server, count, *flags, seconds=300):
        command = [program("scrump-bots"), server.address, "--count", count, "--seconds", seconds, *flags]
        processes.append(subprocess.Popen(list(map(str, command))))
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.wait()
