"""Fixtures for tests of the desktop client in a real window."""
import json
import signal

import pytest

from private_desktop import Game, require_private_network


@pytest.fixture(autouse=True)
def private_network():
    require_private_network("the menu broadcasts")


@pytest.fixture
def start_game(tmp_path):
    """`start_game(*arguments)` gives a Game. All of a test's games have one home folder, `tmp_path`."""
    games = []

    def start(*arguments, **options):
        games.append(Game(arguments, tmp_path, **options))
        return games[-1]

    yield start
    crashes = [game for game in games if game.process.poll() not in (None, 0, 1, 2, -signal.SIGKILL)]
    for game in games:
        game.close()
        print("\n".join(line for line in game.lines if "debug: player" not in line))  # Shown when the test fails.
    assert not crashes, "a client crashed"


@pytest.fixture
def yard(tmp_path):
    """`yard(*objects)` gives the server's flags for a walled floor, 960 px long, with a spawn at x = 100."""
    def flags(*objects):
        width, height = 60, 12
        tiles = [int(x in (0, width - 1) or y == height - 1) for y in range(height) for x in range(width)]
        spawn = {"type": "spawn", "x": 100, "y": 176, "point": True}
        path = tmp_path / "yard.tmj"
        path.write_text(json.dumps({
            "type": "map", "orientation": "orthogonal", "width": width, "height": height,
            "tilewidth": 16, "tileheight": 16, "tilesets": [],
            "layers": [{"type": "tilelayer", "name": "solid", "width": width, "height": height, "data": tiles},
                       {"type": "objectgroup", "name": "things", "objects": [spawn, *objects]}]}))
        return "--map", path, "--fill-bots", 0
    return flags
