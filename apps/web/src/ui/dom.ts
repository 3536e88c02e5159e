/** The element with this id, which index.html must hold. */
export function byId<Kind extends Element = HTMLElement>(id: string): Kind {
  const element = document.querySelector<Kind>(`#${id}`);
  if (!element) throw new Error(`the page has no element #${id}`);
  return element;
}

export function onClick(id: string, action: () => void): void {
  byId(id).addEventListener("click", () => {
    if (byId(id).getAttribute("aria-disabled") !== "true") action();
  });
}

/** Unlike `disabled`, this leaves the keyboard's focus on a button that has just run out of things to do. */
export function setEnabled(id: string, enabled: boolean): void {
  byId(id).setAttribute("aria-disabled", String(!enabled));
}

/** Leaves equal text alone, so that a screen reader does not announce it again. */
export function setText(id: string, text: string): void {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

/** Whether keys and pastes at `target` belong to a text field or a dialog. */
export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('dialog[open], [type="number"]') !== null;
}
