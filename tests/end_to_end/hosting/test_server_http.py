"""The HTTP routes, and clients that misbehave."""
import contextlib
import os
import socket
import subprocess

import pytest

from running_server import PATIENCE, wait_until


def connect(server):
    return socket.create_connection(("127.0.0.1", server.http_port), timeout=PATIENCE)


def exchange(server, request):
    """All that the server says to `request` before it hangs up."""
    answer = b""
    with connect(server) as client, contextlib.suppress(ConnectionError):
        client.sendall(request)
        while chunk := client.recv(65536):
            answer += chunk
    return answer


def test_routes_describe_the_game_and_publish_no_address(start_server, start_bots):
    server = start_server("--name", '<b>"Orchard"</b>', "--rooms", 2)
    start_bots(server, 2)
    status = wait_until(lambda: (status := server.status())["players"] == 2 and status, "both players")
    assert (status["name"], status["capacity"], status["fill_bots"]) == ('<b>"Orchard"</b>', 32, 2)
    assert [len(room["players"]) for room in status["rooms"]] == [4, 0]
    for path in ("/healthz", "/readyz", "/metrics", "/status?fresh=1", "/leaderboard"):
        code, text = server.get(path)
        assert code == 200 and "127.0.0.1" not in text


def test_metrics_count_play_and_junk_and_satisfy_promtool(start_server, start_bots):
    server = start_server()
    start_bots(server, 2)
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as stranger:
        stranger.sendto(b"\x00junk", ("127.0.0.1", server.port))
    rising = ["scrump_players", "scrump_ticks_total", "scrump_sent_bytes_total", "scrump_received_bytes_total",
              "scrump_inputs_total", "scrump_tick_duration_seconds_count", "scrump_round_trip_seconds_count",
              'scrump_dropped_datagrams_total{reason="malformed"}', "process_resident_memory_bytes"]
    for name in rising:
        wait_until(lambda: server.metrics()[name] > 0, name)
    check = subprocess.run(["promtool", "check", "metrics"], input=server.get("/metrics")[1], capture_output=True,
                           text=True)
    assert check.returncode == 0, check.stdout + check.stderr


@pytest.mark.parametrize("request_bytes, status", [
    (b"POST /status HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}", b"405"),
    (b"GET /../server.key HTTP/1.1\r\n\r\n", b"404"),
    (b"GET /status HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n", b"400"),
    (b"\x16\x03\x01\xff\r\n\r\n", b"400"),
    (b"GET /healthz HTTP/1.0\r\n\r\n", b"200"),
])
def test_an_odd_request_gets_the_right_status(start_server, request_bytes, status):
    assert exchange(start_server(), request_bytes).split()[1] == status


def test_head_gets_no_body(start_server):
    assert exchange(start_server(), b"HEAD /status HTTP/1.1\r\n\r\n").endswith(b"\r\n\r\n")


def test_stalled_and_endless_clients_hold_up_neither_a_probe_nor_the_game(start_server, start_bots):
    server = start_server()
    start_bots(server, 1)
    server.wait_for_players(1)
    with contextlib.ExitStack() as stack:
        for _ in range(300):
            stack.enter_context(connect(server)).sendall(b"GET /metrics HTTP/1.1\r\nX-Slow: ")
        assert b"200 OK" not in exchange(server, b"GET /status HTTP/1.1\r\nX-Long: " + b"a" * 1_000_000 + b"\r\n\r\n")
        ticks = server.metrics()["scrump_ticks_total"]
        assert len(os.listdir(f"/proc/{server.process.pid}/fd")) < 128
        wait_until(lambda: server.metrics()["scrump_ticks_total"] > ticks + 30, "more ticks")
        assert server.get("/healthz")[0] == 200
        assert server.stop() == 0
