"""What a host does, in order. Each part begins with a new checkout and an empty engine."""
import json
import os
import re
import shutil
import urllib.request
from typing import Any

from .machine import Machine, compose_version
from .manual import Manual
from .origin import RELEASE, RELEASED_IMAGE, on_loopback
from .shell import expect, run, wait_until

SHORT_ROUNDS = "SCRUMP_ROUND_SECONDS=20\n"
BANNED = "192.0.2.1"
ORDINARY_UID = 1000


def get(route: str, port: int = 7461) -> Any:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(f"http://127.0.0.1:{port}{route}", timeout=10) as response:
        return json.load(response)


def what_is_stored(machine: Machine) -> dict[str, Any]:
    fields = ("key", "name", "rounds", "wins", "score")
    rows = [[row[field] for field in fields] for row in get("/leaderboard")["players"]]
    return {"key": re.findall(r" listening .* key=(\w+)", machine.log())[-1], "leaderboard": rows,
            "ban": BANNED in json.dumps(machine.admin("bans"))}


def store_a_round_and_a_ban(machine: Machine, *bots_flags: str) -> dict[str, Any]:
    machine.bring_players(4, *bots_flags)
    machine.admin("ban", BANNED)
    wait_until(lambda: "result saved" in machine.log(), "a round's result")
    machine.send_players_away()
    wait_until(lambda: not machine.admin("players")["players"] and get("/leaderboard")["players"], "the leaderboard")
    stored = what_is_stored(machine)
    expect("the server has a key, a leaderboard and a ban", all(stored.values()), stored)
    return stored


def first_day(machine: Machine, manual: Manual) -> None:
    start, settings = manual.blocks("Quick start")
    machine.type(start, machine.checkout)
    machine.wait_until_healthy()
    expect("the first start gives an open server on a read-only root",
           "access=open" in machine.log() and machine.inspect()["HostConfig"]["ReadonlyRootfs"])
    machine.append(".env", settings)
    machine.type("./start")
    expect("a quoted name in .env arrives whole", get("/status")["name"] == "Orchard #1", get("/status"))

    following = machine.begin(manual.row("Quick start", "log"))
    wait_until(lambda: "listening" in following.output(), "the log")
    following.end()
    machine.bring_players(3, "--password", re.findall(r"SCRUMP_PASSWORD='(.*)'", settings)[0])
    listed = machine.type(manual.row("Quick start", "administer"))
    expect("admin lists them", all(each["name"] in listed for each in machine.admin("players")["players"]), listed)
    expect("health answers", "ok" in machine.type(manual.row("Every day", "health")))

    check_bad_settings(machine)
    check_reload(machine, manual)
    machine.send_players_away()
    check_bots(machine, manual)


def check_bad_settings(machine: Machine) -> None:
    good = (machine.folder / ".env").read_text()
    started = machine.inspect()["State"]["StartedAt"]
    for line, cause in [("SCRUMP_MAX_PLAYERS=many", "SCRUMP_MAX_PLAYERS must be a whole number"),
                        ("SCRUMP_MAP=/config/lost.tmx", "lost.tmx"),
                        ("SCRUMP_NAME=Orchard #2", "single quotes")]:
        machine.append(".env", line + "\n")
        output = machine.type("./start", should_fail=True)
        expect(f"{line} fails the start, with the cause", cause in output, output)
        (machine.folder / ".env").write_text(good)
    expect("the running server was left alone", machine.inspect()["State"]["StartedAt"] == started)


def check_reload(machine: Machine, manual: Manual) -> None:
    config, reload = manual.blocks("Settings and maps")
    maps = machine.checkout / "shared/maps"
    shutil.copytree(maps, machine.folder / "config/maps", ignore=shutil.ignore_patterns("*.tmx"))
    shutil.copy(maps / "grove.tmx", machine.folder / "config/maps/meadow.tmx")
    started = machine.inspect()["State"]["StartedAt"]
    players = {each["key"] for each in machine.admin("players")["players"]}

    (machine.folder / "config/server.toml").write_text(config + "fill_bots = lots\n")
    output = machine.type(reload, should_fail=True)
    expect("a reload of a bad file fails, and names it", "server.toml" in output, output)
    (machine.folder / "config/server.toml").write_text(config)
    machine.type(reload)
    wait_until(lambda: " round started " in machine.log(), "a round")
    machine.admin("map", "orchard")
    wait_until(lambda: re.search(r"round started .*map=\S*meadow", machine.log()), "the new rotation")
    expect("a reload brings in a map from config/, and drops nobody",
           {each["key"] for each in machine.admin("players")["players"]} == players)

    machine.append("config/server.toml", "fill_bots = 6\n")
    machine.type("./start")
    wait_until(lambda: len(get("/status")["rooms"][0]["players"]) == 6, "more fill bots")
    expect("./start reloads too, and neither restarts the server", machine.inspect()["State"]["StartedAt"] == started)


def check_bots(machine: Machine, manual: Manual) -> None:
    reports = machine.folder / "reports"
    if os.getuid() == 0:
        os.chown(reports, ORDINARY_UID, ORDINARY_UID)
    [load_test] = manual.blocks("Load tests")
    output = machine.type(load_test)
    expect("the bots' service passes", "PASSED" in output and json.loads((reports / "run.json").read_text())["passed"])
    expect("its reports stay, and belong to the folder's owner",
           (reports / "run.html").stat().st_uid == reports.stat().st_uid)


def backup(machine: Machine, manual: Manual) -> None:
    back_up, restore = manual.blocks("Backup and restore")
    machine.type("./start")
    machine.append(".env", SHORT_ROUNDS)
    machine.type("./start")
    store_a_round_and_a_ban(machine, "--ranked")
    check_drain(machine, manual)
    machine.type("./start")
    stored = what_is_stored(machine)
    machine.type(back_up)

    machine.type(manual.row("Every day", "remove"))
    expect("the volume is gone", not run("docker", "volume", "ls", "--quiet", "--filter", "name=^scrump_data$"))
    machine.type(restore)
    expect("a restore into a new volume has the key, the leaderboard and the ban", what_is_stored(machine) == stored)

    [bind_mount] = manual.blocks("A folder in place of the volume")
    machine.type(bind_mount)
    machine.type(restore)
    mounts = {mount["Destination"]: mount["Type"] for mount in machine.inspect()["Mounts"]}
    expect("so does a restore into a bind mount", mounts["/data"] == "bind" and what_is_stored(machine) == stored,
           mounts)


def check_drain(machine: Machine, manual: Manual) -> None:
    container = machine.server()
    machine.bring_players(4, "--ranked")
    wait_until(lambda: get("/status")["rooms"][0]["phase"] == "playing", "a round")
    machine.type(manual.row("Every day", "stop"))
    log = run("docker", "logs", container).partition(" draining ")[2]
    expect("a stop lets the round end, and saves it",
           re.search(r"round ended.*cause=drained", log, re.DOTALL) and "result saved" in log, log)
    expect("the server exits with 0", run("docker", "inspect", "--format", "{{.State.ExitCode}}", container) == "0")
    machine.send_players_away()


def failed_start(machine: Machine, manual: Manual) -> None:
    """A cause that only a real start meets."""
    shutil.copy(machine.folder / ".env.example", machine.folder / ".env")
    (machine.folder / "config/server.toml").write_text('bind = "192.0.2.7"\n')
    output = machine.type("./start", should_fail=True)
    expect("a server that cannot bind fails the start, with the cause", "192.0.2.7" in output, output)
    expect("it is not left restarting", not machine.server())


def secret(machine: Machine, manual: Manual) -> None:
    write_password, override = manual.blocks("The password as a secret")
    machine.type(write_password)
    machine.append("compose.override.yaml", override)
    machine.type("./start")
    password = (machine.folder / "secrets/password").read_text().strip()
    expect("the server has a password that `docker inspect` does not show",
           "access=password" in machine.log() and password not in json.dumps(machine.inspect()))
    machine.bring_players(2, "--password", password)
    expect("the bots' service knows it", "PASSED" in machine.type("./compose run --rm bots --count 2 --seconds 2"))


def leaderboard(machine: Machine, manual: Manual) -> None:
    [override] = manual.blocks("A public leaderboard")
    machine.append("compose.override.yaml", on_loopback(override))
    machine.type("./start")
    expect("the leaderboard's port is published", get("/leaderboard", port=8080)["players"] == [])


def directory(machine: Machine, manual: Manual) -> None:
    machine.type("./start")
    [commands] = manual.blocks("A directory")
    start, status = commands.splitlines()
    machine.type(start)
    container = machine.type("./compose ps -q directory").split()[-1]
    wait_until(lambda: run("docker", "inspect", "--format", "{{.State.Health.Status}}", container) == "healthy",
               "the directory's health check")
    expect("the directory has its own port", "UDP port 7470" in machine.type(status))
    machine.append(".env", "SCRUMP_DIRECTORY=directory\nSCRUMP_PUBLIC=true\n")
    machine.type("./start")
    wait_until(lambda: get("/servers", port=7471)["servers"], "the server in the directory's list")


def upgrade(machine: Machine, manual: Manual) -> None:
    run("git", "reset", "--hard", "HEAD~", folder=machine.checkout)
    machine.append(".env", "SCRUMP_NAME=My orchard\n" + SHORT_ROUNDS)
    start_release(machine)
    machine.wait_until_healthy()
    expect(f"{RELEASE.version} is running", get("/status")["version"] == RELEASE.version, get("/status"))
    stored = store_a_round_and_a_ban(machine)
    if machine.inspect()["Name"] == "/scrump":
        machine.type("docker stop scrump && docker rm scrump")

    [pull_and_start] = manual.blocks("Upgrading")
    machine.type(pull_and_start)
    version = get("/status")["version"]
    expect(f"{version} is running, with the key, the leaderboard and the ban",
           version != RELEASE.version and what_is_stored(machine) == stored, what_is_stored(machine))
    expect("the .env is kept", get("/status")["name"] == "My orchard")
    expect("the bots' service is upgraded too", version in machine.type("./compose run --rm bots --version"))


def start_release(machine: Machine) -> None:
    """As its own manual said, but for the build."""
    if compose_version().startswith("1."):
        print(f"Compose 1 rejects {RELEASE.version}'s file, so `docker run` starts it on the same volume.")
        machine.type("docker run --detach --name scrump --env-file .env --volume scrump_data:/data "
                     f"--publish 7460:7460/udp --publish 7461:7461 {RELEASED_IMAGE}")
        return
    machine.type(f"docker tag {RELEASED_IMAGE} scrump-server\n"
                 "if docker compose version; then docker compose up -d; else docker-compose up -d; fi")


def without_compose(machine: Machine, manual: Manual) -> None:
    [build_and_run] = manual.blocks("Without Compose")
    machine.type(build_and_run, machine.checkout)
    machine.wait_until_healthy()
    machine.bring_players(2)
    config = machine.inspect()["Config"]
    drain = int(dict(variable.split("=", 1) for variable in config["Env"])["SCRUMP_DRAIN_SECONDS"])
    expect("the stop's timeout outlasts the drain", config["StopTimeout"] > drain)


PARTS = [first_day, failed_start, secret, leaderboard, directory, backup, upgrade, without_compose]
