// Finding keys by their names, their help, and the words that other cameras and designers use.
import type { Param } from "./keys.js";

// For a key, or for each key of a group.
const OTHER_WORDS: Record<string, string | undefined> = {
  lead: "look ahead, anticipate, predict, forward",
  window: "dead zone, drag margin, slack",
  ease: "smoothing, damping, lerp, lag",
  leash: "off screen, out of sight, max distance",
  safe_zone: "off screen, out of sight, keep visible, falling",
  scroll: "auto scroll",
  confine: "bounds, limits, clamp",
  shake: "screen shake, rumble",
  "lead.fall": "falling, look down",
  "leash.box": "falling",
  "window.platform_snap": "jumping, landing",
  "rotation.follow": "vehicle, car, racing, heading, rotate",
  "zoom.at_speed": "vehicle, car, racing, pull out",
  "zoom.full_speed": "vehicle, car, racing",
  "manual.friction": "inertia, momentum, fling, kinetic, touch",
  "shake.sway": "handheld, breathing, noise",
  "ease.max_speed": "speed limit",
  pixel_snap: "pixel perfect, jitter, shimmer, round",
};

/** A word matches with or without its space: "deadzone" finds "dead zone". */
export function matches({ key, help }: Param, query: string): boolean {
  const text = [key, help, OTHER_WORDS[key], OTHER_WORDS[key.split(".")[0]]].join().toLowerCase();
  const words = query.toLowerCase().split(/[\s-]+/);
  const joined = text.split(/[\s_-]+/).map((word, at, all) => word + (all[at + 1] ?? ""));
  return words.every((word) => text.includes(word) || joined.some((two) => two.includes(word)));
}
