// A link's fields: the rig, and the settings that decide what its camera does.
import { MAP_SCENE, rigs, sceneNamed, type Pair } from "./host";
import type { Linked } from "./slots";
import { MOST_VIEW } from "./work";

const CUT = "link: it is cut short, so ask for the whole of it";

/** The rig is last, so that a link that is cut anywhere lacks its closing brace. */
export function writeLink(rig: string, { scene, players, view }: Linked): string {
  const fields = { players: String(players), view: view?.join("x") ?? "auto", scene };
  const query = new URLSearchParams({ ...fields, rig: rig.replace(/\s/g, "") });
  if (scene === MAP_SCENE) query.delete("scene"); // the receiver lacks the map
  return query.toString();
}

function readRig(json: string): string {
  if (json.split("{").length > json.split("}").length || !json.startsWith("{"))
    throw new Error(CUT);
  try {
    JSON.parse(json);
  } catch {
    throw new Error("link: it was damaged on its way, so ask for it again");
  }
  return rigs.read(new TextEncoder().encode(json), "link");
}

function readView(text: string): Pair | null {
  if (text === "auto") return null;
  const sides = text.split("x").map(Number);
  if (sides.length === 2 && sides.every((side) => side >= 1 && side <= MOST_VIEW))
    return sides as Pair;
  throw new Error("link: its view must be like 320x180");
}

/** A link may also name a scene alone. It leaves out what it does not set. */
export function readLink(hash: string): { rig: string | null; settings: Partial<Linked> } {
  const fields = new URLSearchParams(hash);
  const [json, scene, players, view] = ["rig", "scene", "players", "view"].map((name) =>
    fields.get(name),
  );
  if (json === null && (scene === null || fields.size > 1)) throw new Error(CUT);
  const rig = json === null ? null : readRig(json);
  if (scene !== null && !sceneNamed(scene))
    throw new Error(`link: no scene is named "${scene.slice(0, 40)}"`);
  const settings: Partial<Linked> = {};
  if (scene !== null) settings.scene = scene;
  if (players !== null) settings.players = players === "2" ? 2 : 1;
  if (view !== null) settings.view = readView(view);
  return { rig, settings };
}
