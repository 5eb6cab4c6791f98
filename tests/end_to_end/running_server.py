"""A real scrump-server on loopback, for tests to drive. The `start_server` fixture in conftest.py makes these."""
import json
import os
import signal
import socket
import subprocess
import threading
import time
import urllib.error
import urllib.request
from pathlib import Path

import pytest

PATIENCE = 60  # Seconds. Generous, since only a failing test waits this long.
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def program(name):
    """The path of a built program."""
    return str(Path(os.environ.get("SCRUMP_TEST_BIN", "build/release/bin"), name).resolve())


def clean_environment(**variables):
    """This process's environment without the developer's own server settings, plus `variables`."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("SCRUMP_", "AGONES_"))}
    return kept | {name: str(value) for name, value in variables.items()}


def wait_until(condition, what, timeout=PATIENCE):
    """Returns the first true value of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.05)
    return value


def free_port(kind=socket.SOCK_STREAM):
    with socket.socket(socket.AF_INET, kind) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def cannot_run_here(reason):
    """Skips the test, except in CI, where a test that did not run must not look green."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def unshared(*kinds):
    """The start of a command that runs in namespaces of its own. Skips the test where those are not allowed."""
    wrapper = ["unshare", "--map-root-user", *kinds]
    if subprocess.run([*wrapper, "true"], capture_output=True).returncode != 0:
        cannot_run_here("this system does not allow user namespaces")
    return wrapper


def run_server_command(*arguments, env=None, name="scrump-server", **options):
    """Runs scrump-server, or the program `name`, to its end."""
    return subprocess.run([program(name), *map(str, arguments)], env=clean_environment(**(env or {})),
                          capture_output=True, encoding="utf-8", timeout=PATIENCE, **options)


class Server:
    """`wrapper` is a command that ends by executing the server. Later flags replace the ones given here."""

    name = "scrump-server"

    def __init__(self, flags, data_dir, env=None, wrapper=()):
        self.data_dir = data_dir
        self.http_port = free_port()
        self.flags = ["--bind", "127.0.0.1", "--port", "0", "--http-port", str(self.http_port),
                      *(["--data-dir", str(data_dir)] if data_dir else []), "--log-format", "json", *map(str, flags)]
        self.process = subprocess.Popen([*wrapper, program(self.name), *self.flags],
                                        env=clean_environment(**(env or {})), stdin=subprocess.DEVNULL,
                                        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
        self.lines = []
        self.expected_status = 0
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with self.process.stdout as output:
            for line in output:
                self.lines.append(line)

    def wait_until_ready(self):
        self.port = self.wait_for_log("listening")["port"]
        self.address = f"127.0.0.1:{self.port}"

    def log(self, message=None, **fields):
        """The log's lines so far, as dicts: all of them, or those with this message and these fields."""
        entries = (json.loads(line) for line in self.lines[:] if line.startswith("{"))
        wanted = fields | ({"message": message} if message else {})
        return [entry for entry in entries if wanted.items() <= entry.items()]

    def wait_for_log(self, message, count=1, **fields):
        """Waits until `count` such lines have been logged, and returns the last of those."""
        def found():
            running = self._reader.is_alive()
            entries = self.log(message, **fields)
            assert running or len(entries) >= count, f"the server ended without {message!r}:\n{''.join(self.lines)}"
            return entries[count - 1:]
        return wait_until(found, f"the log line {message!r} {fields}")[0]

    def get(self, path):
        """The status and text of an HTTP route. What it says may be a quarter of a second old."""
        try:
            with DIRECT.open(f"http://127.0.0.1:{self.http_port}{path}", timeout=PATIENCE) as response:
                return response.status, response.read().decode()
        except urllib.error.HTTPError as error:
            return error.code, error.read().decode()

    def status(self):
        return json.loads(self.get("/status")[1])

    def leaderboard(self):
        return json.loads(self.get("/leaderboard")[1])["players"]

    def metrics(self):
        """Each sample by its name and labels, as in `scrump_dropped_datagrams_total{reason="kernel"}`."""
        samples = (line.rsplit(" ", 1) for line in self.get("/metrics")[1].splitlines() if not line.startswith("#"))
        return {name: float(value) for name, value in samples}

    def try_admin(self, *words, **options):
        return run_server_command("--data-dir", self.data_dir, "admin", *words, name=self.name, **options)

    def admin(self, *words, **options):
        """The output of an admin command, which must succeed."""
        result = self.try_admin(*words, **options)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def players(self):
        """The people who are here right now, without fill bots."""
        return json.loads(self.admin("players", "--json"))["players"]

    def wait_for_players(self, count):
        """Waits until exactly `count` people are here, and returns them."""
        return wait_until(lambda: len(players := self.players()) == count and [players], f"{count} players")[0]

    def wait(self):
        """Waits for the server to exit, and returns its status."""
        status = self.process.wait(PATIENCE)
        self._reader.join(PATIENCE)
        return status

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.wait()
