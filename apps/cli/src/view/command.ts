import type { AddressInfo } from "node:net";
import { readCases } from "./cases.ts";
import { openBrowser } from "./open-browser.ts";
import { loadPage } from "./page.ts";
import { LOOPBACK, serve } from "./server.ts";

export interface ViewFlags {
  readonly port?: number;
  readonly open: boolean;
}

export async function viewCommand(
  file: string | undefined,
  answerFile: string | undefined,
  { port = 0, open }: ViewFlags,
): Promise<void> {
  const cases = file === undefined ? [] : await readCases(file, answerFile);
  const server = await serve(await loadPage(), cases, port);
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.log(url);
  console.error("The visualiser is at that address. Ctrl-C stops it.");
  // A script that reads the address wants no window.
  if (open && process.stdout.isTTY) openBrowser(url);
}
