"""Fixtures for tests of scrump-directory."""
import signal

import pytest

from desktop.private_desktop import require_private_network
from running_directory import Directory


@pytest.fixture(autouse=True)
def private_network():
    require_private_network("hosts and guests probe each other's addresses")


@pytest.fixture
def start_directory(tmp_path):
    """`start_directory(*flags)` gives a ready Directory. Each has the data folder of the one before."""
    started = []

    def start(*flags, data_dir=tmp_path / "directory", **options):
        started.append(Directory(flags, data_dir, **options))
        started[-1].wait_until_ready()
        return started[-1]

    yield start
    crashes = [each for each in started if each.process.poll() not in (None, 0, -signal.SIGKILL)]
    for directory in started:
        directory.stop(signal.SIGKILL)
        print("".join(directory.lines[-50:]))
    assert not crashes, "a directory crashed"


@pytest.fixture
def register(start_server):
    """`register(directory, *flags)` gives a Server that the directory has taken, with its `key`."""
    def start(directory, *flags, **options):
        server = start_server("--directory", directory.address, "--threads", 1, *flags, **options)
        server.key = server.wait_for_log("listening")["key"]
        directory.wait_for_log("server registered", key=server.key)
        return server

    return start
