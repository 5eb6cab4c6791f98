"""What the public sees of a directory, and playing by what it shows."""
import contextlib
import html
import http.client
import json
import re
import subprocess
from pathlib import Path

from hosting.stand_in_sidecar import Sidecar
from running_server import PATIENCE, program, wait_until


def fetch(directory, path, host, method="GET"):
    connection = http.client.HTTPConnection("127.0.0.1", directory.http_port, timeout=PATIENCE)
    connection.request(method, path, headers={"Host": host})
    with connection.getresponse() as response:
        return response.status, response.read().decode(), response.headers


def test_the_list_has_only_public_servers_and_no_address(start_directory, register):
    directory = start_directory("--public-address", "play.example")
    hidden = register(directory, "--name", "Private party", "--bind", "127.0.0.2")
    public = register(directory, "--public", "--name", "Orchard", "--bind", "127.0.0.3", "--rooms", 2)
    invite = json.loads(public.admin("invite", "--json"))["invite"].replace("127.0.0.1", "play.example")
    [entry] = wait_until(directory.listed, "the list")
    assert entry == {"name": "Orchard", "key": public.key, "invite": invite, "players": 0, "bots": 0, "capacity": 32,
                     "version": public.status()["version"], "protocol": 2, "verified": False}
    assert f'href="{invite}"' in directory.get("/")[1]
    everything = "".join(directory.get(path)[1] for path in ["/", "/servers", "/metrics", "/healthz"])
    assert [secret for secret in ["127.0.0", "Private party", hidden.key] if secret in everything] == []

    assert public.stop() == 0
    directory.wait_for_log("server unregistered", key=public.key, name="Orchard")
    wait_until(lambda: directory.listed() == [], "an empty list")
    assert "No public server" in directory.get("/")[1]


def test_a_name_stays_text(start_directory, register):
    name = """<script>alert("x")</script> & '{0}' \\ \u05d0"""
    directory = start_directory()
    register(directory, "--public", "--name", name)
    assert wait_until(directory.listed, "the list")[0]["name"] == name
    page = directory.get("/")[1]
    assert "<script" not in page and name in html.unescape(page)
    assert directory.wait_for_log("server registered")["name"] == name


def test_invites_name_the_directory_as_each_reader_does(start_directory, register):
    directory = start_directory("--port", 7470)
    register(directory, "--public")
    wait_until(directory.listed, "the list")
    for header, host in {"one.example": "one.example", "two.example:8443": "two.example", "[::1]:80": "[::1]"}.items():
        _, body, headers = fetch(directory, "/servers", header)
        assert json.loads(body)["servers"][0]["invite"].startswith(f"scrump://{host}/")
        _, nothing, head = fetch(directory, "/servers", header, "HEAD")
        assert (nothing, head["Content-Length"]) == ("", headers["Content-Length"])
    for header in ['a"onclick="x', "<b>", "", "a" * 300, '[::1"]']:
        assert fetch(directory, "/", header)[0] == 400
    assert fetch(directory, "/healthz", "")[0] == 200
    assert directory.get("/other")[0] == 404


def test_the_public_address_may_give_another_port(start_directory, register):
    directory = start_directory("--public-address", "[2001:db8::1]:9000")
    register(directory, "--public")
    assert wait_until(directory.listed, "the list")[0]["invite"].startswith("scrump://[2001:db8::1]:9000/")


def test_people_play_by_a_listed_invite_and_are_counted(start_directory, register):
    directory = start_directory()
    register(directory, "--public", "--fill-bots", 5)
    invite = wait_until(directory.listed, "the list")[0]["invite"]
    command = [program("scrump-bots"), invite, "--count", "2", "--ranked", "--relay-only", "--seconds", "120"]
    with subprocess.Popen(command) as bots:
        try:
            wait_until(lambda: {"players": 2, "bots": 3}.items() <= directory.listed()[0].items(), "two people")
            wait_until(lambda: directory.metrics()["scrump_directory_relayed_guests"] == 2, "two relayed guests")
            assert directory.metrics()["scrump_directory_relayed_bytes_total"] > 0
            assert directory.ask("servers")["servers"][0]["guests"] == 2
        finally:
            bots.kill()


def test_the_metrics_are_valid_and_the_manual_names_each(start_directory):
    text = start_directory().get("/metrics")[1]
    subprocess.run(["promtool", "check", "metrics"], input=text, text=True, check=True)
    manual = Path("docs/directory.md").read_text()
    names = re.findall(r"^# TYPE scrump_directory_(\w+)", text, re.MULTILINE)
    assert names and [name for name in names if f"`{name}`" not in manual] == []


def test_a_fleets_server_leaves_the_list_when_an_update_has_replaced_it(start_directory, register):
    directory = start_directory()
    with contextlib.closing(Sidecar()) as sidecar:
        sidecar.start()
        register(directory, "--public", env=sidecar.environment)
        wait_until(directory.listed, "the list")
        sidecar.game_server.labels["scrump/current"] = "false"
        wait_until(lambda: not directory.listed(), "the server to leave the list")
