import {
  ANSWER_FORMATS,
  assertSolvable,
  formatNotation,
  replayAnswer,
  type Solution,
  type WrittenBoard,
} from "@slidewise/core";
import { type BoardRecord, type Found, type Given, givenAnswer, recordOf, TRACKS } from "../model/board-record.ts";
import { DIFFICULTIES } from "../model/difficulty.ts";
import { clampStep, type Game, NEW_GAME } from "../model/game.ts";
import { MODES } from "../model/mode.ts";
import type { RecordView } from "../model/state.ts";
import { boardFields, readBoard } from "./board-field.ts";
import { amount, type Fields, fieldsOf, type Link, oneOf, wholeNumber } from "./fields.ts";

/** docs/visualiser.md has the table of fields. What is left out has its default. */
export function writeVersion2({ record, mode }: RecordView): URLSearchParams {
  const { board, given, best, latest, game, earlier, draft } = record;
  return fieldsOf({
    v: 2,
    ...boardFields(board),
    mode: mode !== "replay" && mode,
    name: record.name,
    difficulty: record.difficulty,
    ...caseFields(record),
    moves: given && (given.fault ? given.text : notationOf(board, given.moves)),
    format: given?.fault && given.format,
    cut: given?.maybeCut && 1,
    best: best && writeFound(board, best),
    latest: latest && writeFound(board, latest),
    hinted: record.hinted && notationOf(board, record.hinted),
    seen: record.seen && 1,
    bound: record.lowerBound,
    watch: record.watching !== "given" && record.watching,
    at: record.step > 0 && record.step,
    game: game !== NEW_GAME && writeGame(board, game),
    earlier: earlier.length > 0 && earlier.map((attempt) => writeGame(board, attempt)).join("-"),
    ...(draft && boardFields(draft, "draft-")),
    // It comes last and must agree with the board, so that a cut anywhere is noticed.
    size: sizeOf(board),
  });
}

export function readVersion2(fields: URLSearchParams): Link {
  const cut = new Error("it has been cut short. A whole link ends with the board's size, like size=4x4");
  if (!fields.has("size")) throw cut;
  const board = readBoard(fields);
  if (fields.get("size") !== sizeOf(board)) throw cut;
  assertSolvable(board);
  const [game, hinted] = [fields.get("game"), fields.get("hinted")];
  const record = recordOf(board, {
    name: fields.get("name") ?? undefined,
    difficulty: oneOf(DIFFICULTIES, fields.get("difficulty")),
    runCase: readCase(fields),
    given: readGiven(board, fields),
    best: readFound(board, fields.get("best")),
    latest: readFound(board, fields.get("latest")),
    hinted: hinted === null ? undefined : readMoves(board, hinted, "answer"),
    seen: fields.has("seen") || undefined,
    lowerBound: wholeNumber(fields.get("bound")),
    watching: oneOf(TRACKS, fields.get("watch")) ?? "given",
    step: wholeNumber(fields.get("at")) ?? 0,
    game: game === null ? NEW_GAME : readGame(board, game),
    earlier: (fields.get("earlier")?.split("-") ?? []).map((attempt) => readGame(board, attempt)),
    draft: fields.has("draft-board") ? readBoard(fields, "draft-") : undefined,
  });
  return { record, mode: oneOf(MODES, fields.get("mode")) ?? "replay" };
}

function sizeOf({ height, width }: WrittenBoard): string {
  return `${height}x${width}`;
}

/** A link is written at every move, and a long answer would make that slow. */
const notations = new WeakMap<Solution, string>();

function notationOf(board: WrittenBoard, moves: Solution): string {
  const text = notations.get(moves) ?? formatNotation(board, moves).trim();
  notations.set(moves, text);
  return text;
}

/** A game may end anywhere, and an answer only at the goal. */
function readMoves(board: WrittenBoard, text: string, what: "game" | "answer"): Solution {
  const { moves, fault } = replayAnswer(board, text);
  if (!fault || (what === "game" && (!text || fault.code === "unsolved"))) return moves;
  throw new Error(`its ${what} is damaged: ${fault.message}`);
}

function readGiven(board: WrittenBoard, fields: URLSearchParams): Given | undefined {
  const text = fields.get("moves");
  if (text === null) return undefined;
  return { ...givenAnswer(board, text, oneOf(ANSWER_FORMATS, fields.get("format"))), maybeCut: fields.has("cut") };
}

function writeFound(board: WrittenBoard, { moves, by }: Found): string {
  return `${notationOf(board, moves)}.${by}`;
}

function readFound(board: WrittenBoard, text: string | null): Found | undefined {
  if (text === null) return undefined;
  const [moves, ...by] = text.split(".");
  return { moves: readMoves(board, moves, "answer"), by: by.join(".") };
}

function writeGame(board: WrittenBoard, { moves, step, hints, usedFinish, sawAnswer }: Game): string {
  return [notationOf(board, moves), step, hints, Number(usedFinish), ...(sawAnswer ? [1] : [])].join(".");
}

function readGame(board: WrittenBoard, text: string): Game {
  const [notation, step, hints, usedFinish, sawAnswer] = text.split(".");
  const moves = readMoves(board, notation, "game");
  return {
    moves,
    step: clampStep(wholeNumber(step) ?? Infinity, moves),
    hints: wholeNumber(hints) ?? 0,
    usedFinish: usedFinish === "1",
    sawAnswer: sawAnswer === "1" || undefined,
  };
}

function caseFields({ runCase }: BoardRecord): Fields {
  if (!runCase) return {};
  const { solver, moves, score, seconds, failure } = runCase.result;
  return { case: runCase.index, solver, cost: moves, score, seconds, failure: failure?.kind, why: failure?.message };
}

function readCase(fields: URLSearchParams): BoardRecord["runCase"] {
  const [index, solver, kind] = [wholeNumber(fields.get("case")), fields.get("solver"), fields.get("failure")];
  if (index === undefined || solver === null) return undefined;
  const [moves, score, seconds] = ["cost", "score", "seconds"].map((name) => amount(fields.get(name)));
  const failure = kind === null ? undefined : { kind, message: fields.get("why") ?? kind };
  return { index, result: { solver, moves, score, seconds, failure } };
}
