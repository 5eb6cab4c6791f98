"""scrump-tool's trace and diagram, and the docs that it generates, as a user runs them."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

TOOL = Path(os.environ["SCRUMP_TEST_BIN"]) / "scrump-tool"
WIDTH, HEIGHT, FLOOR = 60, 12, 176


def run(*arguments):
    return subprocess.run([TOOL, *arguments], capture_output=True, encoding="utf-8", timeout=300)


def route(kind, x):
    return {"type": kind, "x": x, "y": FLOOR, "polyline": [{"x": 0, "y": 0}, {"x": -60, "y": 0}]}


@pytest.fixture
def trace(tmp_path):
    """Runs a script on a flat floor, with a keeper and a dog far to the right."""
    floor = [0] * WIDTH * (HEIGHT - 1) + [1] * WIDTH
    objects = [{"type": "spawn", "x": 100, "y": FLOOR, "point": True}, route("keeper", 940), route("dog", 700)]
    (tmp_path / "flat.tmj").write_text(json.dumps({
        "type": "map", "orientation": "orthogonal", "width": WIDTH, "height": HEIGHT, "tilewidth": 16, "tileheight": 16,
        "layers": [{"type": "tilelayer", "name": "solid", "width": WIDTH, "height": HEIGHT, "data": floor},
                   {"type": "objectgroup", "name": "things", "objects": objects}]}))

    def trace_script(script, config=""):
        (tmp_path / "inputs.txt").write_bytes(script.encode())
        (tmp_path / "config.toml").write_text(config)
        return run("trace", "--map", tmp_path / "flat.tmj", "--inputs", tmp_path / "inputs.txt",
                   "--config", tmp_path / "config.toml")

    return trace_script


def ticks(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_trace_prints_the_world_after_each_tick(trace):
    lines = ticks(trace("1\n30 right  # run\n\n"))
    assert [line["tick"] for line in lines] == list(range(1, 32))
    assert len({line["hash"] for line in lines}) == 31
    assert lines[0]["player"].items() >= {"x": 100, "y": FLOOR, "vx": 0, "vy": 0, "z": 0, "state": "idle",
                                          "action": "ready", "hearts": 3, "carried": 0}.items()
    assert (lines[-1]["player"]["vx"], lines[-1]["player"]["state"]) == (130, "run")
    assert [(npc["kind"], npc["state"], npc["facing"]) for npc in lines[0]["npcs"]] == [
        ("keeper", "patrol", "left"), ("dog", "patrol", "left")]


def test_a_button_on_consecutive_lines_stays_held(trace):
    def jumps(script):
        return sum(line["events"].count("jump") for line in ticks(trace(script)))

    assert jumps("60 jump\n60 jump") == 1
    assert jumps("60 jump\n1\n60 jump") == 2


def test_place_and_give_take_no_tick_and_leave_no_coyote_time(trace):
    (line,) = ticks(trace("give stick\nplace 600.5 100\n1 jump"))
    assert (line["player"]["x"], line["player"]["state"], line["player"]["stick"]) == (600.5, "fall", True)
    assert line["events"] == ["bark"]


def test_a_place_in_a_wall_is_moved_clear_with_a_warning(trace):
    result = trace("place 200 180\n1")
    assert ticks(result)[0]["player"]["y"] == FLOOR
    assert "in a wall" in result.stderr


def test_a_script_saved_on_windows_reads_the_same(trace):
    assert ticks(trace("\ufeff5 Right\tjump\r\n2\r\n")) == ticks(trace("5 right jump\n2"))


def test_trace_takes_its_tuning_from_a_servers_config(trace):
    assert ticks(trace("30 right", "port = 7000\n[tuning]\nrun_speed = 200"))[-1]["player"]["vx"] == 200


@pytest.mark.parametrize("script, config, message", [
    ("1\n5 jmup", "", 'inputs.txt:2: "jmup" is not one of the buttons'),
    ("-3 left", "", "inputs.txt:1: a line starts with a number of ticks"),
    ("1.5", "", "inputs.txt:1: a line starts with a number of ticks"),
    ("place 1", "", "inputs.txt:1: place takes an X and a Y"),
    ("place 1e9 nan", "", 'inputs.txt:1: "1e9" is not a position'),
    ("# old Mac\r5 jump\r", "", "inputs.txt:1: lines must end with LF or CRLF"),
    ("give sword", "", "inputs.txt:1: the only thing to give is a stick"),
    pytest.param("1 " + "left " * 1000, "", "inputs.txt:1: the line is longer", id="long line"),
    ("1", "[tuning]\ngravity = 0", "config.toml:2: gravity must be a number from 100 to 10000"),
    ("1", "gravity = 500", "config.toml:1: gravity belongs under [tuning]"),
    ("1", "[tunning]\ngravity = 500", 'did you mean "tuning"?'),
])
def test_a_bad_file_is_refused_before_any_tick(trace, script, config, message):
    result = trace(script, config)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize("arguments, message", [
    ([], "trace"),
    (["tarce"], "tarce"),
    (["diagram", "cat"], "cat"),
    (["diagram", "dog", "--format", "svg"], "svg"),
    (["trace", "--map", "clearing", "--inputs", "absent.txt"], "absent.txt: cannot be read"),
    (["trace", "--map", "clearing", "--inputs", "tests"], "tests: cannot be read"),
    (["trace", "--map", "absent.tmx", "--inputs", os.devnull], "absent.tmx"),
])
def test_bad_usage_exits_with_2_and_names_the_cause(arguments, message):
    result = run(*arguments)
    assert result.returncode == 2
    assert message in result.stderr


@pytest.mark.parametrize("machine, source, target", [
    ("movement", "fall", "wall_slide"), ("action", "ready", "throw"), ("dog", "sniff", "return"),
    ("keeper", "flee", "hide"), ("match", "playing", "results")])
def test_each_machine_is_drawn_in_both_formats(machine, source, target):
    assert f"{source} --> {target}: " in run("diagram", machine).stdout
    assert f"{source} -> {target} [label=" in run("diagram", machine, "--format", "dot").stdout


def check_docs(folder):
    command = [sys.executable, "scripts/update_docs.py", "--check", "--tool", TOOL, "--docs", folder]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)


def test_the_generated_docs_are_fresh():
    result = check_docs("docs")
    assert result.returncode == 0, result.stderr


def test_a_stale_diagram_is_noticed(tmp_path):
    page = Path(shutil.copy("docs/playing.md", tmp_path))
    page.write_text(page.read_text(encoding="utf-8").replace("chase --> sniff", "chase --> nap"), encoding="utf-8")
    assert "playing.md is stale" in check_docs(tmp_path).stderr


def test_the_tuning_pages_jump_example_prints_what_it_says(tmp_path):
    page = Path("docs/tuning.md").read_text(encoding="utf-8")
    (tmp_path / "moon.toml").write_text(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    (tmp_path / "jump.txt").write_text(re.search(r"echo '(.*)' > jump.txt", page)[1])
    map_name = re.search(r"trace --map (\w+)", page)[1]

    def top(*config):
        ticks = run("trace", "--map", map_name, "--inputs", tmp_path / "jump.txt", *config).stdout.splitlines()
        return round(min(json.loads(tick)["player"]["y"] for tick in ticks))

    promised = re.search(r"(\d+) by\sdefault, and (\d+) with", page)
    assert (top(), top("--config", tmp_path / "moon.toml")) == (int(promised[1]), int(promised[2]))
