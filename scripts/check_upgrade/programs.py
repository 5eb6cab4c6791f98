"""Runs one build's programs, with a home folder of their own and none of the caller's settings."""
import json
import os
import re
import subprocess
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Callable, Iterator, TypeVar

PATIENCE_SECONDS = 60
Found = TypeVar("Found")


class Failure(Exception):
    """A step did not work, so the rest of its part cannot be checked."""


def wait_until(condition: Callable[[], Found | None], what: str) -> Found:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise Failure(f"gave up waiting for {what}")
        time.sleep(0.02)
    return found


def last_words(output: str) -> str:
    return " / ".join(line.strip() for line in output.strip().splitlines()[-3:])


@dataclass(frozen=True)
class Running:
    name: str
    process: "subprocess.Popen[bytes]"
    log: Path

    def output(self) -> str:
        return self.log.read_text(errors="replace")

    def wait_until(self, condition: Callable[[], Found | None], what: str) -> Found:
        """Fails as soon as the program ends without it."""
        def while_running() -> Found | None:
            has_ended = self.process.poll() is not None
            found = condition()
            if has_ended and not found:
                raise Failure(f"{self.name} ended before {what}: {last_words(self.output())}")
            return found
        return wait_until(while_running, what)

    def wait_for(self, pattern: str) -> str:
        return self.wait_until(lambda: re.search(pattern, self.output()), f'"{pattern}"')[0]

    def stop(self) -> None:
        self.process.terminate()
        try:
            self.process.wait(PATIENCE_SECONDS)
        finally:
            self.process.kill()


@dataclass(frozen=True)
class Programs:
    folder: Path
    home: Path
    variables: dict[str, str] = field(default_factory=dict)

    def with_variables(self, variables: dict[str, str]) -> "Programs":
        return replace(self, variables=self.variables | variables)

    def environment(self) -> dict[str, str]:
        return {"PATH": os.environ["PATH"], "HOME": str(self.home), "TMPDIR": str(self.home), "LC_ALL": "C.UTF-8",
                "ALSOFT_DRIVERS": "null"} | self.variables

    def attempt(self, name: str, *arguments: object) -> "subprocess.CompletedProcess[str]":
        return subprocess.run([self.folder / name, *map(str, arguments)], env=self.environment(), cwd=self.home,
                              stdin=subprocess.DEVNULL, capture_output=True, errors="replace", timeout=PATIENCE_SECONDS)

    def run(self, name: str, *arguments: object) -> str:
        """Returns what it printed. It must succeed."""
        result = self.attempt(name, *arguments)
        if result.returncode != 0:
            command = " ".join([str(self.folder / name), *map(str, arguments)])
            raise Failure(f"{command} exited {result.returncode}: {last_words(result.stdout + result.stderr)}")
        return result.stdout

    def json(self, name: str, *arguments: object) -> Any:
        return json.loads(self.run(name, *arguments, "--json"))

    @contextmanager
    def start(self, name: str, *arguments: object) -> Iterator[Running]:
        with tempfile.NamedTemporaryFile(dir=self.home, suffix=".log") as log:
            process = subprocess.Popen([self.folder / name, *map(str, arguments)], env=self.environment(),
                                       cwd=self.home, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
            running = Running(name, process, Path(log.name))
            try:
                yield running
            finally:
                running.stop()
