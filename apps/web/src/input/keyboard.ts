import { push } from "../actions/play.ts";
import { cancel } from "../actions/task.ts";
import type { Mode } from "../model/mode.ts";
import { cellToward, type Direction } from "../model/slides.ts";
import { shownBy } from "../model/state.ts";
import type { Store } from "../model/store.ts";
import { byId } from "../view/dom.ts";

const ARROWS = new Map<string, Direction>([
  ["arrowleft", "left"],
  ["arrowright", "right"],
  ["arrowup", "up"],
  ["arrowdown", "down"],
]);

const CHANGES = { z: "undo-change", y: "redo-change" };

/** The button that each key presses. */
const BUTTONS: Record<Mode, ReadonlyMap<string, string>> = {
  replay: new Map(
    Object.entries({ ...CHANGES, " ": "play", arrowleft: "back", arrowright: "forward", home: "first", end: "last" }),
  ),
  play: new Map(Object.entries({ z: "undo", y: "redo", h: "hint", f: "finish", n: "deal" })),
  arrange: new Map(Object.entries(CHANGES)),
};

export function setUpKeyboard(store: Store): void {
  /** The digits typed before an arrow: how many tiles it slides. */
  let digits = "";
  /** Whether the user reached the focused control by Tab, and so means to work it by its own keys. */
  let tabbed = false;
  /** Enter plays a hint that is on show or on its way, unless the user has turned to another control since, wherever the focus is. */
  let enter: "free" | "hint's" | "awaiting hint" = "free";

  const playHint = (): void => {
    const { hint, task } = store.state;
    enter = task?.purpose === "hint" ? "awaiting hint" : "hint's";
    if (hint !== undefined) push(store, hint);
  };
  store.follow(({ hint, task }) => {
    // The hint arrives in the change after the one that ends its task.
    if (enter === "awaiting hint" && (hint !== undefined || task?.purpose !== "hint")) queueMicrotask(playHint);
  });
  byId("hint").addEventListener("click", () => {
    if (enter === "free") enter = "hint's";
  });
  document.addEventListener("pointerdown", () => {
    [tabbed, enter] = [false, "free"];
  });

  document.addEventListener("keydown", (event) => {
    // Autofill sends key events with no key.
    const key = event.key?.toLowerCase();
    if (key === "tab") [tabbed, enter] = [true, "free"];
    if (document.querySelector("dialog[open]")) return;
    if (key === "escape") cancel(store);
    const { mode, hint, task, record } = store.state;
    if (key === "enter") {
      const hasHint = hint !== undefined || task?.purpose === "hint";
      const isForHint = mode === "play" && enter !== "free" && hasHint;
      if (isForHint) playHint();
      if (isForHint || (event.repeat && !mayRepeat(event.target))) event.preventDefault();
      return;
    }
    if (isNative(event, key, tabbed)) return;
    const direction = ARROWS.get(key);
    const id = BUTTONS[mode].get(key === "z" && event.shiftKey ? "y" : key);
    if (id) {
      // Holding Undo stops at the start, short of taking back a restart.
      const isHeldTooLong = event.repeat && (!mayRepeat(byId(id)) || (id === "undo" && record.game.step === 0));
      if (!isHeldTooLong) byId(id).click();
    } else if (direction && mode === "play") {
      const cell = cellToward(shownBy(store.state).board, direction, event.shiftKey ? Infinity : Number(digits) || 1);
      if (cell !== undefined) push(store, cell);
    } else if (!(direction && mode === "arrange" && moveFocus(store, direction))) {
      if (key !== "shift") digits = /^\d$/.test(key) ? (digits + key).slice(-2) : "";
      return;
    }
    digits = "";
    event.preventDefault();
  });
}

function mayRepeat(target: EventTarget | null): boolean {
  return target instanceof HTMLElement && "repeats" in target.dataset;
}

/** Whether the browser or the focused control has a use for the key. */
function isNative({ target, altKey, ctrlKey, metaKey }: KeyboardEvent, key: string, tabbed: boolean): boolean {
  if (altKey || !(target instanceof Element)) return altKey;
  if (target.matches('[type="number"]')) return key !== " ";
  if (ctrlKey || metaKey) return key !== "z" && key !== "y";
  // A closed list is worked by up and down alone, which leaves the replay its keys.
  if (target instanceof HTMLSelectElement)
    return (tabbed || target.size > 1) && (key === "arrowup" || key === "arrowdown");
  return tabbed && key === " " && target.matches('button:not(.tile), summary, [type="checkbox"]');
}

/** Takes the focus to the next cell that way, if it is on the board. */
function moveFocus(store: Store, direction: Direction): boolean {
  const cells = [...byId("board").children] as HTMLElement[];
  if (!byId("board").contains(document.activeElement)) return false;
  const { width } = shownBy(store.state).board;
  const cell = cells.indexOf(document.activeElement as HTMLElement);
  const next = cell < 0 ? 0 : cell + { left: -1, right: 1, up: -width, down: width }[direction];
  cells[next]?.focus();
  // The focused tile is the board's one stop for Tab.
  store.update({});
  return true;
}
