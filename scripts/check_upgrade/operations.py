"""The admin commands, HTTP routes and metrics of a server in play. Both builds are asked the same things."""
import itertools
import json
import re
from typing import Iterator

from . import help_text
from .compare import fields, gone
from .programs import Failure, Programs
from .server import Server, get, leaderboard, ranked, serve, short_rounds
from .upgrade import Upgrade

SAMPLES = {"TEXT": "hello", "REASON": "manners", "KEY": "5b" * 32, "IP": "192.0.2.9", "MAP": "grove", "ROOM": "0",
           "SECONDS": "30"}


def admin_uses(old: Programs) -> list[list[str]]:
    """One for each alternative, so `ban PLAYER|KEY [REASON]` gives `ban PLAYER REASON` and `ban KEY REASON`."""
    uses = []
    for usage in help_text.section(old.run("scrump-server", "--help"), "Admin commands"):
        alternatives = [word.strip("[]").split("|") for word in usage.split()]
        uses += [list(use) for use in itertools.product(*alternatives)]
    return sorted(uses, key=lambda use: use[0] == "drain")


def ask_admin(server: Server, uses: list[list[str]]) -> Iterator[str]:
    stays, kicked, banned = (player["name"] for player in server.wait_for_players(3))
    server.admin("ban", "192.0.2.8")  # So that `bans` has fields to show.
    for command, *forms in uses:
        samples = SAMPLES | {"PLAYER": {"kick": kicked, "ban": banned}.get(command, stays), "NAME": banned}
        name = " ".join(["admin", command, *forms])
        try:
            yield from fields(server.admin(command, *(samples[form] for form in forms)), name) | {name}
        except Failure:
            continue  # It is then reported as gone.


def ask_routes(routes: list[str]) -> Iterator[str]:
    for route in routes:
        try:
            body = get(route)
        except Failure:
            continue
        yield route
        if body.startswith("{"):
            yield from fields(json.loads(body), route)


def metrics_in(text: str) -> set[str]:
    """Each metric with its type, and each series with its labels."""
    types = re.findall(r"(?m)^# TYPE (.*)", text)
    series = re.findall(r"(?m)^(\w+(?:\{.*\})?) ", text)
    return {*types, *(re.sub(r'\b(version|le)="[^"]*"', r"\1", name) for name in series)}


def interface(programs: Programs, uses: list[list[str]], routes: list[str]) -> dict[str, set[str]]:
    bots = ["127.0.0.1", "--count", 3, "--seconds", 120, *ranked(programs)]
    with serve(programs, "--config", short_rounds(programs.home, 2)) as server, programs.start("scrump-bots", *bots):
        server.running.wait_until(leaderboard, "a result")
    # A long round, since some fields are absent while the map changes.
    with serve(programs) as server, programs.start("scrump-bots", *bots):
        server.wait_for_players(3)
        programs.run("scrump-server", "health")
        return {"routes and their JSON fields": set(ask_routes(routes)),
                "metrics and their labels": metrics_in(get("/metrics")),
                "admin commands and their JSON fields": set(ask_admin(server, uses))}


def check(upgrade: Upgrade) -> None:
    docs = upgrade.released_docs()
    uses = admin_uses(upgrade.old)
    routes = re.findall(r"(?m)^\| `(/\w+)` \|", docs)
    old = interface(upgrade.old.with_variables({"SCRUMP_DATA_DIR": "old"}), uses, routes)
    new = interface(upgrade.new.with_variables({"SCRUMP_DATA_DIR": "new"}), uses, routes)
    for kind, names in old.items():
        upgrade.checklist.expect_none(f"all {len(names)} {kind} remain", gone(names, new[kind]))

    metrics = re.findall(r"`((?:scrump|process)_\w+)`", docs)
    documented = {*routes, *metrics, *(" ".join(["admin", *use]) for use in uses)}
    answered = {word for names in old.values() for name in names for word in (name, name.split()[0])}
    upgrade.checklist.expect_none(f"the release itself answered for all {len(documented)} in its docs and help",
                                  [f"{name} was not compared" for name in sorted(documented - answered)])
