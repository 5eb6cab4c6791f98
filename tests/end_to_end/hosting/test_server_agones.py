"""The server beside a stand-in for the Agones sidecar."""
import pytest

from running_server import wait_until
from stand_in_sidecar import CLOSED, COUNTER, LABEL, Sidecar


@pytest.fixture
def sidecar():
    stand_in = Sidecar()
    yield stand_in
    stand_in.close()
    assert stand_in.violations == []


def wait_for_a_whole_pass(sidecar):
    """By its end the server has read Agones' state as it is now, and made any correction."""
    reads = sidecar.accepted.count("/gameserver")
    wait_until(lambda: sidecar.accepted.count("/gameserver") >= reads + 2, "two more passes")


def test_a_late_and_failing_sidecar_learns_everything_in_the_end(sidecar, start_server):
    sidecar.failures = {"/ready": 2, "/health": 1, COUNTER: 2, "/gameserver": 3}
    server = start_server("--rooms", 2, env=sidecar.environment)
    server.wait_for_log("Agones call failed", path="/ready", status=0)
    sidecar.start()
    wait_until(lambda: "/ready" in sidecar.accepted and sidecar.counter["capacity"] == 32, "ready and the counter")
    assert "/health" in sidecar.accepted
    assert len(server.log("Agones call failed", path="/ready")) == 1
    assert server.stop() == 0
    wait_until(lambda: "/shutdown" in sidecar.accepted, "the shutdown")


def test_a_drain_keeps_pinging_offers_no_places_and_ends_in_shutdown(sidecar, start_server, start_bots, short_rounds):
    sidecar.start()
    server = start_server(*short_rounds, "--round-seconds", 600, "--drain-seconds", 600, env=sidecar.environment)
    start_bots(server, 3)
    wait_until(lambda: sidecar.counter == {"count": 3, "capacity": 16}, "three players, and no fill bot")
    wait_until(lambda: server.status()["rooms"][0]["phase"] == "playing", "the round")
    server.process.terminate()
    server.wait_for_log("draining")
    pings = sidecar.accepted.count("/health")
    wait_until(lambda: sidecar.counter == {"count": 3, "capacity": 3}, "no free places")
    wait_until(lambda: sidecar.game_server.labels.get(CLOSED) == "true", "the label")
    assert not sidecar.allocate()
    wait_until(lambda: sidecar.accepted.count("/health") > pings, "another ping")
    assert "/shutdown" not in sidecar.accepted
    assert server.stop() == 0
    wait_until(lambda: "/shutdown" in sidecar.accepted, "the shutdown")
    assert sidecar.accepted.count("/ready") == 1


def test_a_hung_sidecar_holds_up_neither_play_nor_the_exit(sidecar, start_server, start_bots):
    sidecar.awake.clear()
    sidecar.start()
    server = start_server(env=sidecar.environment)
    start_bots(server, 1)
    server.wait_for_players(1)
    assert server.stop() == 0
    assert server.log("Agones call failed", path="/shutdown")


def test_a_partys_places_stay_counted_while_it_arrives(sidecar, start_server, start_bots):
    sidecar.start()
    server = start_server("--max-players", 7, env=sidecar.environment)
    wait_until(lambda: sidecar.counter["capacity"] == 7 and sidecar.allocate(), "an allocation")
    start_bots(server, 1)
    server.wait_for_players(1)
    wait_for_a_whole_pass(sidecar)
    assert sidecar.counter == {"count": 4, "capacity": 7}
    assert not sidecar.allocate()


def test_a_ready_server_that_someone_joins_allocates_itself(sidecar, start_server, start_bots):
    sidecar.failures = {"/allocate": 1}
    sidecar.start()
    server = start_server(env=sidecar.environment)
    wait_until(lambda: sidecar.game_server.state == "Ready", "ready")
    wait_for_a_whole_pass(sidecar)
    assert sidecar.game_server.state == "Ready" and sidecar.failures == {"/allocate": 1}
    start_bots(server, 1)
    wait_until(lambda: sidecar.game_server.state == "Allocated", "the server to leave the pool")
    assert sidecar.counter["count"] == 1


def test_guests_are_sent_to_the_nodes_address_and_port(sidecar, start_server):
    sidecar.start()
    server = start_server(env=sidecar.environment)
    wait_until(lambda: "scrump://127.0.0.9:7123/" in server.admin("invite"), "the node's address in the invite")


def test_a_correction_keeps_an_allocation_that_it_crosses(sidecar, start_server, start_bots):
    sidecar.start()
    server = start_server(env=sidecar.environment)
    wait_until(lambda: sidecar.counter["capacity"] == 16 and "/ready" in sidecar.accepted, "ready and the counter")
    sidecar.before["PATCH", COUNTER] = sidecar.game_server.allocate
    start_bots(server, 1)
    wait_until(lambda: sidecar.game_server.annotations, "the allocation")
    wait_for_a_whole_pass(sidecar)
    assert sidecar.counter["count"] == 1 + 4


def test_an_idle_server_exits_only_once_agones_has_closed_it(sidecar, start_server, start_bots):
    sidecar.failures = {LABEL: 1}
    sidecar.start()
    server = start_server("--idle-exit-seconds", 1, env=sidecar.environment)
    start_bots(server, 1, seconds=1)
    assert server.wait() == 0
    assert server.log("stopping", cause="idle")
    assert sidecar.game_server.labels[CLOSED] == "true"


def test_an_allocation_at_the_last_moment_puts_off_the_idle_exit(sidecar, start_server, start_bots):
    sidecar.before["PUT", LABEL] = sidecar.game_server.allocate
    sidecar.start()
    server = start_server("--idle-exit-seconds", 1, env=sidecar.environment)
    start_bots(server, 1, seconds=1)
    wait_until(lambda: sidecar.game_server.labels.get(CLOSED) == "false", "the server to open again")
    assert sidecar.counter["count"] >= 4
    assert server.admin("health") == "ok\n"


def test_a_server_whose_party_never_comes_frees_the_places_and_exits(sidecar, start_server):
    sidecar.start()
    server = start_server("--idle-exit-seconds", 1, env=sidecar.environment)
    wait_until(sidecar.allocate, "an allocation")
    assert server.wait() == 0
    assert server.log("stopping", cause="idle")
    assert sidecar.counter["count"] == 0
