"""Stands in for the Agones sidecar: the calls that the server makes, as the SDK's REST specification has them."""
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

COUNTER = "/v1beta1/counters/players"


class Sidecar(ThreadingHTTPServer):
    """Holds its port from the start, but refuses connections until `start`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self.server_bind()
        self.environment = {"AGONES_SDK_HTTP_PORT": self.server_port}
        self.accepted = []
        self.violations = []
        self.failures = {}  # How many more calls to each path get an error.
        self.counter = {"count": 0, "capacity": 1}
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

    def answer(self, method, path, body):
        if self.failures.get(path, 0) > 0:
            self.failures[path] -= 1
            return 500, {"code": 2, "message": "try again"}
        if (method, path) == ("PATCH", COUNTER):
            return self.update_counter(body)
        if method != "POST" or path not in ("/ready", "/health", "/shutdown") or body != {}:
            return self.violation(404, f"{method} {path} {body}")
        self.accepted.append(path)
        return 200, {}

    def update_counter(self, body):
        if not body.keys() <= self.counter.keys() or not all(isinstance(value, str) for value in body.values()):
            return self.violation(400, f"64-bit numbers are strings, in known fields: {body}")
        updated = self.counter | {name: int(value) for name, value in body.items()}
        if not 0 <= updated["count"] <= updated["capacity"]:
            return self.violation(400, f"out of range: {updated}")
        self.counter = updated
        return 200, {"name": "players"} | {name: str(value) for name, value in updated.items()}

    def violation(self, status, message):
        self.violations.append(message)
        return status, {"code": 3, "message": message}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def serve(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.awake.wait()
        if self.headers["Content-Type"] == "application/json":
            status, reply = self.server.answer(self.command, self.path, body)
        else:
            status, reply = self.server.violation(415, "the content type is not JSON")
        text = json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text)

    do_POST = do_PATCH = do_PUT = serve
