import type { App } from "../model/app.ts";
import { type Direction, moveToward } from "../model/slides.ts";
import { byId, isTyping } from "./dom.ts";

const ARROWS = new Map<string, Direction>([
  ["arrowleft", "left"],
  ["arrowright", "right"],
  ["arrowup", "up"],
  ["arrowdown", "down"],
]);

/** The button that each key presses. */
const BUTTONS: Record<App["mode"], ReadonlyMap<string, string>> = {
  replay: new Map(
    Object.entries({ " ": "play", arrowleft: "back", arrowright: "forward", home: "first", end: "last" }),
  ),
  play: new Map(Object.entries({ z: "undo", y: "redo", h: "hint", f: "finish", n: "deal" })),
};

export function setUpKeyboard(app: App): void {
  /** How many tiles the next arrow slides. */
  let count = 1;
  document.addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (key === "escape" && !document.querySelector("dialog[open]")) app.cancelSearch();
    if (!isShortcut(event, key)) return;
    const direction = ARROWS.get(key);
    const button = key === "z" && event.shiftKey && app.mode === "play" ? "redo" : BUTTONS[app.mode].get(key);
    if (app.mode === "play" && direction) {
      const move = moveToward(app.timeline.board, direction, event.shiftKey ? Infinity : count);
      if (move !== undefined) app.push(move);
    } else if (button) byId(button).click();
    count = /^[1-9]$/.test(key) ? Number(key) : 1;
    if (button || (direction && app.mode === "play")) event.preventDefault();
  });
}

/** False for a key that the browser or the focused control has a use for. */
function isShortcut({ target, altKey, ctrlKey, metaKey }: KeyboardEvent, key: string): boolean {
  if (altKey || isTyping(target) || target instanceof HTMLSelectElement) return false;
  if (ctrlKey || metaKey) return key === "z" || key === "y";
  const pressable = 'button:not(.tile), summary, [type="checkbox"]';
  return !(key === " " && target instanceof Element && target.matches(pressable));
}
