import type { WideData } from "@slidewise/beam/wide-data";
import type { BoardError, Invitation } from "@slidewise/core";
import type { Answer, Status } from "@slidewise/portfolio";
import type { Review } from "../coach/distances.ts";
import type { ReviewRequest } from "../coach/request.ts";
import type { Deal, DealOptions } from "../kit/deal-here.ts";
import type { Request, Result } from "../search/request.ts";

/** An end of the `MessageChannel` from a searching thread to one of its helpers. */
export interface HelperPort {
  postMessage(message: { strategy: string; invitation: Invitation }): void;
  onmessage: ((event: never) => unknown) | null;
}

/** What a worker is sent. It has one job at a time, and `stop` ends a search early. */
export type Order =
  | {
      readonly kind: "solve";
      readonly request: Request;
      readonly strategy?: string;
      readonly usesPool?: boolean;
      readonly cacheFolder?: string;
      /** By `Date.now()`, the one clock that threads share everywhere. Time on the way counts against the limit. */
      readonly sentAt: number;
    }
  | { readonly kind: "review"; readonly request: ReviewRequest }
  | { readonly kind: "stop" }
  | { readonly kind: "collect" }
  | { readonly kind: "supply"; readonly wideData: WideData }
  | { readonly kind: "deal"; readonly options: DealOptions }
  | { readonly kind: "lead"; readonly ports: readonly HelperPort[] }
  | { readonly kind: "help"; readonly port: HelperPort };

/** What a worker sends back. A job ends with `solved`, `reviewed`, `dealt` or `refused`. */
export type News =
  | { readonly kind: "ready" }
  | { readonly kind: "searching"; readonly status: Status; readonly shorter?: Answer }
  | { readonly kind: "solved"; readonly result: Result }
  | { readonly kind: "reviewing" | "reviewed"; readonly review: Review }
  | { readonly kind: "dealt"; readonly deal: Deal }
  | Refusal;

/** An error in parts, since a clone would lose its class. */
export interface Refusal {
  readonly kind: "refused";
  readonly name: string;
  readonly message: string;
  readonly code?: BoardError["code"];
}
