"""`scrump-tool check-map`, as a map maker or a script runs it."""

import json
import os
import subprocess
from pathlib import Path

FARM = Path("tests/fuzz/maps/seeds/fuzz_tiled_reader/form-tmx-csv")


def check_map(*arguments):
    tool = Path(os.environ["SCRUMP_TEST_BIN"]) / "scrump-tool"
    return subprocess.run([tool, "check-map", *arguments], capture_output=True, text=True, timeout=120)


def test_json_gives_the_view_the_size_and_every_object():
    result = check_map(FARM, "--json")
    assert (result.returncode, result.stderr) == (0, "")
    report = json.loads(result.stdout)
    assert [report[key] for key in ("view", "width", "height", "solid_tiles")] == ["side", 12, 7, 24]
    assert [(item["class"], item["x"], item["y"]) for item in report["objects"]] == [
        ("spawn", 24, 96), ("spawn", 160, 80), ("basket", 40.5, 96), ("tree", 88, 48), ("stick", 72, 48),
        ("hideout", 136, 96), ("dog", 64, 96), ("keeper", 128, 96), ("surface", 48, 96), ("wind", 16, 16),
    ]


def test_a_bundled_map_is_checked_by_name():
    result = check_map("grove")
    assert result.returncode == 0
    assert result.stdout.startswith("grove: top-down view")


def test_a_warning_leaves_the_json_whole_and_the_status_zero(tmp_path):
    path = tmp_path / "bare.tmx"
    path.write_text(FARM.read_text().replace('type="basket"', ""))
    result = check_map(path, "--json")
    assert result.returncode == 0
    assert "no basket" in result.stderr
    assert "no basket" in json.loads(result.stdout)["warnings"][0]


def test_a_refusal_names_the_file_and_the_cause_with_status_two(tmp_path):
    path = tmp_path / "slanted.tmx"
    path.write_text(FARM.read_text().replace("orthogonal", "isometric"))
    result = check_map(path, "--json")
    assert (result.returncode, result.stdout) == (2, "")
    assert str(path) in result.stderr and "isometric" in result.stderr
