"""Gathers the sheets of everything that is not a character."""

from functools import partial

from art import backdrop, plants, props, terrain
from art.canvas import Canvas
from art.fruit import cashew
from art.sheet import Sheet
from art.theme import Theme


def theme_sheet(theme: Theme) -> Sheet:
    sheet = Sheet(theme.name)
    for tiles in (terrain.ground, terrain.deep_ground, terrain.hedge, terrain.deep_hedge, terrain.meadow, terrain.path):
        sheet.add(tiles.__name__, terrain.every_corner(partial(tiles, theme)))
    sheet.add("floor", [Canvas(8, 8, fill=theme.floor[1])])
    sheet.add("meadow_floor", [Canvas(8, 8, fill=theme.floor[2])])
    sheet.add("platform", [props.platform(theme, joins) for joins in range(4)])
    sheet.add("fence", [props.fence(theme, joins) for joins in range(8)])
    sheet.add("hideout", [props.hideout(theme)])
    for shape, tag in enumerate(("tree", "other_tree")):
        sheet.add(tag, [plants.tree(theme, shape, step / 6) for step in range(6)], 260)
    for decor in (plants.ledge_decor, plants.large_decor, plants.floor_decor, plants.hanging_decor,
                  plants.buried_decor):
        sheet.add(decor.__name__, decor(theme))
    sheet.add("drifting", plants.drifting(theme), 180)
    sheet.add("cloud", [backdrop.cloud(theme, seed) for seed in range(4)])
    for layer in (backdrop.sky, backdrop.sun, backdrop.mountains, backdrop.hills, backdrop.woods):
        sheet.add(layer.__name__, [layer(theme)])
    return sheet


def props_sheet() -> Sheet:
    sheet = Sheet("props")
    for tiles in (terrain.pond, terrain.mire, terrain.ice_crust, terrain.mud_crust):
        sheet.add(tiles.__name__, terrain.every_corner(tiles))
    sheet.add("basket", [props.basket(flutter) for flutter in range(6)], 110)
    sheet.add("crop", [plants.crop(count) for count in range(1, 6)])
    sheet.add("stick", [props.stick(lift) for lift in (0, 1, 2, 1)], (260, 130, 260, 130))
    sheet.add("loose_fruit", [cashew()])
    sheet.add("stilt", [props.stilt()])
    sheet.add("small_shadow", [props.shadow(4, 2)])
    sheet.add("shadow", [props.shadow(8, 3)])
    sheet.add("wide_shadow", [props.shadow(26, 8)])
    return sheet
