import { byId } from "./dom.ts";

/** On a phone most controls are far below the board. Decides which of the two stays in view through a redraw. */
export class Scrolling {
  #pressed: HTMLElement | null = null;

  constructor() {
    for (const type of ["click", "change", "paste", "drop", "popstate"]) {
      const note = ({ target }: Event): void => {
        this.#pressed = type === "click" && target instanceof Element ? target.closest("button") : null;
      };
      window.addEventListener(type, note, { capture: true });
    }
  }

  /** Another board is scrolled into view, unless a button that is pressed again and again brought it. */
  around(draw: () => void, isOtherBoard: boolean): void {
    const pressed = this.#pressed;
    const below = pressed?.closest("aside") ? pressed : null;
    const top = below?.getBoundingClientRect().top ?? 0;
    draw();
    if (isOtherBoard && !pressed?.hasAttribute("data-repeats")) {
      this.#pressed = null;
      byId("stage").scrollIntoView({ block: "nearest" });
    } else if (below?.offsetParent) scrollBy(0, below.getBoundingClientRect().top - top);
  }
}
