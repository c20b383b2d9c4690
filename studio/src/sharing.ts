// A rig on its way out, as code or a link, and on its way in from a link.
import { find, make, part, setPressed } from "./dom";
import { rigs } from "./host";
import { complain, describe, tell } from "./notice";
import { snippets } from "./snippets";
import { adopt, configure, sceneNamed, USUAL_VIEW, work } from "./work";

const sheet = find("sheet", HTMLDialogElement);
const text = find("snippet", HTMLTextAreaElement);
const languages = part("languages");
let language = Object.keys(snippets)[0];

const current = () => work.slots[work.editing].rig;

function showCode(chosen: string): void {
  language = chosen;
  text.value = snippets[language](current(), work.view ?? USUAL_VIEW);
  languages.hidden = false;
  for (const tab of languages.children) setPressed(tab, tab.textContent === language);
  if (!sheet.open) sheet.showModal();
}

/** Where the browser withholds its clipboard, the text is shown selected. */
async function copy(what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text.value);
    sheet.close();
    tell(`Copied ${what}.`);
  } catch {
    if (!sheet.open) sheet.showModal();
    text.select();
  }
}

function share(): void {
  const link = new URL(location.href);
  link.hash = new URLSearchParams({
    scene: work.scene,
    rig: current().replace(/\s/g, ""),
  }).toString();
  text.value = link.href;
  languages.hidden = true;
  void copy("a link to this rig");
}

function readLink(fields: URLSearchParams): void {
  const [scene, json] = [fields.get("scene"), fields.get("rig")];
  if (json === null && scene === null) throw new Error("link: it names no rig or scene");
  if (scene !== null && !sceneNamed(scene))
    throw new Error(`link: no scene is named "${scene.slice(0, 40)}"`);
  const rig = json === null ? null : rigs.read(new TextEncoder().encode(json), "link");
  if (rig) adopt({ name: "shared rig", base: rig, rig });
  if (scene) configure({ scene });
  if (rig) tell("Opened the link's rig. Undo brings back the one before.");
}

/** The link is then taken out of the address, so that a reload keeps later edits. */
function followLink(): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (location.hash === "") return;
  history.replaceState(null, "", location.pathname + location.search);
  try {
    readLink(fields);
  } catch (error) {
    complain(`${describe(error)}\nYour rig is unchanged.`);
  }
}

export function startSharing(): void {
  for (const name of Object.keys(snippets))
    languages.append(make("button", { onclick: () => showCode(name) }, name));
  part("code").onclick = () => showCode(language);
  part("share").onclick = share;
  part("copy").onclick = (event) => {
    event.preventDefault();
    void copy(languages.hidden ? "the link" : `the rig as ${language}`);
  };
  addEventListener("hashchange", followLink);
  followLink();
}
