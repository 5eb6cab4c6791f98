"""The operator's commands, and what a directory keeps."""
import signal
import stat

import pytest

from running_server import run_server_command, wait_until


def keys(directory):
    return {each["key"] for each in directory.ask("servers")["servers"]}


def test_bans_marks_and_the_key_outlast_a_kill(start_directory, register):
    first = start_directory("--port", 7470)
    good, bad = register(first, "--public", "--name", "Good"), register(first, "--public", "--name", "Bad")
    first.admin("verify", good.key[:8])
    assert "Servers removed: 1" in first.admin("ban", bad.key[:12], "--for", "7d", "rude", "name")
    first.admin("ban", "192.0.2.0/24")
    assert keys(first) == {good.key}
    bans, key = first.ask("bans")["bans"], first.ask("status")["key"]
    assert [(each["target"], each["name"], each["reason"]) for each in bans] == [
        (bad.key, "Bad", "rude name"), ("192.0.2.0/24", "", "")]
    assert [bans[0]["ends_at"] - bans[0]["banned_at"], bans[1]["ends_at"]] == [7 * 86400, None]
    first.stop(signal.SIGKILL)

    second = start_directory("--port", 7470)
    assert (second.ask("bans")["bans"], second.ask("status")["key"]) == (bans, key)
    assert second.ask("verified") == {"verified": [{"key": good.key, "name": "Good"}]}
    wait_until(lambda: second.metrics()['scrump_directory_refusals_total{reason="banned"}'] > 0, "a refusal")
    assert [(each["name"], each["verified"]) for each in wait_until(second.listed, "the list")] == [("Good", True)]

    second.admin("unban", bad.key[:8])
    second.admin("unverify", good.key[:8])
    wait_until(lambda: [each["verified"] for each in second.listed()] == [False, False], "both, unverified")
    assert second.stop() == 0
    assert second.log("stopped") and not (second.data_dir / "directory.sock").exists()
    third = start_directory()
    assert [each["target"] for each in third.ask("bans")["bans"]] == ["192.0.2.0/24"]
    assert third.ask("verified") == {"verified": []}
    for name in ["", "directory.key", "directory.json"]:
        assert stat.S_IMODE((third.data_dir / name).stat().st_mode) & 0o077 == 0


def test_a_ban_on_a_range_covers_only_that_and_ends_by_itself(start_directory, register):
    directory = start_directory()
    inside, outside = register(directory, "--bind", "127.0.1.5"), register(directory, "--bind", "127.0.2.5")
    directory.admin("ban", "127.0.1.0/24", "--for", "2s")
    directory.wait_for_log("server banned", key=inside.key)
    directory.wait_for_log("server registered", count=2, key=inside.key)
    assert directory.log("server banned", key=outside.key) == []
    assert directory.ask("bans") == {"bans": []}


def test_a_bad_command_names_its_fault_and_changes_nothing(start_directory):
    directory = start_directory()
    for words, status, cause in [
            ("ban", 2, "usage: scrump-directory admin ban"), ("ban Orchard", 1, "no whole key"),
            ("ban 0.0.0.0/0", 1, "--yes"), ("ban 192.0.2.1 1h spam", 2, "--for 1h"),
            ("ban 192.0.2.1 --for soon", 2, "90s"), ("unban 192.0.2.1", 1, "no ban matches"),
            ("verify 192.0.2.1", 2, "by its key"), ("unverify " + "a" * 64, 1, "not verified"),
            ("status --for 1h", 2, "only ban"), ("kick", 2, "not an admin command")]:
        result = directory.try_admin(*words.split())
        assert (result.returncode, cause in result.stderr) == (status, True), (words, result.stderr)
    assert not (directory.data_dir / "directory.json").exists()


def test_a_ban_that_cannot_be_saved_is_in_force_and_says_so(start_directory, register):
    directory = start_directory()
    server = register(directory)
    (directory.data_dir / "directory.json.new" / "in the way").mkdir(parents=True)
    result = directory.try_admin("ban", server.key)
    assert result.returncode == 1 and "could not be saved" in result.stderr
    assert keys(directory) == set()


@pytest.mark.parametrize("name, text", [
    ("directory.json", ""), ("directory.json", '{"format": 2}'), ("directory.key", "nonsense"),
    ("directory.json", '{"format": 1, "bans": [{"target": 5}], "verified": []}')])
def test_a_damaged_file_stops_the_start_and_is_left_alone(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    for flags in [[], ["--check-config"]]:
        result = run_server_command("--data-dir", tmp_path, *flags, name="scrump-directory")
        assert result.returncode == 2 and name in result.stderr
    assert (tmp_path / name).read_text() == text


def test_health_follows_the_process_and_a_folder_serves_one_directory(start_directory):
    directory = start_directory()

    def run(*words):
        return run_server_command("--data-dir", directory.data_dir, *words, name="scrump-directory")

    second = run("--port", 0)
    assert second.returncode == 1 and "in use by another directory" in second.stderr
    assert (run("health").stdout, directory.get("/healthz")[0]) == ("ok\n", 200)
    assert directory.stop(signal.SIGINT) == 0
    assert run("health").returncode == 1


def test_a_reload_changes_limits_and_a_bad_one_changes_nothing(start_directory, register, start_server, tmp_path):
    config = tmp_path / "directory.toml"
    config.write_text("max_servers_per_address = 1\n")
    directory = start_directory("--config", config)
    register(directory)
    start_server("--directory", directory.address)
    directory.wait_for_log("server refused", reason="too_many_servers")

    config.write_text("max_servers_per_address = 0\n")
    assert directory.try_admin("reload").returncode == 2
    directory.process.send_signal(signal.SIGHUP)
    assert "directory.toml:1" in directory.wait_for_log("reload failed")["cause"]

    config.write_text("max_servers_per_address = 2\nreceive_buffer = 65536\n")
    assert directory.admin("reload") == (
        "Reloaded. Now in force: max_servers_per_address. These need a restart: receive_buffer.\n")
    directory.wait_for_log("server registered", count=2)
