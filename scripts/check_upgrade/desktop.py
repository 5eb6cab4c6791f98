"""The real client, on a display of its own. At the debug level, its log says what the window shows."""
import os
import subprocess
from contextlib import AbstractContextManager, contextmanager
from typing import Iterator

from .programs import PATIENCE_SECONDS, Programs, Running


@contextmanager
def virtual_display() -> Iterator[str]:
    """It listens only on an abstract socket, which belongs to the private network and leaves no file."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "640x360x24", "-noreset", "-nolisten", "tcp",
               "-nolisten", "unix"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            assert process.stdout
            yield f":{int(process.stdout.readline())}"
        finally:
            process.terminate()


def client(programs: Programs, display: str, *arguments: object) -> AbstractContextManager[Running]:
    on_display = programs.with_variables({"DISPLAY": display})
    return on_display.start("scrump", "--window", "640x360", "--fps", 10, "--log-level", "debug", *arguments)


def xdotool(display: str, *arguments: str) -> None:
    subprocess.run(["xdotool", *arguments], env=os.environ | {"DISPLAY": display}, stdout=subprocess.DEVNULL,
                   timeout=PATIENCE_SECONDS, check=True)


def focus_window(display: str) -> None:
    xdotool(display, "search", "--sync", "--onlyvisible", "--name", "^Scrump$", "windowfocus", "--sync")
