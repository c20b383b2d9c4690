// Two fingers on the canvas. A lone one is the cursor, unless it is left over from a pinch.
import { input, type Pair } from "./host";

export function takePinches(canvas: HTMLElement, pointOf: (event: PointerEvent) => Pair): void {
  const fingers = new Map<number, Pair>();
  let pinched = false;

  function report(event: PointerEvent): void {
    if (event.pointerType !== "touch") return;
    if (event.type === "pointerup" || event.type === "pointercancel")
      fingers.delete(event.pointerId);
    else fingers.set(event.pointerId, pointOf(event));
    if (pinched || fingers.size > 1) input.touch([...fingers.values()]);
    pinched = fingers.size > (pinched ? 0 : 1);
  }

  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const)
    canvas.addEventListener(type, report);
}
