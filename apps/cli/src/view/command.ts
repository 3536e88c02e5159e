import type { AddressInfo } from "node:net";
import type { InputFlags } from "@slidewise/cli-common/input";
import { print } from "@slidewise/cli-common/output";
import { readCases } from "./cases.ts";
import { loadPage } from "./page.ts";
import { LOOPBACK, serve } from "./server.ts";

export interface ViewFlags extends InputFlags {
  readonly port?: number;
  readonly open: boolean;
}

export async function viewCommand(
  file: string | undefined,
  answer: string | undefined,
  flags: ViewFlags,
): Promise<void> {
  const cases = file === undefined ? [] : await readCases(file, answer, flags);
  const server = await serve(await loadPage(), cases, flags.port ?? 0);
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  print(`${url}\n`);
  console.error("The visualiser is at that address. Ctrl-C stops it.");
  // A script that reads the address wants no window.
  if (!flags.open || !process.stdout.isTTY) return;
  const { default: open } = await import("open");
  await open(url).catch(() => console.error("No browser could be started, so open the address yourself."));
}
