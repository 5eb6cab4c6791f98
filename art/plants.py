"""Trees, bushes and whatever else grows or lies about."""

import math
from collections.abc import Sequence
from random import Random

from art.canvas import Canvas, Spot, drawings, rim
from art.fruit import cashew
from art.palette import GREY, LEAF, WOOD, Ramp
from art.texture import clump, speckle
from art.theme import Theme

Bough = tuple[float, float, float]  # x, y and radius.

CROWNS: tuple[tuple[Bough, ...], ...] = (
    ((-1, -51, 14), (16, -44, 12), (-17, -43, 13), (-24, -31, 9), (24, -32, 9), (9, -35, 11), (-8, -34, 10)),
    ((7, -52, 13), (-11, -49, 13), (21, -38, 12), (-22, -35, 11), (-5, -36, 12), (12, -32, 9)),
)
FRUIT_SPOTS: tuple[Spot, ...] = ((-15, -19), (16, -20), (1, -33), (-17, -35), (18, -37))


def foliage(canvas: Canvas, boughs: Sequence[Bough], ramp: Ramp, seed: int, breeze: float = 0) -> Canvas:
    """Each bough is a ball of tufts. `breeze` is a phase from 0 to 1 that ruffles them."""
    random, crown = Random(seed), canvas.blank()
    grain = (speckle(canvas, seed, 2) - .5) * .5
    top, bottom = min(y - radius for _, y, radius in boughs), max(y + radius for _, y, radius in boughs)
    for x, y, radius in boughs:
        crown.paint(crown.oval((x, y + 1), radius, radius * .82), ramp[1])
        count = round(radius * radius / 9)
        offsets = [(math.cos(index * 2.4) * math.sqrt(index / count), math.sin(index * 2.4) * math.sqrt(index / count))
                   for index in range(count)]
        for across, down in sorted(offsets, key=lambda offset: offset[1]):
            ruffle = round(.62 * math.sin(breeze * math.tau + x * .12 + y * .1 + across))
            centre = (round(x + across * (radius - 2)) + ruffle, round(y + down * (radius - 3) * .9))
            mask, light = clump(crown, centre, random.uniform(3.4, 4.8), random.random())
            height = (bottom - centre[1]) / (bottom - top)
            crown.tones(mask, (2.1 + height * 1.9 - down * 1.1 - across * .45 + light * .8 + grain).clip(1), ramp)
    crown.outline(ramp[0])
    return canvas.stamp(crown, -canvas.origin[0], -canvas.origin[1])


def tree(theme: Theme, shape: int, breeze: float) -> Canvas:
    canvas, bend = Canvas.standing(76, 70), (1, -1)[shape]
    wood = canvas.stroke([(0, 0), (bend, -7), (-bend, -14)], 9, 6) | canvas.stroke([(-7, 0), (0, -3), (7, 0)], 3)
    for limb in ([(-bend, -13), (-8, -20), (-16, -27)], [(-bend, -12), (7, -19), (15, -28)], [(-bend, -14), (1, -30)]):
        wood |= canvas.stroke(limb, 5, 3)
    bark = 3.3 - rim(wood, 2, 1) + rim(wood, -1, 0) - (speckle(canvas, shape, 1, 4) > .8) - (canvas.y < -18)
    canvas.tones(wood, bark, WOOD).outline(WOOD[0])
    return foliage(canvas, CROWNS[shape], theme.crown, shape, breeze)


def crop(count: int) -> Canvas:
    canvas = Canvas.standing(76, 70)
    for index, spot in enumerate(FRUIT_SPOTS[:count]):
        canvas.stand(cashew(index), *spot)
    return canvas


def _bush(theme: Theme, seed: int) -> Canvas:
    boughs = (((1, -8, 8), (-8, -3, 7), (9, -3, 6)), ((-3, -5, 7), (5, -2, 6)))[seed % 2]
    canvas = foliage(Canvas.standing(36, 20), boughs, theme.hedge, seed)
    return canvas.recoloured({theme.hedge[0]: theme.hedge[1]})


def _tuft(ramp: Ramp, seed: int, height: int) -> Canvas:
    random, canvas = Random(seed), Canvas.standing(16, 12)
    for index, x in enumerate((-3, 3, -1, 1)):
        tall = random.uniform(.5, 1) * height
        blade = canvas.stroke([(x + .5, 0), (x * 1.15 + .5, -tall * .6), (x * 1.7 + .5, -tall)], 1.6, .9)
        canvas.paint(blade, ramp[index // 2]).paint(blade & (canvas.y < 2 - tall), ramp[index // 2 + 1])
    return canvas


def _rock(theme: Theme, size: float) -> Canvas:
    canvas = Canvas.standing(20, 12)
    for x, radius in ((-1, size), (size * .8, size * .55)):
        mask = canvas.oval((x, -1), radius, radius * .95)
        canvas.solid(mask, GREY[:3], GREY[0]).paint(mask & canvas.oval((x - 1, -radius), radius * .6, 2), GREY[2])
    return canvas.paint(rim(canvas.painted, 0, -2), theme.turf[3]) if theme.snowy else canvas


def _paling(theme: Theme) -> Canvas:
    canvas = Canvas.standing(30, 14)
    canvas.solid(canvas.box(-14, -9, 28, 2) | canvas.box(-14, -5, 28, 2), (WOOD[2], WOOD[3], WOOD[3]))
    for x, height in ((-11, 12), (-1, 13), (9, 11)):
        post = canvas.box(x, -height, 3, height)
        canvas.solid(post, WOOD[3:]).paint(rim(post, 1, 0), WOOD[3])
    return canvas.paint(rim(canvas.painted, 0, -1) & (canvas.y < -6), theme.turf[3]) if theme.snowy else canvas


def _flowers(theme: Theme) -> list[Canvas]:
    flowers = [drawings("things")[name] for name in theme.flowers]
    return [flower.outlined(theme.turf[0]).cropped(0, 0, 13, 15) if flower.width > 5 else flower for flower in flowers]


def ledge_decor(theme: Theme) -> list[Canvas]:
    """Stands on the ground in side view. Frames are picked evenly, so the common ones are given more often."""
    grass = WOOD[3:] if theme.snowy else theme.turf[1:4]
    return [_tuft(grass, seed, 4 + seed % 6) for seed in range(9)] + _flowers(theme) + [_rock(theme, 4)]


def large_decor(theme: Theme) -> list[Canvas]:
    snowmen = [drawings("things")["snowman"].outlined(theme.turf[0]).cropped(0, 0, 13, 15)] if theme.snowy else []
    return [_bush(theme, seed) for seed in range(4)] + [_paling(theme), _rock(theme, 6.5)] + snowmen


def _bed(flower: Canvas) -> Canvas:
    canvas = Canvas.standing(18, 16)
    for x, y in ((1, -5), (-5, -2), (5, 0)):
        canvas.stand(flower, x, y)
    return canvas


def floor_decor(theme: Theme) -> list[Canvas]:
    dark = (theme.floor[0], theme.floor[0], theme.turf[1])
    light = (theme.turf[1], theme.floor[0], theme.turf[3])
    tufts = [_tuft(light if seed % 3 == 0 else dark, seed, 3 + seed % 5) for seed in range(24)]
    flowers = _flowers(theme)
    return tufts + flowers + [_bed(flower) for flower in flowers if flower.width < 6] * 2 + [_rock(theme, 3)]


def hanging_decor(theme: Theme) -> list[Canvas]:
    """Vines, roots or icicles, with their tops at the top of a frame two tiles tall."""
    frames = []
    for seed in range(4):
        random, canvas = Random(seed), Canvas(16, 32)
        for x in random.sample((3, 7, 12), 2):
            length = random.randint(6, 22)
            if theme.snowy:
                icicle = canvas.stroke([(x, 0), (x, length * .6)], 3.6, .8)
                canvas.paint(icicle, theme.turf[1]).paint(rim(icicle, -1, 0), theme.turf[3])
                continue
            ramp = theme.hedge[1:] if seed else WOOD[1:]
            stem = [(x + .5 + round(math.sin(y * .5 + x)), float(y)) for y in range(0, length, 2)]
            canvas.paint(canvas.stroke(stem, 1.2), ramp[0])
            for index, (stem_x, y) in enumerate(stem[1::2] if seed else []):
                canvas.solid(canvas.oval((stem_x + (1.5, -1.5)[index % 2], y + .5), 1.7, 1.4), ramp[1:4])
        frames.append(canvas)
    return frames


def buried_decor(theme: Theme) -> list[Canvas]:
    frames = [drawings("things")[name].recoloured(zip(GREY[1:], theme.earth[2:])) for name in ("bone", "fossil", "gem")]
    for size in (2, 3, 3, 4, 5, 2.5, 3.5):
        canvas = Canvas.standing(14, 10)
        stone = canvas.oval((0, -5), size, size * .7)
        frames.append(canvas.solid(stone, (theme.earth[0], theme.earth[2], theme.earth[3])))
    return frames


def drifting(theme: Theme) -> list[Canvas]:
    """A snowflake, or a leaf that turns as it falls."""
    if theme.snowy:
        return [Canvas(2, 2, fill=theme.turf[4])]
    return [drawings("things")[f"leaf_{turn}"].recoloured(zip(LEAF, theme.hedge)) for turn in range(1, 5)]
