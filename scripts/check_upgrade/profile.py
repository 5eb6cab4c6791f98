"""A player's profile: their key, settings, bindings, trusted servers, and the data of the server that they host."""
import re
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Any

from .compare import changed_values, database_rows
from .desktop import client, focus_window, xdotool
from .programs import Programs, Running
from .server import Server, serve
from .upgrade import Upgrade

ADDRESS = "127.0.0.1"
SERVER_FLAGS = ["--map", "clearing", "--fill-bots", 0]
JUMP_KEY = "Q"
CHOICES = {"name": '"Old Rascal"', "colour": "5", "volume": "35", "screen_shake": "false", "hints": "false",
           "jump": f'["{JUMP_KEY}", "", "Pad Y"]'}


def edit_settings(file: Path) -> None:
    text = file.read_text()
    for key, value in CHOICES.items():
        text = re.sub(rf"(?m)^{key} = .*", f"{key} = {value}", text)
    file.write_text(text)


def local_server_key(programs: Programs, folder: Path) -> Any:
    return programs.json("scrump-server", "--data-dir", folder, "admin", "status")["key"]


def identity_on(server: Server, game: Running) -> dict[str, str]:
    game.wait_for("phase: ")
    [player] = server.wait_for_players(1)
    return {"key": player["key"], "name": player["name"]}


def jumps(server: Server, display: str) -> bool:
    xdotool(display, "keydown", JUMP_KEY.lower())
    states = [server.admin("players")["players"][0]["state"] for _ in range(20)]
    xdotool(display, "keyup", JUMP_KEY.lower())
    return "jump" in states


def check_local_server(upgrade: Upgrade, folder: Path) -> None:
    with client(upgrade.old.with_variables({"SCRUMP_ROUND_SECONDS": "1"}), upgrade.display, "--bots") as game:
        game.wait_for("phase: results")
        key = local_server_key(upgrade.old, folder)
    old = {"key": key, "rows": database_rows(folder / "scrump.db")}
    # What today's client does to the rest of the profile is checked later, so it gets a profile of its own here.
    elsewhere = upgrade.new.with_variables({"XDG_CONFIG_HOME": str(upgrade.home / "other-config")})
    with client(elsewhere, upgrade.display, "--bots") as game:
        game.wait_for("phase: ")
        new = {"key": local_server_key(upgrade.new, folder), "rows": database_rows(folder / "scrump.db")}
    upgrade.checklist.expect_none("the local server has the same key and rows", changed_values(old, new, "local"))


def check_player(upgrade: Upgrade, folder: Path) -> None:
    checklist = upgrade.checklist
    edit_settings(folder / "settings.toml")
    with serve(upgrade.old, *SERVER_FLAGS) as server, client(upgrade.old, upgrade.display, ADDRESS) as game:
        identity = identity_on(server, game)
    settings = tomllib.loads((folder / "settings.toml").read_text())

    with serve(upgrade.new, "--data-dir", "impostor"), client(upgrade.new, upgrade.display, ADDRESS) as game:
        screen = game.wait_for(r"screen: (?!connecting).*\n").strip()
    checklist.expect("another key at the trusted server's address is questioned", "key" in screen, screen)

    with serve(upgrade.new, *SERVER_FLAGS) as server:
        with client(upgrade.new, upgrade.display, ADDRESS) as game:
            changes = changed_values(identity, identity_on(server, game), "player")
            checklist.expect_none("the player joins the trusted server under the same key and name", changes)
            focus_window(upgrade.display)
            game.wait_until(lambda: jumps(server, upgrade.display), f"a jump with {JUMP_KEY}")
            warnings = re.findall(r"scrump: (?:warn|error).*", game.output())
        checklist.expect_none("the rebound key works, and nothing in the profile is warned of", warnings)
        # A visit to a new address makes the client save its settings.
        with client(upgrade.new, upgrade.display, "127.0.0.3") as game:
            game.wait_for("phase: ")

    saved = tomllib.loads((folder / "settings.toml").read_text())
    del settings["version"]
    settings["recent_servers"].insert(0, saved["recent_servers"][0])
    checklist.expect_none("saving keeps every setting and binding", changed_values(settings, saved, "settings"))


def check(upgrade: Upgrade) -> None:
    folders = {f"XDG_{kind.upper()}_HOME": str(upgrade.home / kind) for kind in ("config", "data", "cache")}
    upgrade = replace(upgrade, old=upgrade.old.with_variables(folders), new=upgrade.new.with_variables(folders))
    check_local_server(upgrade, upgrade.home / "data/scrump/local-server")
    check_player(upgrade, upgrade.home / "config/scrump")
