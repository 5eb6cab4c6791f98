"""`scrump-server admin` against a server with bots in it."""
import json
import shutil
import socket

from running_server import unshared, wait_until


def test_players_are_listed_with_where_they_are(start_server, start_bots):
    server = start_server("--rooms", 2, "--max-players", 2, "--threads", 2)
    start_bots(server, 3)
    server.wait_for_players(3)
    wait_until(lambda: all(player["state"] for player in server.players()), "everyone to have a body")
    players = server.players()
    assert sorted(player["room"] for player in players) == [0, 0, 1]
    table = server.admin("players")
    for player in players:
        assert player["address"].startswith("127.0.0.1:") and len(player["key"]) == 64
        assert all(isinstance(player[field], int) for field in ("x", "y", "score", "ping_ms"))
        assert player["key"][:12] in table
    assert "3 of 4, with 0 spectators and 1 fill bots" in server.admin("status")


def test_mute_and_kick_reach_only_the_player_named(start_server, start_bots):
    server = start_server()
    start_bots(server, 2)
    first, second = server.wait_for_players(2)
    server.admin("mute", first["name"])
    assert {player["key"]: player["muted"] for player in server.players()} == {first["key"]: True, second["key"]: False}
    server.admin("kick", second["key"][:8], "too", "keen")
    server.wait_for_log("player left", key=second["key"], reason="kicked")
    assert [player["key"] for player in server.wait_for_players(1)] == [first["key"]]


def test_a_ban_by_address_sends_away_and_lasts_until_lifted(start_server, start_bots):
    server = start_server()
    start_bots(server, 1)
    server.wait_for_players(1)
    server.admin("ban", "127.0.0.1", "'); DROP TABLE bans; --")
    server.wait_for_log("player left", reason="banned")
    server.stop()

    server = start_server(data_dir=server.data_dir)
    assert json.loads(server.admin("bans", "--json"))["bans"][0]["reason"] == "'); DROP TABLE bans; --"
    assert start_bots(server, 1, seconds=1).wait() == 1
    server.wait_for_log("join refused", reason="banned")
    server.admin("unban", "127.0.0.1")
    start_bots(server, 1)
    server.wait_for_players(1)


def test_a_ban_can_be_for_a_time(start_server, start_bots):
    server = start_server()
    assert "--for 1h" in server.try_admin("ban", "127.0.0.1", "1h", "spam").stderr
    server.admin("ban", "127.0.0.1", "--for", "1h", "spam")
    [ban] = json.loads(server.admin("bans", "--json"))["bans"]
    assert (ban["reason"], ban["ends_at"] - ban["banned_at"]) == ("spam", 3600)
    assert start_bots(server, 1, seconds=1).wait() == 1

    server.admin("ban", "127.0.0.1", "--for", "1s")
    wait_until(lambda: "Nobody" in server.admin("bans"), "the ban to end")
    wait_until(lambda: start_bots(server, 1, seconds=0.1).wait() == 0, "a bot to be let in")


def test_the_gateway_that_dockers_proxy_calls_from_is_banned_only_when_confirmed(start_server):
    routes = """ip link set lo up; ip link add near type veth peer name far; ip link set near up; ip link set far up
        ip address add 192.0.2.2/24 dev near; ip route add default via 192.0.2.1
        ip address add 2001:db8::2/64 dev near nodad; ip route add default via 2001:db8::1; exec "$@" """
    server = start_server(wrapper=[*unshared("--net"), "sh", "-ec", routes, "sh"])
    for gateway in "192.0.2.1", "2001:db8::1":
        assert "gateway" in server.try_admin("ban", gateway).stderr
        assert "Banned" in server.admin("ban", gateway, "--yes")
    assert "Banned" in server.admin("ban", "192.0.2.9")


def test_map_takes_a_bundled_name_or_a_file_beside_the_operator(start_server, start_bots, tmp_path):
    server = start_server("--map", "orchard")
    start_bots(server, 1)
    server.wait_for_players(1)
    server.admin("map", "clearing")
    wait_until(lambda: server.status()["rooms"][0]["map"] == "clearing", "the bundled map")
    shutil.copytree("shared/maps", tmp_path / "maps")
    server.admin("map", "grove.tmx", 0, cwd=tmp_path / "maps")
    wait_until(lambda: server.status()["rooms"][0]["map"] == "grove", "the map from the file")
    assert server.try_admin("map", "absent.tmx").returncode == 2


def test_words_reach_the_server_as_typed(start_server):
    server = start_server()
    server.admin("say", "[a,b]", "health", "--", "--port", "é")
    server.wait_for_log("admin command", command="say [a,b] health --port é")


def test_a_deep_data_folder_still_has_its_socket(start_server, tmp_path):
    assert start_server(data_dir=tmp_path / ("deep" * 40)).admin("health") == "ok\n"


def test_a_silent_or_garbled_client_holds_nobody_up(start_server):
    server = start_server()
    with socket.socket(socket.AF_UNIX) as silent, socket.socket(socket.AF_UNIX) as garbled:
        silent.connect(str(server.data_dir / "admin.sock"))
        garbled.connect(str(server.data_dir / "admin.sock"))
        garbled.sendall(b"\xff\0" * 100)
        garbled.shutdown(socket.SHUT_WR)
        assert garbled.recv(100).startswith(b"2")
        assert server.admin("health") == "ok\n"
        assert server.stop() == 0
    assert "cannot reach a server" in server.try_admin("status").stderr
