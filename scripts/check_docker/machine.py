"""A host's machine: a checkout, a home folder and the engine."""
import json
import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator

from .origin import on_loopback
from .shell import Command, Failure, expect, run, wait_until

ROOT = Path(__file__).resolve().parents[2]
PROJECT = "label=com.docker.compose.project=scrump"


class Machine:
    def __init__(self, origin: Path, home: Path) -> None:
        self.checkout = home / "scrump"
        self.folder = self.checkout / "docker"
        self.environment = {name: value for name, value in os.environ.items()
                            if not name.startswith(("SCRUMP_", "COMPOSE_", "DATA_FOLDER"))}
        self.environment.setdefault("DOCKER_CONFIG", str(Path.home() / ".docker"))
        self.environment["HOME"] = str(home)
        self.players: list[str] = []
        run("git", "clone", origin, self.checkout)

    def begin(self, lines: str, folder: Path | None = None) -> Command:
        print("".join(f"    $ {line}\n" for line in lines.splitlines()), end="", flush=True)
        return Command(on_loopback(lines), folder or self.folder, self.environment)

    def type(self, lines: str, folder: Path | None = None, should_fail: bool = False) -> str:
        return self.begin(lines, folder).finish(should_fail)

    def append(self, name: str, text: str) -> None:
        with (self.folder / name).open("a") as file:
            file.write(text)

    def server(self) -> str:
        """The container's id, or empty if none is running."""
        service = ["--filter", PROJECT, "--filter", "label=com.docker.compose.service=server"]
        return run("docker", "ps", "--quiet", *service) or run("docker", "ps", "--quiet", "--filter", "name=^scrump$")

    def inspect(self) -> Any:
        return json.loads(run("docker", "inspect", self.server()))[0]

    def log(self) -> str:
        return run("docker", "logs", self.server())

    def admin(self, *words: str) -> Any:
        return json.loads(run("docker", "exec", self.server(), "scrump-server", "admin", *words, "--json"))

    def wait_until_healthy(self) -> None:
        wait_until(lambda: self.inspect()["State"]["Health"]["Status"] == "healthy", "the engine's health check")

    def bring_players(self, count: int, *flags: str) -> str:
        """Bots that come through the published port, from the server's own image, and stay until the server stops."""
        self.players.append(run("docker", "run", "--detach", "--network", "host", "--entrypoint", "scrump-bots",
                                self.inspect()["Image"], "127.0.0.1:7460", "--count", str(count), "--seconds", "600",
                                *flags))
        wait_until(lambda: len(self.admin("players")["players"]) == count, f"{count} players")
        published = self.inspect()["HostConfig"]["PortBindings"]
        addresses = {port["HostIp"] for ports in published.values() for port in ports}
        expect(f"{count} players join through the published port", addresses == {"127.0.0.1"}, addresses)
        return self.players[-1]

    def send_players_away(self) -> None:
        for container in self.players:
            run("docker", "stop", container)
            run("docker", "rm", "--volumes", container)
        self.players.clear()


def compose_version() -> str:
    return run(ROOT / "docker/compose", "version", "--short")


def what_the_engine_holds() -> dict[str, list[str]]:
    """Whatever has the names that the manual's commands use."""
    return {"container": run("docker", "ps", "--all", "--quiet", "--filter", PROJECT).split()
            + run("docker", "ps", "--all", "--quiet", "--filter", "name=^scrump$").split(),
            "volume": run("docker", "volume", "ls", "--quiet", "--filter", "name=^scrump_").split(),
            "network": run("docker", "network", "ls", "--quiet", "--filter", "name=^scrump_default$").split()}


@contextmanager
def new_machine(origin: Path, base: str) -> Iterator[Machine]:
    if any(what_the_engine_holds().values()):
        raise Failure("this engine has a container, volume or network named for scrump, which the check would destroy")
    with tempfile.TemporaryDirectory() as home:
        machine = Machine(origin, Path(home))
        try:
            yield machine
        finally:
            machine.send_players_away()
            for kind, names in what_the_engine_holds().items():
                if names:
                    run("docker", kind, "rm", *(["--force", "--volumes"] if kind == "container" else []), *names)
            # The server's uid owns a bind mount, so only a container can empty it.
            subprocess.run(["docker", "run", "--rm", "--volume", f"{machine.folder}:/docker", base,
                            "rm", "-rf", "/docker/data"])
