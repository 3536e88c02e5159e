/// <reference types="vite-plugin-pwa/vanillajs" />
import type { Store } from "../model/store.ts";

/** Keeps the built page in the browser, for use with no network, and brings in each new version. */
export async function setUpOffline(store: Store): Promise<void> {
  const untouched = store.state;
  const { registerSW } = await import("virtual:pwa-register");
  const reload = async (): Promise<void> => {
    // Another tab may have let the new version in already.
    if (!(await navigator.serviceWorker.getRegistration())?.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    await activate();
  };
  const activate = registerSW({
    immediate: true,
    onRegisteredSW(_, registration) {
      // An installed page may stay open for weeks. With no network, the check just fails.
      document.addEventListener("visibilitychange", () => registration?.update().catch(() => {}));
    },
    onNeedRefresh() {
      if (store.state === untouched && !document.querySelector("dialog[open]")) void reload();
      else
        store.tell({ text: "A new version is ready. Your game is kept.", offers: [{ label: "Reload", take: reload }] });
    },
    // The library would reload every tab, even one that is in a search.
    onNeedReload() {},
  });
}
