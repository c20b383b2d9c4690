import itertools
import random

import numpy
import pygame
import pytest

import jib2d
from jib2d import Pane, Pose, View
from jib2d.pygame import (
    Camera,
    Canvas,
    Group,
    Layer,
    Touch,
    apply,
    blit,
    draw_debug,
    draw_split,
    repeats,
    split_screen,
)

SIZE = (200, 150)
AREA = (0, 0, *SIZE)
BACK = (10, 20, 30)
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


@pytest.fixture
def screen():
    surface = pygame.display.set_mode(SIZE)
    surface.fill(BACK)
    return surface


def pixels(surface):
    return pygame.surfarray.array3d(surface)


def color_at(surface, point):
    return tuple(surface.get_at((int(point[0]), int(point[1]))))[:3]


def sprite(rect, color=RED, image_size=None):
    made = pygame.sprite.Sprite()
    made.rect = rect
    made.image = pygame.Surface(image_size or rect[2:])
    made.image.fill(color)
    return made


def test_apply_rounds_alike_on_both_sides_of_zero():
    camera = Camera(SIZE, "locked")
    camera.update((100.7, 75.2), 0)
    assert camera.apply(pygame.Rect(0, 0, 16, 16)) == pygame.Rect(-1, 0, 16, 16)
    assert camera.apply(pygame.Rect(16, 0, 16, 16)) == pygame.Rect(15, 0, 16, 16)


def test_the_group_draws_what_pygames_own_does(screen):
    rng = random.Random(1)
    sprites = [
        sprite(
            pygame.Rect(rng.randint(-400, 100), rng.randint(-400, 100), 4, 4),
            [rng.randrange(256) for _ in "rgb"],
            image_size=(rng.randint(1, 40), rng.randint(1, 40)),
        )
        for _ in range(900)
    ]
    wanted = screen.copy()
    Group(sprites).draw(screen, View(Pose((-150, -125)), Pane(AREA)))
    for each in sprites:
        each.rect.move_ip(250, 200)
    pygame.sprite.OrderedUpdates(sprites).draw(wanted)
    assert numpy.array_equal(pixels(screen), pixels(wanted))


def test_the_group_culls_sorts_and_is_a_pygame_group(screen):
    front, back = sprite(pygame.Rect(0, 5, 9, 9), RED), sprite(pygame.Rect(0, 0, 9, 9), BLUE)
    group, view = (
        Group(front, back, sprite(pygame.Rect(-9, 0, 9, 9))),
        View(Pose((100, 75)), Pane(AREA)),
    )
    assert group.copy().visible(view) == [front, back]
    for order, color in (None, BLUE), (lambda each: each.rect.bottom, RED):
        group.draw(screen, view, order)
        assert color_at(screen, (4, 7)) == color
    front.kill()
    assert group.visible(view) == [back]


def test_a_rect_of_floats_behind_a_property(screen):
    """As pygame-ce's sprites and FRect are."""

    class Floating(pygame.sprite.Sprite):
        image = sprite((0, 0, 1, 1)).image
        rect = property(lambda self: (10.6, 20.4, 1.0, 1.0))

    Group(Floating()).draw(screen, View(Pose((100, 75)), Pane(AREA)))
    assert color_at(screen, (11, 20)) == RED


@pytest.mark.parametrize("rect", [None, "ab", (1,)])
def test_a_broken_sprite_raises(screen, rect):
    with pytest.raises((TypeError, IndexError)):
        Group(sprite(rect, image_size=(1, 1))).draw(screen, View(Pose((0, 0)), Pane(AREA)))
    assert screen.get_clip() == AREA


def quarters():
    """One sprite over the world's (-1020, -1020) to (-980, -980), with a colour in each corner."""
    made = sprite(pygame.Rect(-1020, -1020, 40, 40))
    for color, corner in (GREEN, (20, 0)), (BLUE, (0, 20)), (WHITE, (20, 20)):
        made.image.fill(color, (*corner, 20, 20))
    return made


def on_a_canvas(smooth):
    def draw(screen, view, thing):
        with Canvas(smooth).drawing(screen, view) as (surface, unzoomed):
            surface.blit(thing.image, apply(unzoomed, thing.rect))

    return draw


WAYS = {
    "group": lambda screen, view, thing: Group(thing).draw(screen, view),
    "blit": lambda screen, view, thing: blit(screen, view, thing.image, thing.rect),
    "crisp": on_a_canvas(False),
    "smooth": on_a_canvas(True),
}


@pytest.mark.parametrize("draw", WAYS.values(), ids=WAYS)
@pytest.mark.parametrize("y_up", [False, True])
@pytest.mark.parametrize(
    ("zoom", "rotation"), [(1, 0), (0.6, 0), (2.3, 0), (30, 0), (1, 180), (1.5, 30), (7, -100)]
)
def test_each_pixel_shows_the_world_under_it(screen, draw, y_up, zoom, rotation):
    pane = pygame.Rect(20, 10, 160, 120)
    view = View(Pose((-999.7, -1000.4), zoom, rotation), Pane(pane), y_up)
    draw(screen, view, quarters())
    blur = 2.5 / zoom + 1.1 * (draw is WAYS["smooth"])
    seen = set()
    for x, y in itertools.product(range(0, 200, 3), range(0, 150, 3)):
        dx, dy = numpy.add(view.screen_to_world((x + 0.5, y + 0.5)), 1000)
        if min(abs(abs(d) - edge) for d in (dx, dy) for edge in (0, 20)) < blur:
            continue
        covered = pane.collidepoint(x, y) and max(abs(dx), abs(dy)) < 20
        wanted = (
            [[RED, GREEN], [BLUE, WHITE]][int((dy > 0) != y_up)][int(dx > 0)] if covered else BACK
        )
        assert color_at(screen, (x, y)) == pytest.approx(wanted, abs=8), (x, y)
        seen.add(wanted)
    assert len(seen) == 5


def test_the_canvas_reuses_its_surface_and_forgets_the_last_frame(screen):
    canvas, parents = Canvas(), []
    for zoom in 1.5, 1.6, 1.4:
        with canvas.drawing(screen, View(Pose((0, 0), zoom), Pane(AREA))) as (surface, _):
            assert surface.get_at((5, 5)).a == 0
            surface.fill(RED)
            parents.append(surface.get_parent())
    assert parents[0] is parents[1] is parents[2]
    assert (pixels(screen) == RED).all()


def test_the_canvas_stays_small_when_far_out(screen):
    view = View(Pose((0, 0), 1 / 1000), Pane((0, 0, 200, 20)))
    with Canvas().drawing(screen, view) as (surface, unzoomed):
        assert surface.get_width() < 4100
        pygame.draw.rect(surface, RED, apply(unzoomed, (50_000, -5000, 9000, 9000)))
    assert color_at(screen, (154, 10)) == RED and color_at(screen, (147, 10)) == BACK


@pytest.mark.parametrize("zoom", [1, 0.37, 2.71])
def test_a_layer_leaves_no_gap(screen, zoom):
    layer = Layer(sprite((0, 0, 33, 21)).image, 0.3, repeat_y=True)
    layer.draw(screen, View(Pose((-12345.678, 987.65), zoom), Pane(AREA)))
    assert (pixels(screen) == RED).all()


def test_a_layer_moves_by_its_factor(screen):
    layer = Layer(
        sprite((0, 0, 1, 1)).image, (0.25, 0), position=(0, 5), repeat_x=False, origin=(0, 0)
    )
    layer.draw(screen, View(Pose((200, 999)), Pane(AREA)))
    assert numpy.argwhere((pixels(screen) == RED).all(2)).tolist() == [[50, 80]]


@pytest.mark.parametrize(("zoom", "damping"), [(1, 0), (2, 0), (0.5, 1)])
def test_a_layer_starts_at_the_screens_corner_as_the_world_does(screen, zoom, damping):
    sky = Layer(sprite((0, 0, 10, 10)).image, 0.1, repeat_x=False, zoom_damping=damping)
    sky.draw(screen, View(Pose((100 / zoom, 75 / zoom), zoom), Pane(AREA)))
    painted, side = numpy.argwhere((pixels(screen) == RED).all(2)), 10 if damping else 10 * zoom
    assert (painted.min(0).tolist(), len(painted)) == ([0, 0], side**2)


def test_the_camera_has_what_tutorials_use():
    camera, player = Camera(SIZE, "locked"), sprite(pygame.Rect(500, 300, 20, 10))
    camera.zoom = 2
    camera.update(player, 0)
    assert (camera.position, camera.zoom) == (pygame.Vector2(510, 305), 2)
    assert camera.apply(player) == camera.apply(player.rect) == pygame.Rect(80, 65, 40, 20)
    assert camera.apply(pygame.Vector2(511.3, 305)) == (103, 75)
    assert camera.screen_to_world(camera.world_to_screen((1, 2))) == (1, 2)
    camera.update_scene(Group(player, sprite(pygame.Rect(520, 300, 20, 10))), 1)
    assert camera.position.x == 520
    assert camera.get_rig()["lead"]["distance"] is None


def test_split_screen_keeps_each_in_its_pane(screen):
    cameras = [Camera(SIZE, "locked"), Camera(SIZE, "locked")]
    split_screen(screen.get_rect(), cameras, gap=4)
    world = Group(sprite(pygame.Rect(0, 0, 400, 400)), sprite(pygame.Rect(900, 0, 400, 400), BLUE))
    for camera, x in zip(cameras, (200, 1100), strict=True):
        camera.update((x, 200), 0)
        world.draw(screen, camera.view)
    row = [color_at(screen, (x, 75)) for x in range(200)]
    assert row == [RED] * 98 + [BACK] * 4 + [BLUE] * 98


def test_the_overlay_outlines_the_window_and_a_vast_level(screen):
    camera = jib2d.Camera(SIZE, {"window": {"min": -40, "max": 40}, "leash": {"radius": 70}})
    camera.update((0, 0), 0)
    camera.set_rotation(0)
    rail = jib2d.Level(rails=[jib2d.Rail([(-1e12, -1e12), (1e12, 1e12)], region=(5, 5, 9, 9))])
    draw_debug(screen, camera, rail)
    assert BACK not in [color_at(screen, at) for at in [(60, 90), (170, 75)]]
    assert any(color_at(screen, (x, 20)) != BACK for x in (44, 45, 46))
    assert color_at(screen, (70, 90)) == BACK


@pytest.mark.parametrize("divider", ["turning", "upright", "level"])
@pytest.mark.parametrize("far", [(10, 5), (900, 0), (-700, 500), (100, -900)])
def test_a_merging_split_is_drawn_as_it_is_picked(screen, divider, far):
    first, second = Camera(SIZE, "locked"), Camera(SIZE, "locked")
    first.update((0, 0), 0)
    second.update(far, 0)
    split = first.split(second, divider)
    assert split.merged == (far == (10, 5))
    assert len(split.shapes(1)) == len(split.second.points)

    def draw(surface, view):
        surface.fill(RED if view.position == split.first.view.position else GREEN)

    draw_split(screen, split, draw, WHITE)
    seen = set()
    for point in itertools.product(range(SIZE[0]), range(5, SIZE[1] - 1, 7)):
        seen.add(color_at(screen, point))
        assert color_at(screen, point) in (WHITE, (RED, GREEN)[split.pick(point).index])
    assert seen == ({RED} if split.merged else {RED, GREEN, WHITE})
    assert screen.get_clip() == screen.get_rect()


def test_a_sprite_gives_its_heading_if_that_is_a_number():
    camera, car = Camera(SIZE, {"rotation.follow": "heading"}), sprite(pygame.Rect(0, 0, 8, 8))
    car.heading = 0
    camera.update(car, 0.1)
    assert camera.view.rotation % 360 == 270
    car.heading = pygame.Vector2(0, 1)
    camera.update(car, 0.1)
    assert camera.view.rotation % 360 == 270
    car.heading = 10.0
    camera.update(car, 0.1, heading=-90)
    assert camera.view.rotation % 360 == pytest.approx(0)


def test_sprites_show_across_the_seam(screen):
    camera = Camera(SIZE, "locked")
    camera.set_wrap((1000, 0))
    camera.update((990, 0), 0)
    sprites = Group(sprite(pygame.Rect(20, 0, 8, 8)), sprite(pygame.Rect(996, 20, 8, 8), GREEN))
    for view in repeats(camera.view, (1000, 0)):
        sprites.draw(screen, view)
    assert [color_at(screen, at) for at in [(129, 75), (130, 75), (113, 95)]] == [BACK, RED, GREEN]


def test_fingers_pinch_drag_and_let_go(screen):
    camera = Camera(SIZE, "strategy")
    touch = Touch(camera, turns=True)

    def frame(*events):
        for kind, finger, x, y in events:
            touch.handle(pygame.event.Event(kind, finger_id=finger, x=x / 200, y=y / 150))
        camera.update(None, 1 / 60)

    frame((pygame.FINGERDOWN, 7, 50, 50), (pygame.FINGERDOWN, 9, 100, 50))
    held = [*camera.screen_to_world((50, 50)), *camera.screen_to_world((100, 50))]
    frame((pygame.FINGERMOTION, 7, 40, 60), (pygame.FINGERMOTION, 9, 110, 80))
    now = [*camera.screen_to_world((40, 60)), *camera.screen_to_world((110, 80))]
    assert now == pytest.approx(held)
    frame((pygame.FINGERUP, 9, 110, 80))
    for x in range(45, 100, 5):
        frame((pygame.FINGERMOTION, 7, x, 60))
    assert camera.screen_to_world((95, 60)) == pytest.approx(held[:2])
    frame((pygame.FINGERUP, 7, 95, 60))
    frame()
    assert camera.world_to_screen(held[:2])[0] > 98
