"""The server beside a stand-in for the Agones sidecar."""
import pytest

from running_server import wait_until
from stand_in_sidecar import COUNTER, Sidecar


@pytest.fixture
def sidecar():
    stand_in = Sidecar()
    yield stand_in
    stand_in.close()
    assert stand_in.violations == []


def test_a_late_and_failing_sidecar_learns_everything_in_the_end(sidecar, start_server):
    sidecar.failures = {"/ready": 2, "/health": 1, COUNTER: 2}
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
