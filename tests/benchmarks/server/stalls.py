"""What the machine itself does to a core, to tell its late ticks from the server's."""
import os
import threading
import time
from pathlib import Path

TICK_SECONDS = 1 / 60


def stolen_ms(cpu):
    """How long the hypervisor has kept this core from running."""
    line = next(line for line in Path("/proc/stat").read_text().splitlines() if line.startswith(f"cpu{cpu} "))
    return int(line.split()[8]) * 1000 / os.sysconf("SC_CLK_TCK")


def empty_loop_late_percent(cpu, seconds):
    """Ticks on this core for that long with no work to do, and counts late ticks as the server does."""
    late = []

    def tick():
        os.sched_setaffinity(0, {int(cpu)})  # On Linux this pins the calling thread alone.
        began = time.monotonic()
        for number in range(round(seconds / TICK_SECONDS)):
            due = began + number * TICK_SECONDS
            time.sleep(max(due - time.monotonic(), 0))
            late.append(time.monotonic() > due + TICK_SECONDS)

    thread = threading.Thread(target=tick)
    thread.start()
    thread.join()
    return 100 * sum(late) / len(late)
