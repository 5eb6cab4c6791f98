"""Runs commands as someone at a terminal would, and judges what comes of them."""
import os
import pty
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Callable

PATIENCE_SECONDS = 300
BUILD_SECONDS = 3600


class Failure(Exception):
    pass


def expect(rule: str, holds: object, seen: object = "") -> None:
    """Each step needs the one before, so the first failure ends the check."""
    if not holds:
        raise Failure(f"{rule}\n{seen}")
    print(f"ok    {rule}", flush=True)


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise Failure(f"timed out waiting for {what}")
        time.sleep(0.5)


class Command:
    """Lines for the shell, running. The first that fails ends them."""

    def __init__(self, lines: str, folder: Path, environment: dict[str, str]) -> None:
        self.lines = lines
        self.terminal, keyboard = pty.openpty()  # Compose behaves differently without one.
        self.screen = tempfile.NamedTemporaryFile("a")
        self.process = subprocess.Popen(["bash", "-e", "-c", lines], cwd=folder, env=environment, stdin=keyboard,
                                        stdout=self.screen, stderr=self.screen, start_new_session=True)
        os.close(keyboard)

    def output(self) -> str:
        return Path(self.screen.name).read_text(errors="replace")

    def finish(self, should_fail: bool = False) -> str:
        try:
            status = self.process.wait(BUILD_SECONDS)
        finally:
            output = self.end()
        if (status != 0) != should_fail:
            raise Failure(f"{self.lines.strip()}\nexited with {status}:\n{output[-3000:]}")
        return output

    def end(self) -> str:
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        output = self.output()
        os.close(self.terminal)
        self.screen.close()
        return output


def run(*command: str | Path, folder: Path | None = None) -> str:
    """For the check's own commands, which are not the manual's."""
    result = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if result.returncode != 0:
        typed = " ".join(map(str, command))
        raise Failure(f"{typed}\nexited with {result.returncode}:\n{result.stdout}{result.stderr}")
    return result.stdout.strip()
