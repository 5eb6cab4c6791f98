"""A real scrump-directory on loopback. It takes the same flags as a server, and has the same log and admin command."""
import json

from running_server import Server


class Directory(Server):
    name = "scrump-directory"

    def listed(self):
        return json.loads(self.get("/servers")[1])["servers"]

    def ask(self, command):
        return json.loads(self.admin(command, "--json"))
