"""Starting the server: its exit statuses, its data folder, and the health command."""
import contextlib
import os
import signal
import socket
import stat
import subprocess
import tomllib
from pathlib import Path

import pytest

from running_server import PATIENCE, clean_environment, free_port, program, run_server_command, unshared


def start_and_fail(tmp_path, *flags, **options):
    return run_server_command("--bind", "127.0.0.1", "--port", 0, "--http-port", 0, "--data-dir", tmp_path / "data",
                              *flags, **options)


def test_help_lists_the_settings_and_the_admin_commands():
    result = run_server_command("--help")
    assert result.returncode == 0
    assert "--max-players" in result.stdout and "kick PLAYER" in result.stdout
    assert run_server_command("--version").stdout.startswith("scrump-server 2.")


@pytest.mark.parametrize("flags, env, complaint", [
    (["--max-playrs", "3"], {}, "--max-players"),
    (["--rooms", "513"], {}, "--rooms must be from 1 to 512, not 513"),
    ([], {"SCRUMP_MODE": "duel"}, "SCRUMP_MODE must be one of"),
    (["--config", "absent.toml"], {}, "absent.toml"),
    (["--map", "absent.tmx"], {}, "absent.tmx"),
    (["helth"], {}, "health"),
])
def test_bad_usage_exits_2_names_the_cause_and_creates_nothing(tmp_path, flags, env, complaint):
    result = start_and_fail(tmp_path, *flags, env=env)
    assert (result.returncode, complaint in result.stderr) == (2, True), result.stderr
    assert not (tmp_path / "data").exists()


def test_print_config_is_toml_without_the_password():
    result = run_server_command("--print-config", "--name", 'say "hi" \\', env={"SCRUMP_PASSWORD": "hunter2"})
    assert "hunter2" not in result.stdout
    config = tomllib.loads(result.stdout)
    assert (config["name"], config["port"], config["tuning"]["run_speed"]) == ('say "hi" \\', 7460, 130)


@pytest.mark.parametrize("same_folder", [False, True])
def test_a_port_in_use_exits_1(start_server, tmp_path, same_folder):
    server = start_server()
    result = start_and_fail(tmp_path, "--port", server.port, *(["--data-dir", server.data_dir] if same_folder else []))
    assert result.returncode == 1
    assert str(server.port) in result.stderr and "in use" in result.stderr


def test_a_chosen_http_port_in_use_exits_1(start_server, tmp_path):
    server = start_server()
    result = start_and_fail(tmp_path, "--http-port", server.http_port)
    assert result.returncode == 1
    assert f"TCP port {server.http_port}" in result.stderr


def test_a_data_folder_serves_one_server_at_a_time(start_server, tmp_path):
    server = start_server()
    result = start_and_fail(tmp_path, "--data-dir", server.data_dir)
    assert result.returncode == 1
    assert "its own --data-dir" in result.stderr
    assert server.admin("health") == "ok\n"


def test_a_second_server_needs_only_another_port(tmp_path):
    script = """
        ip link set lo up
        "$0" & until "$0" health; do sleep 0.05; done
        "$0" --port 7470 & until "$0" health --port 7470; do sleep 0.05; done
        "$0" admin drain && "$0" admin drain --port 7470 && wait
    """
    command = [*unshared("--net", "--pid", "--kill-child"), "sh", "-ec", script, program("scrump-server")]
    result = subprocess.run(command, env=clean_environment(XDG_DATA_HOME=tmp_path), capture_output=True, text=True,
                            timeout=PATIENCE, check=True)
    assert "listening address=* port=7460 " in result.stdout and "HTTP is off" in result.stdout
    assert sorted(folder.name for folder in (tmp_path / "scrump").iterdir()) == ["server", "server-7470"]


def test_the_listening_line_says_whether_the_server_is_open_and_ps_shows_no_password(start_server, start_bots):
    assert start_server().log("listening")[0]["access"] == "open"
    server = start_server("--password", "hunter2")
    assert server.log("listening")[0]["access"] == "password"
    bots = start_bots(server, 1, "--password=hunter2")
    server.wait_for_players(1)
    for process in server.process, bots:
        command = Path(f"/proc/{process.pid}/cmdline").read_bytes()
        assert b"--password" in command and b"hunter2" not in command


def test_the_key_is_private_and_outlasts_a_restart(start_server):
    first = start_server()
    key = first.status()["key"]
    for name, mode in [("server.key", 0o600), ("scrump.db", 0o600), ("admin.sock", 0o600), (".", 0o700)]:
        assert stat.S_IMODE((first.data_dir / name).stat().st_mode) == mode
    first.stop(signal.SIGKILL)
    assert start_server(data_dir=first.data_dir).status()["key"] == key


def test_health_fails_while_the_server_is_frozen_or_gone(start_server):
    server = start_server("--http-port", 0)
    assert run_server_command("health", *server.flags).returncode == 0
    server.process.send_signal(signal.SIGSTOP)
    os.waitid(os.P_PID, server.process.pid, os.WSTOPPED)
    assert run_server_command("health", *server.flags).returncode == 1
    server.stop(signal.SIGKILL)
    assert run_server_command("health", *server.flags).returncode == 1


def test_health_passes_while_the_admin_socket_is_too_busy_to_answer(start_server):
    server = start_server()
    (server.data_dir / "admin.sock").unlink()
    with socket.socket(socket.AF_UNIX) as busy, contextlib.chdir(server.data_dir):  # A socket's path must be short.
        busy.bind("admin.sock")
        busy.listen()
        assert run_server_command("health", *server.flags, "--port", server.port).returncode == 0


def test_health_without_the_admin_socket_accepts_only_its_own_server(start_server):
    server = start_server()
    (server.data_dir / "admin.sock").unlink()
    assert run_server_command("health", *server.flags, "--port", server.port).returncode == 0
    assert run_server_command("health", *server.flags, "--port", free_port(socket.SOCK_DGRAM)).returncode == 1
