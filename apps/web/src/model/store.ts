import { solvedOf } from "@slidewise/core";
import { type BoardRecord, isWon } from "./board-record.ts";
import { listedGoalOf } from "./goal-choice.ts";
import type { Mode } from "./mode.ts";
import { type Notice, type RecordView, type State, shownBy } from "./state.ts";
import { afterChange, isSame, type Snapshot, snapshotOf, type UndoStack } from "./undo-stack.ts";

const FIRST_SPEED = 4;

type Listener = (state: State, before: State) => void;

/** The one owner of the page's state. Actions change it through here, and all else listens. */
export class Store {
  #state: State;
  readonly #listeners: Listener[] = [];

  constructor(view: RecordView, id: string = newId()) {
    const { difficulty = "shuffled" } = view.record;
    this.#state = { ...view, id, speed: FIRST_SPEED, difficulty, changes: { undo: [], redo: [] } };
  }

  get state(): State {
    return this.#state;
  }

  /** Calls the listener now, and after each change. */
  follow(listener: Listener): void {
    this.#listeners.push(listener);
    listener(this.#state, this.#state);
  }

  /** A task that is replaced or dropped is stopped. */
  update(changes: Partial<State>): void {
    const before = this.#state;
    this.#state = { ...before, ...changes };
    if (before.task?.stop !== this.#state.task?.stop) before.task?.stop.abort();
    for (const listener of this.#listeners) listener(this.#state, before);
  }

  /** Adds to what is being said, if there is anything to add. */
  tell(notice: Notice | undefined): void {
    const said = this.#state.notice;
    if (!notice || said?.text.includes(notice.text)) return;
    this.update({ notice: said ? { ...said, ...notice, text: `${said.text}\n${notice.text}` } : notice });
  }

  /** Changes the position or the mode. */
  move(changes: Partial<BoardRecord>, mode: Mode = this.#state.mode): void {
    this.open({ record: { ...this.#state.record, ...changes }, mode }, this.#state.id);
  }

  /**
   * Shows a record, and ends whatever belonged to the position before. Every change of board, rules or mode comes through
   * here, so each can be undone. Under a new name the record also gets an entry of its own in the browser's history.
   */
  open(view: RecordView, id: string = newId()): void {
    const before = this.#state;
    const [from, to] = [snapshotOf(before), snapshotOf({ ...view, id })];
    if (isSame(from, to)) this.#show(view, id, {});
    else this.#show(view, id, { changes: afterChange(before.changes, from), putAside: gameHiddenBy(before, to) });
  }

  /** Shows what an undo or a redo returns to. */
  restore(record: BoardRecord, { id, mode, draft }: Snapshot, changes: UndoStack): void {
    this.#show({ record: { ...record, draft }, mode }, id, { changes });
  }

  #show({ record, mode }: RecordView, id: string, more: Partial<State>): void {
    const before = this.#state;
    const { task, report } = before;
    const isOfPosition = task?.purpose === "hint" || task?.purpose === "finish";
    const lasting = id === before.id ? { task: isOfPosition ? undefined : task, report } : ENDED;
    const { difficulty = before.difficulty } = record;
    const { start } = shownBy(before).timeline;
    const ownGoal = listedGoalOf(start) ? before.ownGoal : solvedOf(start);
    this.update({ ...PASSING, ...lasting, record, mode, id, difficulty, ownGoal, ...more });
  }
}

const ENDED: Partial<State> = { task: undefined, report: undefined, reviewed: undefined };

const PASSING: Partial<State> = {
  playing: false,
  hint: undefined,
  picked: undefined,
  notice: undefined,
  putAside: undefined,
};

/** The moves of the unfinished game that the change takes out of reach of the Play tab. */
function gameHiddenBy({ id, mode, record }: State, to: Snapshot): number | undefined {
  const hides = id !== to.id || (mode !== "arrange" && to.draft !== record.draft);
  return hides && record.game.step > 0 && !isWon(record) ? record.game.step : undefined;
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** `randomUUID` is missing on plain HTTP. */
function newId(): string {
  return `${randomSeed().toString(36)}-${randomSeed().toString(36)}`;
}
