"""A running server, and the ways to ask it things."""
import http.client
import json
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Iterator

from .programs import PATIENCE_SECONDS, Failure, Programs, Running

DEFAULT_PORT = 7460
DEFAULT_HTTP_PORT = 7461


@dataclass(frozen=True)
class Server:
    programs: Programs
    flags: tuple[object, ...]
    running: Running

    def admin(self, *words: object) -> Any:
        return self.programs.json("scrump-server", *self.flags, "admin", *words)

    def wait_for_players(self, count: int) -> list[Any]:
        """Until a player is in the arena, they have no position or state."""
        def all_in_the_arena() -> list[Any] | None:
            players = [player for player in self.admin("players")["players"] if player.get("x") is not None]
            return players if len(players) == count else None
        return self.running.wait_until(all_in_the_arena, f"{count} to be playing")


@contextmanager
def serve(programs: Programs, *flags: object) -> Iterator[Server]:
    with programs.start("scrump-server", *flags) as running:
        running.wait_for("listening")
        running.wait_until(lambda: programs.attempt("scrump-server", *flags, "admin", "status").returncode == 0,
                           "the admin socket")
        yield Server(programs, flags, running)


def get(route: str) -> str:
    with closing(http.client.HTTPConnection("127.0.0.1", DEFAULT_HTTP_PORT, timeout=PATIENCE_SECONDS)) as connection:
        connection.request("GET", route)
        response = connection.getresponse()
        if response.status != 200:
            raise Failure(f"{route} answers {response.status}")
        return response.read().decode()


def leaderboard() -> list[Any]:
    return list(json.loads(get("/leaderboard"))["players"])


def short_rounds(folder: Path, seconds: int) -> Path:
    """Writes a config for recorded rounds that start at once."""
    config = folder / "short-rounds.toml"
    config.write_text(f'map = ["clearing"]\nround_seconds = {seconds}\nrecord = true\n'
                      "[tuning]\nwarmup_seconds = 0\ncountdown_seconds = 0\nresults_seconds = 0.5\n")
    return config


def ranked(programs: Programs) -> list[str]:
    """The flags with which this build's bots count as people."""
    return ["--ranked"] if "--ranked" in programs.run("scrump-bots", "--help") else []
