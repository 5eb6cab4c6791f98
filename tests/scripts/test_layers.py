"""The lint's rules on what may include what, each broken once in a tree of three folders."""
import subprocess
import sys
from pathlib import Path

import pytest

CHECK = Path(__file__).parents[2] / "scripts/lib/layers.py"
CLEAN = {
    "shared/platform/clock.cpp": "#include <unistd.h>\n",
    "shared/platform/clock.hpp": "",
    "shared/net/link.cpp": '#include "shared/net/link.hpp"\n#include "shared/platform/clock.hpp"\n',
    "shared/net/link.hpp": "#include <sodium.h>\n",
    "server/room.cpp": '#include "shared/net/link.hpp"\n',
    "server/room.hpp": "",
}


def check(root, changes):
    for name, text in (CLEAN | changes).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
        (root / name).with_name("CMakeLists.txt").touch()
    (root / "targets.txt").write_text(f"platform|{root}/shared/platform|clock.cpp||\n"
                                      f"net|{root}/shared/net|link.cpp||platform\n"
                                      f"server|{root}/server|room.cpp||net\n")
    return subprocess.run([sys.executable, CHECK, root / "targets.txt", root], capture_output=True, text=True)


def test_a_tree_that_keeps_the_rules_passes(tmp_path):
    result = check(tmp_path, {})
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


@pytest.mark.parametrize("changes, fault", [
    ({"server/room.cpp": '#include "shared/platform/clock.hpp"'}, "clock.hpp, which server does not link"),
    ({"shared/net/link.hpp": '#include "shared/platform/clock.hpp"'}, "clock.hpp, which server does not link"),
    ({"shared/platform/clock.hpp": '#include "server/room.hpp"'}, "room.hpp, which platform does not link"),
    ({"shared/net/link.cpp": '#include "server/room.hpp"'}, "these folders include each other"),
    ({"server/room.hpp": "#include <sys/socket.h>"}, "server/room.hpp: uses sys/socket.h"),
    ({"server/room.hpp": "#ifdef _WIN32"}, "server/room.hpp: uses _WIN32"),
    ({"server/room.hpp": 'auto file = "/proc/stat";'}, 'server/room.hpp: uses "/proc/'),
    ({f"server/view{n}.hpp": "sf::Image image;" for n in range(16)}, "16 files use SFML"),
])
def test_a_broken_rule_fails_and_is_named(tmp_path, changes, fault):
    result = check(tmp_path, changes)
    assert result.returncode == 1
    assert fault in result.stdout
