import { assertSolvable, parseBoard, type WrittenBoard } from "@slidewise/core";
import { tileName } from "./tile-name.ts";

/** Links outlive releases: a change of meaning takes a new version, and `decodeLink` keeps reading the old ones. */
const VERSION = "1";

export type Mode = "replay" | "play";

export interface Link {
  readonly board: WrittenBoard;
  readonly mode: Mode;
  /** An answer's text. An invalid one stays as it was written, so that the link shows the same fault. */
  readonly moves?: string;
  readonly step: number;
}

/** `#v=1&board=hot-_at&moves=L2DR2UL2&at=3`. It is all in the fragment, which a browser sends to no server. */
export function encodeLink({ board, mode, moves, step }: Link): string {
  const names = board.tiles.map((label) => tileName(board, label));
  const rows = Array.from({ length: board.height }, (_, row) =>
    names.slice(row * board.width, (row + 1) * board.width).join(board.symbols === "letters" ? "" : "."),
  );
  const fields = new URLSearchParams({ v: VERSION, board: rows.join("-") });
  if (moves !== undefined) fields.set("moves", moves);
  if (step > 0) fields.set("at", String(step));
  if (mode === "play") fields.set("mode", mode);
  return `#${fields}`;
}

/** Throws an error that a user can read. */
export function decodeLink(fragment: string): Link {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const [version, text] = [fields.get("v"), fields.get("board")];
  if (!version || !text) throw new Error("it lacks a version or a board, so it may have been cut short");
  if (version !== VERSION) {
    throw new Error(`it is of version ${version.slice(0, 20)}, and this page reads version ${VERSION}`);
  }
  // As JSON rows, no two numbers can be mistaken for a size.
  const board = parseBoard(JSON.stringify(text.split("-").map((row) => row.split(text.includes(".") ? "." : ""))));
  assertSolvable(board);
  const step = Number(fields.get("at"));
  return {
    board,
    mode: fields.get("mode") === "play" ? "play" : "replay",
    moves: fields.get("moves") ?? undefined,
    step: Number.isInteger(step) ? step : 0,
  };
}
