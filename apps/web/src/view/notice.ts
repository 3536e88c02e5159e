import type { Offer } from "../model/state.ts";
import type { Store } from "../model/store.ts";
import { byId, onClick, setText } from "./dom.ts";

/** The notice floats over the page, so it is always in view and moves nothing. */
export function followNotice(store: Store): void {
  onClick("dismiss", () => store.update({ notice: undefined }));
  store.follow((state, before) => {
    const { notice } = state;
    if (state !== before && notice === before.notice) return;
    if (notice?.detail) console.warn(notice.detail);
    byId("notice").className = notice ? (notice.isProblem ? "problem" : "note") : "unseen";
    byId("dismiss").hidden = !notice;
    setText("message", notice?.text ?? "");
    showOffers("offers", notice?.offers ?? []);
  });
}

export function showOffers(id: string, offers: readonly Offer[]): void {
  const buttons = offers.map(({ label, take }) =>
    Object.assign(document.createElement("button"), { type: "button", textContent: label, onclick: () => take() }),
  );
  byId(id).replaceChildren(...buttons);
}
