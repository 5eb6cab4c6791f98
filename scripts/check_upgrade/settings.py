"""Every server setting and tuning key, each away from its default: in a file, as a flag and as a variable."""
import json
import re
import tomllib
from pathlib import Path
from typing import Any

from . import help_text
from .compare import changed_values
from .programs import Programs, last_words
from .server import serve
from .upgrade import Upgrade

SAMPLES = {"TEXT": "Old orchard", "IP": "127.0.0.2", "MAP": ["frost", "clearing"], "FOLDER": "kept-here"}


def in_force(programs: Programs, *flags: object) -> dict[str, Any]:
    """All but the password, which is never shown."""
    text = programs.run("scrump-server", *flags, "--print-config")
    return tomllib.loads(re.sub(r"(?m)^password\b.*", "", text))


def other_value(form: str, default: Any) -> Any:
    if isinstance(default, bool):
        return not default
    if isinstance(default, int):
        return default + 1
    return next((choice for choice in help_text.choices(form) if choice != default), None) or SAMPLES[form]


def every_setting(old: Programs) -> dict[str, Any]:
    defaults = in_force(old)
    forms = help_text.flags(old.run("scrump-server", "--help").partition("Settings:")[2])
    keys = {flag: flag.removeprefix("--").replace("-", "_") for flag in forms}
    return {key: other_value(forms[flag], defaults.get(key)) for flag, key in keys.items()}


def every_tuning_key(old: Programs) -> dict[str, float]:
    maxima = dict(re.findall(r"\| `(\w+)` \| \S+ \| \S+ to ([\d.]+)", old.run("scrump-tool", "tuning")))
    tuning = {}
    for key, default in in_force(old)["tuning"].items():
        most = float(maxima[key])
        tuning[key] = default + 1 if default + 1 <= most else (default + most) / 2
    return tuning


def write_config(file: Path, settings: dict[str, Any], tuning: dict[str, float]) -> None:
    def lines(table: dict[str, Any]) -> str:
        return "".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items())
    file.parent.mkdir()
    file.write_text(f"{lines(settings)}[tuning]\n{lines(tuning)}")


def as_flags(settings: dict[str, Any]) -> list[object]:
    flags: list[object] = []
    for key, value in settings.items():
        flag = "--" + key.replace("_", "-")
        for item in value if isinstance(value, list) else [value]:
            flags += [flag] if item is True else [flag, item]
    return flags


def as_variables(settings: dict[str, Any]) -> dict[str, str]:
    return {f"SCRUMP_{key.upper()}": ",".join(value) if isinstance(value, list) else str(value)
            for key, value in settings.items()}


def check_way(upgrade: Upgrade, way: str, settings: dict[str, Any], flags: list[object],
              variables: dict[str, str]) -> None:
    old = upgrade.old.with_variables(variables)
    new = upgrade.new.with_variables(variables)
    changes = changed_values(in_force(old, *flags), in_force(new, *flags), "settings")
    upgrade.checklist.expect_none(f"{way}: the same settings are in force", changes)

    visit = [f"{settings['bind']}:{settings['port']}", "--count", 1, "--seconds", 0.2, "--quiet"]
    with serve(new, *flags):
        without = upgrade.new.attempt("scrump-bots", *visit)
        given = upgrade.new.attempt("scrump-bots", *visit, "--password", settings["password"])
    holds = (without.returncode, given.returncode) == (1, 0)
    outcome = f"without it: {last_words(without.stdout)}; with it: {last_words(given.stdout + given.stderr)}"
    upgrade.checklist.expect(f"{way}: the server runs, and needs its password", holds, outcome)


def check(upgrade: Upgrade) -> None:
    settings = every_setting(upgrade.old)
    tuning = every_tuning_key(upgrade.old)
    config = upgrade.home / "etc/server.toml"
    write_config(config, settings, tuning)
    check_way(upgrade, f"a file of {len(settings)} settings and {len(tuning)} tuning keys", settings,
              ["--config", config], {})
    check_way(upgrade, "SCRUMP_CONFIG", settings, [], {"SCRUMP_CONFIG": str(config)})
    check_way(upgrade, "every flag", settings, as_flags(settings), {})
    check_way(upgrade, "every variable", settings, [], as_variables(settings))

    saved = upgrade.home / "saved.toml"
    saved.write_text(upgrade.old.run("scrump-server", "--print-config"))
    changes = changed_values(in_force(upgrade.old), in_force(upgrade.new, "--config", saved), "settings")
    upgrade.checklist.expect_none("a file saved from --print-config gives the same settings", changes)
