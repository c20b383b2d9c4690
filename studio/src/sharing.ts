// A rig on its way out, as code or a link, and on its way in from a link.
import { find, make, part, setPressed } from "./dom";
import { explain } from "./faults";
import { readLink, writeLink } from "./link";
import { complain, tell } from "./notice";
import { snippets } from "./snippets";
import { adoptLink, editedSlot, USUAL_VIEW, watch, work } from "./work";

const sheet = find("sheet", HTMLDialogElement);
const text = find("snippet", HTMLTextAreaElement);
const languages = part("languages");
let language = Object.keys(snippets)[0];

/** The sheet holds the link while its languages are hidden, and code otherwise. */
function fill(): void {
  const { rig } = editedSlot();
  text.value = languages.hidden
    ? new URL(`#${writeLink(rig, work)}`, location.href).href
    : snippets[language](rig, work.view ?? USUAL_VIEW);
  for (const tab of languages.children) setPressed(tab, tab.textContent === language);
}

function showCode(chosen: string): void {
  language = chosen;
  languages.hidden = false;
  part("by-hand").hidden = true;
  fill();
  if (!sheet.open) sheet.showModal();
}

/** Where the browser withholds its clipboard, the text is shown selected. */
async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(text.value);
    sheet.close();
    tell(`Copied ${languages.hidden ? "a link to this rig" : `the rig as ${language}`}.`);
  } catch {
    part("by-hand").hidden = false;
    if (!sheet.open) sheet.showModal();
    text.focus();
    text.select();
  }
}

function share(): void {
  languages.hidden = true;
  fill();
  void copy();
}

/** The link is then taken out of the address, so that a reload keeps later edits. */
function followLink(): void {
  const hash = location.hash.slice(1);
  if (hash === "") return;
  history.replaceState(null, "", location.pathname + location.search);
  try {
    const { rig, settings } = readLink(hash);
    adoptLink(rig ? { name: "shared rig", base: rig, rig } : editedSlot(), settings);
    if (rig) tell("Opened the link's rig. Undo brings back your rig and settings.");
  } catch (error) {
    complain(`${explain(error)}\nYour rig is unchanged.`);
  }
}

export function startSharing(): void {
  for (const name of Object.keys(snippets))
    languages.append(make("button", { onclick: () => showCode(name) }, name));
  part("code").onclick = () => showCode(language);
  part("share").onclick = share;
  part("copy").onclick = (event) => {
    event.preventDefault();
    void copy();
  };
  watch(() => sheet.open && fill());
  addEventListener("hashchange", followLink);
  followLink();
}
