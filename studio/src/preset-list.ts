// The presets as a list's options, with those for games first.
import { make } from "./dom";
import { presets } from "./host";

export function presetGroups(): HTMLOptGroupElement[] {
  const group = (label: string, forGames: boolean) =>
    make(
      "optgroup",
      { label },
      ...presets
        .filter((preset) => preset.forGames === forGames)
        .map(({ name, help }) => make("option", { title: help }, name)),
    );
  return [group("For games", true), group("Building blocks", false)];
}
