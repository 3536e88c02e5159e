import {
  countFreeMarks,
  generateBoard,
  MAX_SIDE,
  MIN_SIDE,
  parseBoard,
  solvedOf,
  type WrittenBoard,
  withGoal,
  withRules,
} from "@slidewise/core";
import { arrange } from "../actions/arrange.ts";
import { dealGame } from "../actions/deal.ts";
import type { Difficulty } from "../model/difficulty.ts";
import { haveSameTiles } from "../model/draft.ts";
import type { ListedGoal } from "../model/goal-choice.ts";
import { messageOf } from "../model/message.ts";
import { shownBy } from "../model/state.ts";
import { randomSeed, type Store } from "../model/store.ts";
import { byId, fieldValue, focusBoard, onClick, onSubmit, setText, setValues } from "../view/dom.ts";
import { RulesFields } from "./rules-fields.ts";

const BUTTONS = ["deal-chosen", "arrange-own"];

/** The tiles, size, difficulty and rules of a board to deal or to arrange. */
export function setUpSetupDialog(store: Store): void {
  const dialog = byId<HTMLDialogElement>("setup-dialog");
  const rules = new RulesFields("setup");
  for (const id of ["rows", "columns"]) Object.assign(byId(id), { min: MIN_SIDE, max: MAX_SIDE });

  const show = (): void => {
    const { board } = shownBy(store.state);
    const { difficulty } = store.state;
    setValues({ symbols: symbolsOf(board), rows: board.height, columns: board.width, difficulty });
    rules.show(board);
    setText("setup-error", "");
    // Enter presses the first button, which in Arrange must not deal.
    const [first, second] = store.state.mode === "arrange" ? BUTTONS.toReversed() : BUTTONS;
    byId(second).before(byId(first));
    for (const id of BUTTONS) byId(id).classList.toggle("primary", id === first);
    dialog.showModal();
  };
  for (const id of ["setup", "setup-draft"]) onClick(id, show);
  onClick("close-setup", () => dialog.close());
  onSubmit("setup-form", (submitter) => {
    try {
      const arranges = submitter?.id === "arrange-own";
      const draft = arranges && store.state.mode === "arrange" ? shownBy(store.state).board : undefined;
      const board = chosenGoal(rules, draft, shownBy(store.state).board);
      dialog.close();
      if (arranges) arrange(store, draft && haveSameTiles(draft, board) ? { ...board, tiles: draft.tiles } : board);
      else dealGame(store, board, fieldValue("difficulty") as Difficulty);
      focusBoard();
    } catch (error) {
      setText("setup-error", `This goal cannot be used: ${messageOf(error)}.`);
    }
  });
}

/**
 * The solved board that the fields describe. A goal of one's own also settles the tiles and the size, unless it
 * is a stage, which is for the tiles on show.
 */
function chosenGoal(
  { metric, goal, hasOwnGoal }: RulesFields,
  draft: WrittenBoard | undefined,
  onShow: WrittenBoard,
): WrittenBoard {
  const solved = (board: WrittenBoard): WrittenBoard => ({ ...board, tiles: solvedOf(board).tiles });
  if (hasOwnGoal && countFreeMarks(goal) > 1) return solved(withRules(withGoal(onShow, goal), { metric }));
  const tiles = hasOwnGoal ? parseBoard(goal) : chosenTiles(draft);
  return solved(withRules(tiles, { metric, goal: hasOwnGoal ? tiles.tiles : (goal as ListedGoal) }));
}

function symbolsOf({ symbols, tiles }: WrittenBoard): string {
  return symbols === "letters" && new Set(tiles).size < tiles.length ? "repeats" : symbols;
}

/** The tiles being arranged stay, for as long as the fields describe them. */
function chosenTiles(draft: WrittenBoard | undefined): WrittenBoard {
  const size = { height: Number(fieldValue("rows")), width: Number(fieldValue("columns")), scramble: 0 };
  const distinct = generateBoard(0, { ...size, alphabet: "distinct" });
  const choice = fieldValue("symbols");
  if (draft && symbolsOf(draft) === choice && draft.height === size.height && draft.width === size.width) return draft;
  if (choice === "numbers") return { ...distinct, symbols: "numbers" };
  // A board with more tiles than the alphabet has letters must repeat some.
  return choice === "letters" && distinct.symbols === "letters" ? distinct : generateBoard(randomSeed(), size);
}
