import { spawn } from "node:child_process";

/** Asks the desktop to show `url`. On a machine with no desktop it does nothing, and the printed address serves. */
export function openBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => console.error("No browser could be started, so open the address yourself."))
    .unref();
}
