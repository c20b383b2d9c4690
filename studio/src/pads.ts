// Gamepads, and the stick and buttons on a touch screen.
import { part } from "./dom";
import { input, type Pair } from "./host";

const DEAD_ZONE = 0.2;
const [SOUTH, WEST, UP, DOWN, LEFT, RIGHT] = [0, 2, 12, 13, 14, 15]; // in the standard mapping

const touch = { move: [0, 0] as Pair, jump: false, dash: false };

function live(tilt: number): number {
  return (Math.sign(tilt) * Math.max(0, Math.abs(tilt) - DEAD_ZONE)) / (1 - DEAD_ZONE);
}

function read(pad: Gamepad | undefined): typeof touch {
  const held = (index: number) => pad?.buttons.at(index)?.pressed ?? false;
  const axis = (index: number, less: number, more: number) =>
    live(pad?.axes.at(index) ?? 0) + Number(held(more)) - Number(held(less));
  return { move: [axis(0, LEFT, RIGHT), axis(1, UP, DOWN)], jump: held(SOUTH), dash: held(WEST) };
}

export function pollPads(): void {
  // Some browsers have no gamepads on a page that is not served securely.
  const pads = "getGamepads" in navigator ? navigator.getGamepads().filter((pad) => !!pad) : [];
  const [first, second] = [read(pads.at(0)), read(pads.at(1))];
  const move: Pair = [first.move[0] + touch.move[0], first.move[1] + touch.move[1]];
  input.pad(0, move, first.jump || touch.jump, first.dash || touch.dash);
  input.pad(1, second.move, second.jump, second.dash);
}

/** Calls `follow` while a pointer is down on the element, then once with null. */
function track(element: HTMLElement, follow: (event: PointerEvent | null) => void): void {
  element.onpointerdown = (event) => {
    element.setPointerCapture(event.pointerId);
    follow(event);
  };
  element.onpointermove = (event) => {
    if (element.hasPointerCapture(event.pointerId)) follow(event);
  };
  element.onlostpointercapture = () => follow(null);
}

function tilt(event: PointerEvent | null): void {
  const stick = part("stick");
  const { x, y, width } = stick.getBoundingClientRect();
  const offset = event
    ? [event.clientX - x, event.clientY - y].map((at) => at - width / 2)
    : [0, 0];
  const reach = Math.max(width / 3, Math.hypot(...offset));
  touch.move = offset.map((part) => live(part / reach)) as Pair;
  stick.style.setProperty("--tilt", offset.map((part) => `${(part / reach) * 60}%`).join(" "));
}

export function startPads(): void {
  track(part("stick"), tilt);
  track(part("jump"), (event) => (touch.jump = event !== null));
  track(part("dash"), (event) => (touch.dash = event !== null));
}
