"""The guns that can be bought: steel and polymer. Each points along x."""

from models.gun_parts import (barrel, bipod, butt, cartridge, foregrip, grip, handguard, magazine, post_sight,
                              precision_stock, receiver, reflex_sight, scope, stock, torch)
from models.machining import (BLUED, BRASS, BRIGHT, EARTH, OLIVE, OXIDE, POLYMER, RUBBER, SOOT, STEEL, block, louvres,
                              marking, moved, pipe, plate, rail, ribbed, screws, scuffs, slots, spaced, strut, wire)
from studio.space import spline

BIPOD_HEIGHT = 0.2


def rifle() -> None:
    receiver("31-0447")
    grip(OLIVE)
    stock(OLIVE)
    handguard((140, 410), OLIVE)
    barrel(560)
    with moved((88, 0, -66)):
        magazine()
    scope((-60, 110), 20)
    post_sight(390)
    foregrip(300)


def carbine() -> None:
    receiver("31-2210")
    grip(EARTH)
    stock(EARTH, -300)
    handguard((140, 300), EARTH)
    barrel(375)
    with moved((88, 0, -66)):
        magazine(EARTH)
    reflex_sight(50)
    post_sight(282)
    post_sight(-56)
    torch(205)


def marksman_rifle() -> None:
    receiver("31-0032")
    grip(POLYMER)
    precision_stock(EARTH)
    handguard((140, 470), EARTH)
    barrel(700, 11)
    pipe((620, 790), 20, STEEL)
    ribbed((630, 680), 22, 7, BLUED)
    with moved((88, 0, -66)):
        magazine(STEEL, 60)
    scope((-120, 230), 30)
    bipod(430, -200)


def machine_gun() -> None:
    plate([(-110, -45), (230, -45), (230, 20), (-110, 20)], 52, STEEL, 3)
    plate([(-70, 21), (170, 21), (170, 40), (150, 50), (-40, 50), (-70, 36)], 58, BLUED, 4)
    rail((-36, 146), 50)
    post_sight(-16, 59)
    block((-90, 50), (-14, -6), 53, SOOT, 0)
    block((10, 30), (-20, 0), 96, POLYMER, 5)
    block((76, 156), (2, 21), 53, SOOT, 0)
    screws([(x, z) for x in (-98, -60, 60, 180, 216) for z in (-35, 10)], 52)
    marking("31-0908", (-10, -26, 6), 9)
    scuffs((-106, 226), (-40, 16), 52, 60)
    grip(POLYMER)
    plate([(-110, 16), (-190, 6), (-240, 20), (-340, 20), (-336, -108), (-290, -104), (-250, -62), (-110, -42)], 42,
          OLIVE, 8)
    slots((-316, -236), (-46, -6), 4, 42, lean=8, share=0.35)
    butt(-356)
    block((230, 400), (-56, -14), 56, OLIVE, 8)
    slots((246, 392), (-46, -24), 9, 56, share=0.3)
    block((230, 470), (14, 22), 40, STEEL, 3)
    louvres((230, 470), (-16, 16), 10, 42, STEEL, 0)
    pipe((390, 540), 10, STEEL, -28)
    block((520, 545), (-40, 16), 28, BLUED, 4)
    post_sight(532, 18)
    barrel(690, 12)
    wire([(250, 0, 20), (256, 0, 60), (280, 0, 84), (310, 0, 86)], 5, BRIGHT)
    ribbed((290, 390), 13, 9, RUBBER, 86)
    bipod(490, -200, -36)
    block((56, 186), (-196, -66), 130, OLIVE, 6, 10)
    block((52, 190), (-84, -62), 136, OLIVE, 3, 10)
    belt = spline([(-22, 12), (-58, 0), (-82, -50), (-92, -120), (-118, -184), (-175, -193)], 5)
    for y, z in belt:
        with moved((74, y, z), scale=1.4):
            cartridge()
            pipe((12, 28), 5.8, BLUED, sides=12)


def shotgun_shell() -> None:
    pipe((0, 62), 10, OXIDE)
    pipe((-1, 15), 10.4, BRASS)
    pipe((-2, 0), 11.4, BRASS)


def shotgun() -> None:
    plate([(-92, -45), (160, -45), (160, 18), (-56, 18), (-92, -4)], 38, STEEL, 4)
    rail((-50, 150), 18)
    post_sight(-30, 27)
    block((76, 146), (-10, 10), 39, SOOT)
    block((80, 116), (-7, 7), 40, BRIGHT)
    screws([(-74, -16), (148, -34), (80, -34)], 38)
    scuffs((-56, 156), (-40, 13), 38, 40)
    for x in spaced((-28, 50), 4):
        with moved((x, -31, -38), (0, -90, 0)):
            shotgun_shell()
    block((-42, 64), (-16, 8), 25, POLYMER, 3, -31)
    grip(POLYMER)
    plate([(-90, -2), (-170, -10), (-200, 14), (-320, 18), (-316, -108), (-180, -60), (-86, -42)], 38, POLYMER, 8)
    plate([(-296, -16), (-206, -16), (-196, -42), (-296, -80)], 40, RUBBER, 2)
    butt(-336)
    pipe((160, 560), 12.5, BLUED)
    pipe((160, 520), 12, STEEL, -29)
    ribbed((512, 536), 15, 4, BLUED, -29)
    block((170, 440), (12, 18), 26, STEEL, 2)
    louvres((170, 440), (-8, 14), 16, 32, STEEL, 0, 7)
    ribbed((220, 410), 26, 12, EARTH, -34)
    block((150, 230), (-30, -23), 30, BRIGHT)
    block((474, 496), (-44, 16), 30, STEEL, 5)
    screws([(485, -15)], 30)
    pipe((540, 590), 16, STEEL)
    slots((548, 588), (-6, 6), 3, 32, share=0.45)
    strut((485, 0, 14), (485, 0, 30), 3, BRASS)
