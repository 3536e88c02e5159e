import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { extname } from "node:path";
import { UsageError } from "@slidewise/cli-common/errors";
import { type Case, type CaseIndex, rowOf } from "@slidewise/web/cases";
import { ISOLATION_HEADERS } from "@slidewise/web/isolation";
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
  ".webmanifest": "application/manifest+json",
  // A page built from source keeps its bundles at their sources' addresses.
  ".ts": "text/javascript",
};

/** Serves the page and the cases from memory, so that no address can reach a file. Port 0 takes a free one. */
export async function serve(page: Page, cases: readonly Case[], port: number): Promise<Server> {
  const files = withCases(page, cases);
  const server = createServer(({ url = "/", headers }, response) => {
    const send = (status: number, type: string, body: string): void => {
      const content = { "content-type": `${type}; charset=utf-8`, "cache-control": "no-store" };
      response.writeHead(status, { ...content, ...ISOLATION_HEADERS }).end(body);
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
  const texts = cases.map((each) => JSON.stringify(each));
  const id = texts
    .reduce((hash, text) => hash.update(text), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);
  const index = page.get("index.html")?.replace(/(?<=name="slidewise-cases" content=")/, "cases") ?? "";
  return new Map([
    ...page,
    ["index.html", index],
    ["cases/index.json", JSON.stringify({ id, rows: cases.map(rowOf) } satisfies CaseIndex)],
    ...texts.map((text, number): [string, string] => [`cases/${id}/${number}.json`, text]),
  ]);
}
