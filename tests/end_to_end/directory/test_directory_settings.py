"""Where a directory's settings come from, alone and beside a game server."""
import subprocess
import tomllib
from pathlib import Path

import pytest

from running_server import PATIENCE, clean_environment, program, run_server_command, wait_until


def run(*arguments, **env):
    return run_server_command(*arguments, env=env, name="scrump-directory")


def settings(*flags, **env):
    result = run("--print-config", *flags, **env)
    assert result.returncode == 0, result.stderr
    return tomllib.loads(result.stdout)


def test_a_flag_overrides_a_variable_which_overrides_the_file(tmp_path):
    config = tmp_path / "directory.toml"
    config.write_text('port = 1\r\nmax_servers = 1\r\nmax_guests = 1\r\ndata_dir = "here"\r\n', encoding="utf-8-sig")
    given = settings("--max-guests", 3, SCRUMP_CONFIG=config, SCRUMP_MAX_SERVERS=2, SCRUMP_MAX_GUESTS=2)
    assert [given[key] for key in ["port", "max_servers", "max_guests"]] == [1, 2, 3]
    assert given["data_dir"] == str(tmp_path / "here")


@pytest.mark.parametrize("address", ["play.example", "play.example:9000", "2001:db8::1", "[2001:db8::1]:9000"])
def test_printed_settings_read_back_the_same(tmp_path, address):
    (tmp_path / "saved.toml").write_text(run("--print-config", "--public-address", f" {address} ").stdout)
    assert settings("--config", tmp_path / "saved.toml") == settings() | {"public_address": address}


def test_the_example_has_every_default_and_the_manual_every_flag(tmp_path):
    example = Path("server/directory/directory.example.toml").read_text()
    in_use = tomllib.loads("".join(line[1:] for line in example.splitlines(True) if line[1:2].isalpha()))
    defaults = settings()
    assert in_use.keys() == defaults.keys()
    assert {key for key in defaults if in_use[key] != defaults[key]} == {"public_address", "data_dir"}
    assert (defaults["port"], defaults["http_port"], defaults["http_bind"]) == (7470, 7471, "127.0.0.1")
    manual = Path("docs/directory.md").read_text()
    assert [key for key in defaults if f"`--{key.replace('_', '-')}`" not in manual] == []


@pytest.mark.parametrize("flags, env, cause", [
    (["--port", "70000"], {}, "--port must be from 0 to 65535"), (["--prot", "1"], {}, 'did you mean "--port"'),
    (["--public-address", "http://a/"], {}, "must be host, host:port"), (["helth"], {}, 'did you mean "health"'),
    (["--json"], {}, "for admin commands"), ([], {"SCRUMP_MAX_SERVER": 1}, 'did you mean "max_servers"'),
    ([], {"SCRUMP_DIRECTORY_PROT": 1}, 'did you mean "port"'),
    ([], {"SCRUMP_DIRECTORY_MAX_GUESTS": "many"}, "SCRUMP_DIRECTORY_MAX_GUESTS must be a whole number")])
def test_a_bad_setting_is_named(flags, env, cause):
    result = run(*flags, **env)
    assert result.returncode == 2 and cause in result.stderr


def test_a_game_servers_file_is_refused_as_that(tmp_path):
    (tmp_path / "server.toml").write_text("rooms = 2\n")
    assert "a game server's" in run("--config", tmp_path / "server.toml").stderr


def test_a_plain_port_is_the_directorys_unless_the_environment_is_shared():
    assert settings(SCRUMP_PORT=9000)["port"] == 9000
    assert settings(SCRUMP_PORT=9000, SCRUMP_DIRECTORY_PORT=9001)["port"] == 9001
    assert settings(SCRUMP_PORT=9000, SCRUMP_ROOMS=2)["port"] == 7470
    assert settings(SCRUMP_PORT=9000, SCRUMP_ROOMS="")["port"] == 9000


@pytest.mark.parametrize("shares_folder", [False, True])
def test_a_directory_and_a_server_run_from_one_environment(tmp_path, shares_folder):
    (tmp_path / "server.toml").write_text('name = "Orchard"\n')
    env = {"HOME": tmp_path, "XDG_DATA_HOME": "", "SCRUMP_CONFIG": tmp_path / "server.toml", "SCRUMP_PORT": 7500,
           "SCRUMP_HTTP_PORT": 7501, "SCRUMP_DIRECTORY": "127.0.0.1", "SCRUMP_PUBLIC": "true",
           "SCRUMP_DIRECTORY_MAX_SERVERS": 5, "SCRUMP_DATA_DIR": tmp_path / "data" if shares_folder else ""}
    processes = [subprocess.Popen([program(name)], env=clean_environment(**env), stdout=subprocess.PIPE, text=True)
                 for name in ["scrump-directory", "scrump-server"]]
    try:
        wait_until(lambda: '"Orchard"' in run("admin", "servers", **env).stdout, "the server in the list")
        assert "1 of 5" in run("admin", "status", **env).stdout
        wait_until(lambda: "7500" in run_server_command("admin", "status", env=env).stdout, "the server's console")
    finally:
        for process in processes:
            process.terminate()
        logs = [process.communicate(timeout=PATIENCE)[0] for process in processes]
    assert [process.returncode for process in processes] == [0, 0]
    assert not any("not a setting" in log or "HTTP is off" in log for log in logs)
