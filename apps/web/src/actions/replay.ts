import { type BoardRecord, type Track, watch, watchedTrack } from "../model/board-record.ts";
import { clampStep } from "../model/game.ts";
import { type State, shownBy } from "../model/state.ts";
import type { Store } from "../model/store.ts";

/** A long finish plays faster, so as to take no more than this. */
const LONGEST_FINISH_SECONDS = 8;

/** Moves the cursor of whatever is on show: in a game, that is undo and redo. */
export function seek(store: Store, step: number): void {
  store.move(recordAt(store.state, step));
}

export function stepBy(store: Store, steps: number): void {
  seek(store, shownBy(store.state).step + steps);
}

export function togglePlaying(store: Store): void {
  const { timeline, step } = shownBy(store.state);
  const playing = !store.state.playing && timeline.moves.length > 0;
  store.update({ playing, ...(playing && step === timeline.moves.length && { record: recordAt(store.state, 0) }) });
}

export function watchTrack(store: Store, track: Track): void {
  store.move(watch(store.state.record, track), "replay");
}

/** In moves a second. */
export function speedOf({ mode, record, speed }: State): number {
  return mode === "play" ? Math.max(speed, record.game.moves.length / LONGEST_FINISH_SECONDS) : speed;
}

/** Steps forward by the clock while the state says to. Above the screen's frame rate it takes several steps a frame. */
export function setUpPlayback(store: Store): void {
  let frame: number | undefined;
  let previous: number | undefined;
  let owed = 0;
  const tick = (now: number): void => {
    // A hidden tab gets no frames, and must not leap ahead when it returns.
    owed += (Math.min(now - (previous ?? now), 250) / 1000) * speedOf(store.state);
    previous = now;
    frame = requestAnimationFrame(tick);
    const steps = Math.floor(owed);
    if (steps === 0) return;
    owed -= steps;
    const { timeline, step } = shownBy(store.state);
    store.update({ record: recordAt(store.state, step + steps), playing: step + steps < timeline.moves.length });
  };
  store.follow(({ playing }) => {
    if (playing && frame === undefined) {
      [previous, owed] = [undefined, 1];
      frame = requestAnimationFrame(tick);
    } else if (!playing && frame !== undefined) {
      cancelAnimationFrame(frame);
      frame = undefined;
    }
  });
}

function recordAt(state: State, wanted: number): BoardRecord {
  const { record, mode } = state;
  const step = clampStep(wanted, shownBy(state).timeline.moves);
  if (mode === "play") return { ...record, game: { ...record.game, step } };
  const isAnswer = step > 0 && watchedTrack(record) !== "game";
  return { ...record, step, ...(isAnswer && { seen: true }) };
}
