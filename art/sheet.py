"""Writes animations as a PNG with a row for each, described in Aseprite's JSON format."""

import json
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from art.canvas import Canvas
from art.palette import CLEAR, RGB


def save_png(canvas: Canvas, path: Path) -> None:
    image = Image.frombytes("P", (canvas.width, canvas.height), canvas.pixels.tobytes())
    image.putpalette(bytes.fromhex("".join(RGB)))
    image.save(path, transparency=CLEAR, optimize=True)


class Sheet:
    def __init__(self, name: str, pivot: tuple[int, int] | None = None) -> None:
        """`pivot` is the point of each frame that is put at a thing's position; by default, the bottom middle."""
        self.name, self.pivot = name, pivot
        self.rows: dict[str, list[tuple[Canvas, int]]] = {}

    def add(self, tag: str, frames: Sequence[Canvas], milliseconds: int | Sequence[int] = 100) -> None:
        durations = [milliseconds] * len(frames) if isinstance(milliseconds, int) else milliseconds
        self.rows[tag] = list(zip(frames, durations, strict=True))

    def save(self, folder: Path) -> None:
        picture = Canvas(max(sum(frame.width for frame, _ in row) for row in self.rows.values()),
                         sum(max(frame.height for frame, _ in row) for row in self.rows.values()))
        frames: list[object] = []
        tags: list[object] = []
        top = 0
        for tag, row in self.rows.items():
            tags.append({"name": tag, "from": len(frames), "to": len(frames) + len(row) - 1, "direction": "forward"})
            left = 0
            for frame, duration in row:
                picture.stamp(frame, left, top)
                area = {"x": left, "y": top, "w": frame.width, "h": frame.height}
                frames.append({"frame": area, "duration": duration})
                left += frame.width
            top += max(frame.height for frame, _ in row)
        save_png(picture, folder / f"{self.name}.png")
        (folder / f"{self.name}.json").write_text(
            f'{{"frames":{_lines(frames)},\n"meta":{{"image":"{self.name}.png",'
            f'"size":{{"w":{picture.width},"h":{picture.height}}},\n'
            f'"frameTags":{_lines(tags)},\n"slices":{_lines(self._slices())}}}}}\n')

    def _slices(self) -> list[object]:
        if self.pivot is None:
            return []
        bounds = {"x": self.pivot[0], "y": self.pivot[1], "w": 1, "h": 1}
        return [{"name": "origin", "keys": [{"frame": 0, "bounds": bounds}]}]


def _lines(items: list[object]) -> str:
    """One item to a line, so that a change makes a short diff."""
    return "[\n" + ",\n".join(json.dumps(item, separators=(",", ":")) for item in items) + "]"
