import { assertSolvable, replayAnswer, type WrittenBoard } from "@slidewise/core";
import { givenAnswer, recordOf } from "../model/board-record.ts";
import { clampStep, NEW_GAME } from "../model/game.ts";
import { messageOf } from "../model/message.ts";
import { readTiles } from "./board-field.ts";
import { type Link, wholeNumber } from "./fields.ts";

/**
 * `#v=1&board=hot-_at&moves=L2DR2UL2&at=3&mode=play`, under the contest's rules. `moves` is the game in play, and else
 * an answer. Nothing marks the end, so a fault in the last field may be a cut.
 */
export function readVersion1(fields: URLSearchParams): Link {
  const [lastField] = [...fields.keys()].slice(-1);
  const board = boardOf(fields.get("board"), lastField === "board");
  const text = fields.get("moves");
  const at = wholeNumber(fields.get("at")) ?? 0;
  if (fields.get("mode") === "play") {
    const { moves, fault } = text ? replayAnswer(board, text) : { moves: [], fault: undefined };
    const record = recordOf(board, { game: { ...NEW_GAME, moves, step: clampStep(at, moves) } });
    const error = fault && fault.code !== "unsolved" ? `The link's game stops early: ${fault.message}.` : undefined;
    return { record, mode: "play", error };
  }
  if (text === null) return { record: recordOf(board), mode: "replay" };
  const given = givenAnswer(board, text);
  const maybeCut = !fields.has("at") && given.fault !== undefined && given.fault.code !== "illegal-move";
  return {
    record: recordOf(board, { given: { ...given, maybeCut }, step: clampStep(at, given.moves) }),
    mode: "replay",
  };
}

function boardOf(text: string | null, endsLink: boolean): WrittenBoard {
  if (!text) throw new Error("it has no board, so it may have been cut short");
  try {
    const board = readTiles(text);
    assertSolvable(board);
    return board;
  } catch (error) {
    throw endsLink ? new Error(`it may have been cut short, since ${messageOf(error)}`) : error;
  }
}
