"""Which folder a server keeps its data in, and what it does when it cannot."""
import os
import shutil
import socket
import stat
import tempfile
from pathlib import Path

import pytest

from running_server import Server, cannot_run_here, free_port, program, run_server_command

NOBODY = 65534


@pytest.fixture
def start_on_port(tmp_path):
    """Servers with no --data-dir. It gives one that may have failed to start."""
    servers = []

    def start(port, *flags):
        homes = {"XDG_DATA_HOME": tmp_path, "HOME": tmp_path / "home"}
        servers.append(Server(["--port", port, *flags], None, env=homes))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


def key_of(server):
    return server.wait_for_log("listening")["key"]


def ports(count):
    found = set()
    while len(found) < count:
        found.add(free_port(socket.SOCK_DGRAM))
    return list(found)


def test_a_lone_server_keeps_its_data_when_its_port_changes_and_changes_back(start_on_port, tmp_path):
    first, second = ports(2)
    keys = set()
    for port in first, second, second, first:
        server = start_on_port(port)
        keys.add(key_of(server))
        found = run_server_command("--port", port, "admin", "status", env={"XDG_DATA_HOME": tmp_path})
        assert key_of(server) in found.stdout
        assert server.stop() == 0
    assert len(keys) == 1


def test_a_new_port_stops_and_names_the_choices_when_several_servers_could_be_meant(start_on_port, tmp_path):
    first, second, third = ports(3)
    one = start_on_port(first)
    key = key_of(one)
    two = start_on_port(second)
    assert key_of(two) != key
    one.stop()
    two.stop()
    unclear = start_on_port(third)
    assert unclear.wait() == 2
    for port in (first, second, third):
        assert f"--data-dir {tmp_path}/scrump/server-{port} " in "".join(unclear.lines)
    assert key_of(start_on_port(first)) == key


def test_the_old_port_of_a_running_server_gets_no_new_key_in_silence(start_on_port):
    first, second = ports(2)
    before = start_on_port(first)
    key_of(before)
    before.stop()
    key_of(start_on_port(second))
    assert start_on_port(first).wait() == 1


def test_data_in_a_folder_named_tilde_moves_to_where_it_was_meant(start_server, start_on_port, tmp_path):
    earlier = start_server(data_dir=tmp_path / "~/scrump")
    earlier.stop()
    config = tmp_path / "server.toml"
    config.write_text('data_dir = "~/scrump"')
    server = start_on_port(0, "--config", config)
    assert key_of(server) == key_of(earlier)
    assert server.log("listening")[0]["data_dir"] == str(tmp_path / "home/scrump")
    assert not (tmp_path / "~").exists()
    server.stop()

    (tmp_path / "~").symlink_to("home")
    linked = start_on_port(0, "--config", config)
    assert key_of(linked) == key_of(earlier)
    linked.stop()
    (tmp_path / "~").unlink()

    start_server(data_dir=tmp_path / "~/scrump").stop()
    both = start_on_port(0, "--config", config)
    assert both.wait() == 2 and "both" in "".join(both.lines)


@pytest.fixture
def unprivileged():
    """A folder that anyone may enter, with a copy of the server in it, and the options to run that as no root."""
    with tempfile.TemporaryDirectory() as name:
        os.chmod(name, 0o755)
        shutil.copy(program("scrump-server"), name)
        if os.getuid() != 0:
            yield Path(name), os.getuid(), {}
        elif f"{NOBODY}" in Path("/etc/passwd").read_text():
            yield Path(name), NOBODY, {"user": NOBODY}
        else:
            cannot_run_here("there is no user to run as")


@pytest.mark.parametrize("name, mode",
                         [(".", 0o555), ("scrump.db", 0o000), ("scrump.db", 0o444), ("server.key", 0o000)])
def test_a_server_that_cannot_keep_its_data_says_which_uid_needs_what(start_server, unprivileged, name, mode):
    folder, uid, options = unprivileged
    server = start_server(data_dir=folder / "data")
    server.stop()
    for path in server.data_dir, *server.data_dir.iterdir():
        os.chown(path, uid, -1)
    (server.data_dir / name).chmod(mode)
    result = run_server_command(*server.flags, executable=folder / "scrump-server", **options)
    assert result.returncode == 2
    assert f"uid {uid}, which needs to read" in result.stderr and str(server.data_dir / name) in result.stderr


def test_a_key_with_no_database_starts_and_keeps_its_identity(start_server):
    first = start_server()
    first.stop()
    (first.data_dir / "scrump.db").unlink()
    (first.data_dir / "server.key").chmod(0o444)
    assert key_of(start_server(data_dir=first.data_dir)) == key_of(first)


def test_the_database_and_its_backups_are_private_even_if_they_were_not(start_server):
    first = start_server()
    first.admin("backup")
    first.stop()
    files = [first.data_dir / "scrump.db", first.data_dir / "backup.db"]
    assert [stat.S_IMODE(file.stat().st_mode) for file in files] == [0o600, 0o600]
    for file in files:
        file.chmod(0o644)
    start_server(data_dir=first.data_dir)
    assert [stat.S_IMODE(file.stat().st_mode) for file in files] == [0o600, 0o600]
