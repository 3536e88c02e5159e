import { wideData } from "@slidewise/beam/wide-data";
import { help, type Pool, type Strategy, type TableStore } from "@slidewise/core";
import type { Answer, Status } from "@slidewise/portfolio";
import type { Review } from "../coach/distances.ts";
import type { ReviewRequest } from "../coach/request.ts";
import { reviewHere } from "../coach/review.ts";
import { dealHere } from "../kit/deal-here.ts";
import { STRATEGY_NAMES } from "../line-up/names.ts";
import { strategyNamed } from "../line-up/strategies.ts";
import { search } from "../search/solve.ts";
import { poolOver } from "./helpers.ts";
import type { HelperPort, News, Order } from "./messages.ts";
import { refusalOf } from "./refusal.ts";

/** What an app adds to its worker. */
export interface Host {
  /** Turns the text that names a strategy into the strategy. */
  resolve?(name: string): Strategy | Promise<Strategy>;
  openTables?(folder: string): TableStore | Promise<TableStore>;
  beforeSearch?(): unknown;
  collectGarbage?(): unknown;
}

/** The count of nodes is sent this often. A new turn, a higher bound or a failure is sent at once. */
const STATUS_SECONDS = 0.1;

/** The worker's side. Returns the function to call with each order. */
export function serve(tell: (news: News) => void, host: Host = {}): (order: Order) => Promise<void> {
  const { resolve = strategyNamed } = host;
  let running: AbortController | undefined;
  let pool: Pool | undefined;
  let name = STRATEGY_NAMES[0];

  async function solve(order: Extract<Order, { kind: "solve" }>): Promise<News> {
    const { request, sentAt, cacheFolder } = order;
    running = new AbortController();
    const { signal } = running;
    name = order.strategy ?? STRATEGY_NAMES[0];
    await host.beforeSearch?.();
    const strategy = await resolve(name);
    const tables = cacheFolder === undefined ? undefined : await host.openTables?.(cacheFolder);
    const timeLimit = Math.max(0, request.timeLimit - Math.max(0, Date.now() - sentAt) / 1000);
    let told: Status | undefined;
    const onStep = (status: Status, shorter?: Answer): void => {
      if (!shorter && told && addsLittle(status, told)) return;
      told = status;
      tell({ kind: "searching", status, shorter });
    };
    const suitsPool = order.usesPool && (pool?.size === 1 || strategy.jobs?.length);
    const means = { strategy, signal, tables, onStep, pool: suitsPool ? pool : undefined };
    return { kind: "solved", result: await search({ ...request, timeLimit }, means) };
  }

  async function review(request: ReviewRequest): Promise<News> {
    running = new AbortController();
    name = STRATEGY_NAMES[0];
    const onProgress = (review: Review): void => tell({ kind: "reviewing", review });
    return { kind: "reviewed", review: await reviewHere(request, { signal: running.signal, pool, onProgress }) };
  }

  /** A helper has nobody to refuse, so its failure is its death. */
  function helpAt(port: HelperPort): void {
    port.onmessage = async ({ data }: { data: Parameters<HelperPort["postMessage"]>[0] }) =>
      help(data.invitation, (await resolve(data.strategy)).jobs ?? []);
  }

  tell({ kind: "ready" });
  return async (order) => {
    if (order.kind === "stop") running?.abort();
    else if (order.kind === "collect") await host.collectGarbage?.();
    else if (order.kind === "supply") Object.assign(wideData, order.wideData);
    else if (order.kind === "lead") pool = poolOver(order.ports, () => name);
    else if (order.kind === "help") helpAt(order.port);
    else if (order.kind === "solve") tell(await solve(order).catch(refusalOf));
    else if (order.kind === "review") tell(await review(order.request).catch(refusalOf));
    else tell(await dealHere(order.options).then((deal): News => ({ kind: "dealt", deal }), refusalOf));
  };
}

function addsLittle(status: Status, told: Status): boolean {
  return (
    status.seconds < told.seconds + STATUS_SECONDS &&
    status.lowerBound === told.lowerBound &&
    status.turns.length === told.turns.length &&
    status.failures.length === told.failures.length
  );
}
