"""Finds what today's output lacks. It may always hold more."""
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any, Iterator


def changed_values(old: Any, new: Any, path: str) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from changed_values(value, new[key], f"{path}.{key}") if key in new else [f"{path}.{key} is gone"]
    elif isinstance(old, list) and isinstance(new, list):
        if len(old) != len(new):
            yield f"{path} had {len(old)} items and has {len(new)}"
            return
        for index, (was, now) in enumerate(zip(old, new)):
            yield from changed_values(was, now, f"{path}[{index}]")
    elif old != new:
        yield f"{path} was {old!r} and is {new!r}"


def fields(value: Any, path: str) -> set[str]:
    """Each field's path and type, such as `status.rooms[].map (text)`."""
    if isinstance(value, dict):
        return {field for key, item in value.items() for field in fields(item, f"{path}.{key}")}
    if isinstance(value, list):
        return {f"{path} (list)"} | {field for item in value for field in fields(item, f"{path}[]")}
    kind = {bool: "boolean", int: "number", float: "number", str: "text"}.get(type(value))
    return {f"{path} ({kind})"} if kind else set()


def gone(old: set[str], new: set[str]) -> list[str]:
    if not old:
        return ["the release gave nothing to compare"]
    return [f"{name} is gone" for name in sorted(old - new)]


def first_columns(row: sqlite3.Row) -> tuple[object, ...]:
    return tuple(row)[:2]


def database_rows(file: Path) -> dict[str, list[dict[str, Any]]]:
    """Each table's rows, in the order of its first two columns."""
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as database:
        database.row_factory = sqlite3.Row
        tables = [row["name"] for row in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {table: [dict(row) for row in sorted(database.execute(f'SELECT * FROM "{table}"'), key=first_columns)]
                for table in tables}
