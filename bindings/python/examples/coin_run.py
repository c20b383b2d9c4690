"""Coin Run: collect every coin. A small platformer that shows jib2d with pygame.

Arrows or A/D run, Space jumps, Down peeks, the wheel or Z/X zooms, C changes the camera,
Tab shows what it is doing, Esc quits.
"""

import itertools
import math

import pygame
from pygame import Rect, Surface, Vector2

import jib2d
from jib2d.pygame import Canvas, Group, Layer, draw_debug

LEVEL = """
#..............................................................................#
#..............................................................................#
#.........................................o....................................#
#........................................###...................................#
#...................................o..........o...............................#
#..................................###........###..............................#
#..............................................................................#
#.............................###...................###........................#
#..............................................................................#
#........................###.............................o.....................#
#.......................................................###..............o.....#
#.............o.....###.................................................###....#
#............###...............................................o...............#
#.............................................................###...###........#
#........###..............o.............o......................................#
#..P..o..................###.....................o.......##....................#
#################...##################...###########...#########################
#################...##################...###########...#########################
#################...##################...###########...#########################
""".split()
TILE = 32
WORLD = Rect(0, 0, len(LEVEL[0]) * TILE, len(LEVEL) * TILE)
WINDOW = (640, 480)
RUN, JUMP, GRAVITY = 260, 640, 1800  # pixels and seconds
INK = "#24493a"
TICK = 1 / 120
RIGS = ("platformer", "lookahead", "smooth-deadzone", "locked")
GRID = jib2d.Grid((TILE, TILE))


def cells_of(letter: str) -> list[jib2d.Cell]:
    return [(x, y) for y, row in enumerate(LEVEL) for x, found in enumerate(row) if found == letter]


SOLID = set(cells_of("#"))


class Thing(pygame.sprite.Sprite):
    def __init__(self, cell: jib2d.Cell, size: tuple[int, int], color: str, corner: int) -> None:
        super().__init__()
        self.image = Surface(size, pygame.SRCALPHA)
        pygame.draw.rect(self.image, color, (0, 0, *size), border_radius=corner)
        pygame.draw.rect(self.image, INK, (0, 0, *size), 1, border_radius=corner)
        self.rect = self.image.get_rect(center=GRID.cell_to_world(cell))


class Player(Thing):
    SIZE = (22, 30)

    def __init__(self) -> None:
        super().__init__(cells_of("P")[0], self.SIZE, "#ef5b5b", 6)
        self.track = jib2d.Tick()
        self.respawn()

    def respawn(self) -> None:
        self.position = Vector2(GRID.cell_to_world(cells_of("P")[0]))
        self.velocity = Vector2()
        self.grounded = False
        self.track.cut()
        self.track.push(self.position)

    def step(self, run: int, jump: bool) -> None:
        self.velocity.x = run * RUN
        self.velocity.y = -JUMP if jump and self.grounded else self.velocity.y + GRAVITY * TICK
        self.move(0)
        falling = self.velocity.y > 0
        self.grounded = self.move(1) and falling
        self.track.push(self.position)

    def move(self, axis: int) -> bool:
        """Moves along one axis, in world coordinates, and says whether a tile stopped it."""
        self.position[axis] += self.velocity[axis] * TICK
        block = GRID.block((*(self.position - Vector2(self.SIZE) / 2), *self.SIZE))
        columns, rows = (
            range(block.x, block.x + block.width),
            range(block.y, block.y + block.height),
        )
        for cell in SOLID.intersection(itertools.product(columns, rows)):
            reach = math.copysign((TILE + self.SIZE[axis]) / 2, self.velocity[axis])
            self.position[axis] = GRID.cell_to_world(cell)[axis] - reach
            self.velocity[axis] = 0
            return True
        return False


def hills(color: str, factor: float, top: int, waves: int) -> Layer:
    image = Surface((480, 420), pygame.SRCALPHA)
    ridge = [(x, 45 + 40 * math.sin(x / 480 * math.tau * waves)) for x in range(0, 481, 4)]
    pygame.draw.polygon(image, color, [*ridge, (480, 420), (0, 420)])
    return Layer(image.convert_alpha(), factor, (0, top), origin=(0, WORLD.bottom - 240))


class Game:
    def __init__(self) -> None:
        self.camera = jib2d.Camera(WINDOW, RIGS[0], bounds=WORLD)
        self.rig = 0
        self.player = Player()
        self.coins = Group(*(Thing(cell, (16, 16), "#ffd23f", 8) for cell in cells_of("o")))
        self.sprites = Group(*(Thing(cell, (TILE, TILE), "#3b6e4f", 0) for cell in SOLID))
        self.sprites.add(self.coins, self.player)
        self.layers = [hills("#a9cfe0", 0.1, 300, 1), hills("#86b8b1", 0.5, 400, 2)]
        self.canvas = Canvas()
        self.font = pygame.font.Font(None, 24)
        self.debug = False
        self.unspent = 0.0

    def handle(self, event: pygame.event.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if key == pygame.K_c:
            self.rig = (self.rig + 1) % len(RIGS)
            self.camera.set_rig(RIGS[self.rig])
        self.debug ^= key == pygame.K_TAB
        wheel = event.y if event.type == pygame.MOUSEWHEEL else 0
        if steps := wheel + (key == pygame.K_z) - (key == pygame.K_x):
            self.camera.set_zoom(max(1, min(3, self.camera.zoom_goal * 1.25**steps)))

    def update(self, dt: float) -> None:
        keys = pygame.key.get_pressed()
        run = (keys[pygame.K_RIGHT] or keys[pygame.K_d]) - (keys[pygame.K_LEFT] or keys[pygame.K_a])
        self.unspent += min(dt, 0.25)
        while self.unspent >= TICK:
            self.unspent -= TICK
            self.player.step(run, keys[pygame.K_SPACE])
        if self.player.position.y > WORLD.bottom + 200:
            self.player.respawn()
            self.camera.cut()
            self.camera.add_trauma(0.8)

        # The camera and the sprite share one position, between the last two ticks.
        x, y = self.player.track.position(self.unspent / TICK)
        self.player.rect.center = math.floor(x + 0.5), math.floor(y + 0.5)
        if pygame.sprite.spritecollide(self.player, self.coins, True):
            self.camera.kick((x, y), (0, -5))
        self.camera.peek((0, keys[pygame.K_DOWN]))
        self.camera.update((x, y), dt, facing=run, grounded=self.player.grounded)

    def draw(self, screen: Surface) -> None:
        view = self.camera.view
        screen.fill("#d3ecf7")
        for layer in self.layers:
            layer.draw(screen, view)
        with self.canvas.drawing(screen, view) as (surface, unzoomed):
            self.sprites.draw(surface, unzoomed)
        for coin in self.coins:
            if (marker := view.edge_marker(coin.rect.center, 8)).on_edge:
                pygame.draw.circle(screen, "#c98a00", marker.screen, 3)
        if self.debug:
            draw_debug(screen, self.camera)
        score = f"{len(self.coins)} coins left" if self.coins else "You have them all!"
        text = f" {score}    C: {RIGS[self.rig]}    Z/X: zoom    Tab: overlay "
        screen.blit(self.font.render(text, True, INK, "white"), (44, 12))


def main() -> None:
    pygame.init()
    pygame.display.set_caption("Coin Run")
    screen = pygame.display.set_mode(WINDOW)
    game, clock = Game(), pygame.time.Clock()
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT or getattr(event, "key", None) == pygame.K_ESCAPE:
                return
            game.handle(event)
        game.update(clock.tick(120) / 1000)
        game.draw(screen)
        pygame.display.flip()


if __name__ == "__main__":
    main()
