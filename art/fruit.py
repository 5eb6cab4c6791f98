"""The cashew apple with its nut. It is drawn tilted, since upright it would pass for a toadstool."""

from art.canvas import Canvas, drawings
from art.palette import GOLD, ORANGE, RED

RIPENED = {RED[0]: ORANGE[1], RED[1]: GOLD[1], RED[2]: GOLD[2]}


def cashew(index: int = 0, drawing: str = "cashew") -> Canvas:
    """Every other one is golden, and tilts the other way."""
    fruit = drawings("things")[drawing].outlined()
    return fruit.recoloured(RIPENED).mirrored() if index % 2 else fruit
