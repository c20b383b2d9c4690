// Undo and redo.

/** Stands for one drag or one held key. Edits with the same one are undone together. */
export type Gesture = object;

/** Earlier and undone states, the nearest last. */
export interface History<State> {
  past: State[];
  future: State[];
}

const MOST_UNDOS = 50;

const lastGestures = new WeakMap<object, Gesture | undefined>();

/** Call before a change, with the state that it replaces. */
export function remember<State>(history: History<State>, old: State, gesture?: Gesture): void {
  if (!gesture || gesture !== lastGestures.get(history))
    history.past = [...history.past, old].slice(-MOST_UNDOS);
  history.future = [];
  lastGestures.set(history, gesture);
}

/** The nearest state that way, if there is one. `now` takes its place on the other side. */
export function travel<State>(
  history: History<State>,
  way: keyof History<State>,
  now: State,
): State | undefined {
  const state = history[way].pop();
  if (state !== undefined) history[way === "past" ? "future" : "past"].push(now);
  lastGestures.delete(history);
  return state;
}
