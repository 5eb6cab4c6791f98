"""The variables in the released docs that are not settings."""
import re
import socket

from .compare import changed_values
from .programs import PATIENCE_SECONDS
from .server import serve
from .settings import as_variables, every_setting, in_force
from .upgrade import Upgrade


def check_data_home(upgrade: Upgrade) -> None:
    moved = {"XDG_DATA_HOME": str(upgrade.home / "elsewhere")}
    old = in_force(upgrade.old.with_variables(moved))["data_dir"]
    new = in_force(upgrade.new.with_variables(moved))["data_dir"]
    upgrade.checklist.expect_none("XDG_DATA_HOME moves the data folder", changed_values(old, new, "data_dir"))


def check_agones(upgrade: Upgrade) -> None:
    with socket.create_server(("127.0.0.1", 0)) as sidecar:
        sidecar.settimeout(PATIENCE_SECONDS)
        with serve(upgrade.new.with_variables({"AGONES_SDK_HTTP_PORT": str(sidecar.getsockname()[1])})):
            with sidecar.accept()[0] as call:
                call.settimeout(PATIENCE_SECONDS)
                request = call.recv(100).decode()
    holds = request.startswith(("POST /ready", "POST /health"))
    upgrade.checklist.expect("AGONES_SDK_HTTP_PORT makes the server call its sidecar", holds, repr(request))


CHECKS = {"XDG_DATA_HOME": check_data_home, "AGONES_SDK_HTTP_PORT": check_agones}


def check(upgrade: Upgrade) -> None:
    for check_variable in CHECKS.values():
        check_variable(upgrade)
    documented = set(re.findall(r"\b(?:SCRUMP|XDG|AGONES)_[A-Z_]+", upgrade.released_docs()))
    checked = {*CHECKS, "SCRUMP_CONFIG", *as_variables(every_setting(upgrade.old))}
    upgrade.checklist.expect_none(f"each of the {len(documented)} variables in the docs has a check",
                                  [f"{name} has none" for name in sorted(documented - checked)])
