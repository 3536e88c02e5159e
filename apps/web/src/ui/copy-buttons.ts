import { formatAnswer } from "@slidewise/core";
import type { App } from "../model/app.ts";
import { encodeLink } from "../model/link.ts";
import { byId, onClick, setText } from "./dom.ts";

const CONFIRM_MS = 1500;

export function setUpCopyButtons(app: App): void {
  copyOnClick("copy-link", () => new URL(encodeLink(app.link), location.href).href);
  copyOnClick("copy-answer", () => formatAnswer(app.shown.board, app.shown.timeline.moves));
}

function copyOnClick(id: string, textToCopy: () => string): void {
  const label = byId(id).textContent;
  onClick(id, async () => {
    const text = textToCopy();
    try {
      await navigator.clipboard.writeText(text);
      setText(id, "Copied");
      setTimeout(() => setText(id, label), CONFIRM_MS);
    } catch {
      // Plain HTTP on another host has no clipboard, and a user may refuse it.
      prompt("The browser refused the clipboard. Copy it from here:", text);
    }
  });
}
