import type { BoardRecord } from "./board-record.ts";
import type { Mode, Place, State } from "./state.ts";

const FIRST_SPEED = 4;

type Listener = (state: State, before: State) => void;

/** The one owner of the page's state. Actions change it through here, and all else listens. */
export class Store {
  #state: State;
  readonly #listeners: Listener[] = [];

  constructor(place: Place) {
    this.#state = { ...place, id: newId(), speed: FIRST_SPEED, difficulty: place.record.difficulty ?? "shuffled" };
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

  /** Changes the position or the mode, which ends whatever belonged to the one before. */
  move(changes: Partial<BoardRecord>, mode: Mode = this.#state.mode): void {
    const { record, task } = this.#state;
    const isOfPosition = task?.purpose === "hint" || task?.purpose === "finish";
    this.update({ ...PASSING, task: isOfPosition ? undefined : task, mode, record: { ...record, ...changes } });
  }

  /** Shows a record afresh. Under a new name it gets an entry of its own in the browser's history. */
  open({ record, mode }: Place, id: string = newId()): void {
    const { difficulty = this.#state.difficulty } = record;
    this.update({ ...PASSING, task: undefined, report: undefined, record, mode, id, difficulty });
  }
}

const PASSING: Partial<State> = { playing: false, hint: undefined, picked: undefined, error: undefined };

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** `randomUUID` is missing on plain HTTP. */
function newId(): string {
  return `${randomSeed().toString(36)}-${randomSeed().toString(36)}`;
}
