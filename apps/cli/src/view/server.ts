import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { extname } from "node:path";
import { UsageError } from "@slidewise/cli-common/errors";
import { type Case, rowOf } from "@slidewise/web/cases";
import type { Page } from "./page.ts";

export const LOOPBACK = "127.0.0.1";

/** Another site can point its own name at loopback. Refusing that name keeps it from reading the cases. */
const LOCAL_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  // A page built from source keeps its bundles at their sources' addresses.
  ".ts": "text/javascript",
};

/** Serves the page and the cases from memory, so that no address can reach a file. Port 0 takes a free one. */
export async function serve(page: Page, cases: readonly Case[], port: number): Promise<Server> {
  const files = withCases(page, cases);
  const server = createServer(({ url = "/", headers }, response) => {
    const send = (status: number, type: string, body: string): void => {
      response.writeHead(status, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-store" }).end(body);
    };
    const address = url.slice(1).split("?", 1)[0] || "index.html";
    const file = files.get(address);
    if (!LOCAL_HOST.test(headers.host ?? "")) send(403, "text/plain", `open this page at ${LOOPBACK}`);
    else if (file === undefined) send(404, "text/plain", "there is no such file");
    else send(200, CONTENT_TYPES[extname(address)] ?? "text/plain", file);
  });
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    throw new UsageError(`port ${port} is in use: choose another with --port, or leave that out for a free one`);
  }
  return server;
}

function withCases(page: Page, cases: readonly Case[]): Page {
  if (cases.length === 0) return page;
  const index = page.get("index.html")?.replace(/(?<=name="slidewise-cases" content=")/, "cases") ?? "";
  return new Map([
    ...page,
    ["index.html", index],
    ["cases/index.json", JSON.stringify(cases.map(rowOf))],
    ...cases.map((each, number): [string, string] => [`cases/${number}.json`, JSON.stringify(each)]),
  ]);
}
