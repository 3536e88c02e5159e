import type { WrittenBoard } from "@slidewise/core";

/** What `slidewise view` hands to the page. Both come from one release, so it needs no version. */
export interface Case {
  readonly name: string;
  readonly board: WrittenBoard;
  /** In either text format, and not always valid. */
  readonly answer?: string;
  /** Why a bench run scored the case 0. */
  readonly failure?: string;
}

/** `cases/index.json` lists the names, and `cases/N.json` holds each case, so that a large run opens at once. */
export type CaseNames = readonly string[];

/** A file's text. PowerShell redirects to UTF-16, whose byte order mark starts with a byte that UTF-8 never has. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes);
}
