"""Stands in for Agones: the sidecar, as the SDK's REST specification has it, and allocations of its GameServer."""
import json
import threading
from datetime import datetime, timezone
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import yaml

COUNTER = "/v1beta1/counters/players"
LABEL = "/metadata/label"
CLOSED = "agones.dev/sdk-closed"


def manifest(name):
    return yaml.safe_load(Path(f"docker/kubernetes/{name}.yaml").read_text())


class GameServer:
    """One of fleet.yaml's servers, as the cluster stores it."""

    def __init__(self):
        fleet = manifest("fleet")
        self.state = "Scheduled"
        self.labels = {"agones.dev/fleet": fleet["metadata"]["name"]} | fleet["spec"]["template"]["metadata"]["labels"]
        self.annotations = {}
        self.counter = fleet["spec"]["template"]["spec"]["counters"]["players"]

    def allocate(self):
        """Applies allocation.yaml. False if that passes this server by."""
        allocation = manifest("allocation")["spec"]
        if not any(map(self.matches, allocation["selectors"])):
            return False
        assert allocation["counters"]["players"]["action"] == "Increment"
        self.counter["count"] += allocation["counters"]["players"]["amount"]
        self.state = "Allocated"
        self.annotations["agones.dev/last-allocated"] = datetime.now(timezone.utc).isoformat()
        return True

    def matches(self, selector):
        expressions = selector["matchExpressions"]
        assert all(each["operator"] == "NotIn" for each in expressions)
        return (selector["gameServerState"] == self.state and selector["matchLabels"].items() <= self.labels.items()
                and all(self.labels.get(each["key"]) not in each["values"] for each in expressions)
                and self.counter["capacity"] - self.counter["count"] >= selector["counters"]["players"]["minAvailable"])


class Sidecar(ThreadingHTTPServer):
    """Holds its port from the start, but refuses connections until `start`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self.server_bind()
        self.environment = {"AGONES_SDK_HTTP_PORT": self.server_port}
        self.accepted = []
        self.violations = []
        self.failures = {}  # How many more calls to each path get an error.
        self.before = {}  # For a method and path, what happens in the cluster just before the next such call.
        self.game_server = GameServer()
        self.counter = self.game_server.counter
        self.lock = threading.Lock()
        self.awake = threading.Event()  # While it is clear, calls hang.
        self.awake.set()
        self.thread = threading.Thread(target=self.serve_forever, args=[0.05])

    def start(self):
        self.server_activate()
        self.thread.start()

    def close(self):
        self.awake.set()
        if self.thread.is_alive():
            self.shutdown()
        self.server_close()

    def allocate(self):
        with self.lock:
            return self.game_server.allocate()

    def answer(self, method, path, body):
        self.before.pop((method, path), lambda: None)()
        if self.failures.get(path, 0) > 0:
            self.failures[path] -= 1
            return 500, {"code": 2, "message": "try again"}
        self.accepted.append(path)
        stored = self.game_server
        match method, path, body:
            case "GET", "/gameserver", None:
                return 200, {"object_meta": {"labels": dict(stored.labels), "annotations": dict(stored.annotations)},
                             "status": {"state": stored.state, "address": "127.0.0.9",
                                        "ports": [{"name": "game", "port": 7123}]}}
            case "GET", _, None if path == COUNTER:
                return 200, self.counter_as_json()
            case "PATCH", _, dict() if path == COUNTER:
                return self.update_counter(body)
            case "PUT", _, {"key": str(key), "value": str(value)} if path == LABEL:
                stored.labels["agones.dev/sdk-" + key] = value
            case "POST", "/ready" | "/allocate" | "/shutdown" | "/health", _ if body == {}:
                states = {"/ready": "Ready", "/allocate": "Allocated", "/shutdown": "Shutdown"}
                stored.state = states.get(path, stored.state)
            case _:
                return self.violation(404, f"{method} {path} {body}")
        return 200, {}

    def update_counter(self, body):
        if not body.keys() <= {"count", "capacity", "countDiff"} or {type(value) for value in body.values()} != {str}:
            return self.violation(400, f"64-bit numbers are strings, in known fields: {body}")
        updated = self.counter | {name: int(value) for name, value in body.items()}
        updated["count"] += updated.pop("countDiff", 0)
        if not 0 <= updated["count"] <= updated["capacity"]:
            return self.violation(400, f"out of range: {updated}")
        self.counter.update(updated)
        return 200, self.counter_as_json()

    def counter_as_json(self):
        return {"name": "players"} | {name: str(value) for name, value in self.counter.items()}

    def violation(self, status, message):
        self.violations.append(message)
        return status, {"code": 3, "message": message}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def serve(self):
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "null")
        self.server.awake.wait()
        if body is None or self.headers["Content-Type"] == "application/json":
            with self.server.lock:
                status, reply = self.server.answer(self.command, self.path, body)
        else:
            status, reply = self.server.violation(415, "the content type is not JSON")
        text = json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text)

    do_GET = do_POST = do_PATCH = do_PUT = serve
