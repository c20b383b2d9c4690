"""Quarry: reach the crystal. It loads a Tiled level, records the run, and follows a rig file.

    python quarry.py [FOLDER]

It needs jib2d-maps. Arrows run and jump, and Tab shows what the camera is doing. Save hero.json, in
FOLDER or here, to change the camera as you play; the run is in run.csv beside it.
"""

import json
import math
import sys
from pathlib import Path
from xml.etree import ElementTree

import pygame
from pygame import Rect, Surface, Vector2

import jib2d
from jib2d.pygame import Camera, Canvas, Group, Layer, draw_debug

LEVELS = Path(__file__).resolve().parents[3] / "levels"
WINDOW, TILE = (640, 480), 32
RUN, JUMP, GRAVITY = 260, 720, 1800  # pixels and seconds
SKY, COAT = "#bfe3f5", "#ef5b5b"


class Tile(pygame.sprite.Sprite):
    def __init__(self, sheet: Surface, number: int, column: int, row: int) -> None:
        super().__init__()
        down, across = divmod(number - 1, sheet.get_width() // TILE)
        self.image = sheet.subsurface(across * TILE, down * TILE, TILE, TILE)
        self.rect = Rect(column * TILE, row * TILE, TILE, TILE)


def read_tiles(path: Path) -> dict[str, list[Tile]]:
    """Jib reads what the camera needs. The tiles are the game's, here or through pytmx."""
    sheet = pygame.image.load(LEVELS / "tiles.png").convert_alpha()
    return {
        layer.attrib["name"]: [
            Tile(sheet, int(cell), column, row)
            for row, line in enumerate(layer.findtext("data", "").split())
            for column, cell in enumerate(line.rstrip(",").split(","))
            if cell != "0"
        ]
        for layer in ElementTree.parse(path).iter("layer")
    }


class Hero(pygame.sprite.Sprite):
    def __init__(self, start: jib2d.Point) -> None:
        super().__init__()
        self.image = Surface((22, 30))
        self.image.fill(COAT)
        self.rect = self.image.get_rect(center=start)
        self.position, self.fall, self.grounded = Vector2(start), 0.0, False

    def step(self, run: int, jump: bool, solids: list[Rect], dt: float) -> None:
        self.fall = -JUMP if jump and self.grounded else min(self.fall + GRAVITY * dt, 900)
        self.move(0, run * RUN * dt, solids)
        stopped = self.move(1, self.fall * dt, solids)
        below = self.rect.move(0, 1).collidelist(solids) >= 0
        self.grounded, self.fall = below and self.fall >= 0, 0 if stopped else self.fall

    def move(self, axis: int, distance: float, solids: list[Rect]) -> bool:
        """Says whether a tile stopped it."""
        self.position[axis] += distance
        self.place()
        if (hit := self.rect.collidelist(solids)) < 0:
            return False
        reach = math.copysign((TILE + self.rect.size[axis]) / 2, distance)
        self.position[axis] = solids[hit].center[axis] - reach
        self.place()
        return True

    def place(self) -> None:
        self.rect.center = math.floor(self.position.x + 0.5), math.floor(self.position.y + 0.5)


class Game:
    def __init__(self, folder: Path) -> None:
        if not (folder / "hero.json").exists():
            (folder / "hero.json").write_text(json.dumps(jib2d.make_rig("platformer"), indent=2))
        self.rig = jib2d.RigWatch(folder / "hero.json")
        self.map = jib2d.load_map(LEVELS / "quarry.tmx")
        self.camera = Camera(WINDOW, self.rig.rig, self.map.bounds)
        self.camera.record(folder / "run.csv")

        tiles = read_tiles(LEVELS / "quarry.tmx")
        self.solids = [tile.rect for tile in tiles["solid"]]
        self.hero = Hero(self.map.start or (0, 0))
        self.sprites = Group(*tiles.values(), self.hero)
        self.hills = [
            Layer(pygame.image.load(LEVELS / name).convert_alpha(), factor, (0, top))
            for name, factor, top in (("far.png", 0.2, 150), ("near.png", 0.5, 330))
        ]
        self.canvas, self.font = Canvas(), pygame.font.Font(None, 48)
        self.won = False

    def update(self, run: int, jump: bool, dt: float) -> None:
        hero = self.hero
        hero.step(run, jump, self.solids, dt)
        crystal = self.map.level.cues[0].position
        if not self.won and hero.position.distance_to((crystal[0], crystal[1])) < 64:
            self.won = True
            self.camera.add_trauma(0.7)
        self.rig.tune(self.camera)
        self.camera.update(
            hero.position, dt, facing=run, grounded=hero.grounded, level=self.map.level
        )

    def draw(self, screen: Surface, debug: bool = False) -> None:
        screen.fill(SKY)
        for layer in self.hills:
            layer.draw(screen, self.camera.view)
        with self.canvas.drawing(screen, self.camera.view) as (surface, view):
            self.sprites.draw(surface, view)
        if debug:
            draw_debug(screen, self.camera, self.map.level)
        if self.won:
            screen.blit(self.font.render(" You found it! ", True, "black", "white"), (200, 40))


def main() -> None:
    pygame.init()
    pygame.display.set_caption("Quarry")
    screen = pygame.display.set_mode(WINDOW)
    game, clock = Game(Path(*sys.argv[1:2])), pygame.time.Clock()
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        keys = pygame.key.get_pressed()
        dt = min(clock.tick(120) / 1000, 1 / 30)
        game.update(keys[pygame.K_RIGHT] - keys[pygame.K_LEFT], keys[pygame.K_UP], dt)
        game.draw(screen, keys[pygame.K_TAB])
        pygame.display.flip()


if __name__ == "__main__":
    main()
