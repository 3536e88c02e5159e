import type { App } from "../model/app.ts";
import { decodeLink, encodeLink } from "../model/link.ts";
import { messageOf } from "./wording.ts";

/** Browsers limit how often a page may rewrite its address. */
const SAVE_DELAY_MS = 350;

/** Keeps a link to what is shown in the address bar, so that reload, Back and Forward all work. */
export function setUpAddress(app: App): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let startsEntry = false;
  const save = (): void => {
    clearTimeout(timer);
    timer = undefined;
    const link = encodeLink(app.link);
    if (link !== location.hash) history[startsEntry ? "pushState" : "replaceState"](null, "", link);
    startsEntry = false;
  };
  const restore = (): void => {
    clearTimeout(timer);
    timer = undefined;
    startsEntry = false;
    try {
      if (location.hash) app.restore(decodeLink(location.hash));
    } catch (error) {
      app.fail(`This link cannot be opened: ${messageOf(error)}.`);
    }
  };

  app.addEventListener("change", () => {
    // A bad link stays in the address bar, where it can be mended.
    if (app.error) return;
    if (startsEntry) save();
    else timer ??= setTimeout(save, SAVE_DELAY_MS);
  });
  app.addEventListener("leave", () => {
    // With no address yet, nothing has been shown that is worth going back to.
    if (!location.hash && timer === undefined) return;
    save();
    startsEntry = true;
  });
  window.addEventListener("hashchange", restore);
  restore();
}
