"""What the characters share: a frame, three facings, and poses for those who walk on two legs."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import TypeVar

import numpy as np

from art.canvas import Canvas, Spot, toward
from art.palette import CREAM, GOLD, WHITE
from art.sheet import Sheet

FEET = (36, 48)
AnyPose = TypeVar("AnyPose")


class Facing(Enum):
    """The value ends the names of tags and drawings."""
    RIGHT = ""
    DOWN = "_down"
    UP = "_up"


def frame() -> Canvas:
    return Canvas(72, 72, FEET)


def character_sheet(name: str, draw: Callable[[AnyPose, Facing], Canvas],
                    animations: dict[str, tuple[Sequence[AnyPose], int | Sequence[int]]]) -> Sheet:
    sheet = Sheet(name, FEET)
    for facing in Facing:
        for tag, (poses, milliseconds) in animations.items():
            sheet.add(tag + facing.value, [draw(pose, facing) for pose in poses], milliseconds)
    return sheet


@dataclass(frozen=True)
class Pose:
    """Seen from the side, facing right. Hands are measured from the shoulder, and feet from the ground."""
    lean: int = 0
    crouch: int = 0
    nod: int = 0
    hands: tuple[Spot, Spot] = ((-1, 4), (1, 4))  # Near, then far.
    feet: tuple[Spot, Spot] = ((-2, 0), (2, 0))
    eyes: str = ""
    tail: float = 150
    tool: float | None = None  # The angle of what the near hand holds.
    sweep: tuple[float, float] | None = None  # The angles between which a blow leaves a trail.


def stride(phase: float, reach: float, lift: float) -> Spot:
    """A foot `phase` of the way through its cycle: back along the ground, then forward through the air."""
    angle = phase * math.tau
    return round(reach * math.cos(angle)), -round(max(0, -math.sin(angle) - .3 * math.cos(angle)) * lift)


def limb_end(spot: Spot, facing: Facing, side: float) -> Spot:
    """Where a hand or foot appears. Seen end on it is `side` from the middle, and reach is foreshortened."""
    if facing is Facing.RIGHT:
        return spot
    return side, spot[1] + round(spot[0] * (.3 if facing is Facing.DOWN else -.3))


def aimed(degrees: float, facing: Facing) -> float:
    return degrees + {Facing.RIGHT: 0, Facing.DOWN: -90, Facing.UP: 90}[facing]


def paint_sweep(canvas: Canvas, centre: Spot, radius: float, sweep: tuple[float, float], facing: Facing) -> None:
    """A crescent that is thickest near its leading end."""
    x, y = canvas.x + .5 - centre[0], centre[1] - canvas.y - .5
    start, end = sweep
    along = (aimed(start, facing) - np.degrees(np.arctan2(y, x))) % 360 / (start - end)
    depth = radius - np.hypot(x, y)
    thickness = (start - end) / 400 * radius * np.sin(np.clip(along, 0, 1) ** 1.8 * 2.7) + .6
    trail = (along <= 1) & (depth >= 0) & (depth < thickness)
    canvas.paint(trail, GOLD[2]).paint(trail & (depth < thickness * .7), CREAM).paint(trail & (depth < 2), WHITE)


def curve(start: Spot, degrees: float, bend: float, step: float, count: int) -> list[Spot]:
    path = [start]
    for index in range(count):
        path.append(toward(path[-1], degrees + bend * index, step))
    return path
