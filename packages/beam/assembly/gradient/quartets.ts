import { codesOf, edgeDialsOf, keyOf, nextQuartet, outputsOf, SIDE_BYTES } from "../evaluation/quartets";
import { indexOf } from "../evaluation/squares";
import { corner } from "../geometry";
import { model, quartets } from "../model.generated";
import { addPending, addSquare, PENDING_BYTES, PENDING_ENTRIES, takePending } from "./squares";

const PENDING = model.SCRATCH + PENDING_BYTES;

function settle(index: i32): void {
  const key = load<i32>(PENDING + 8 * index);
  const amount = takePending(PENDING + 8 * index);
  if (!amount) return;
  const spot = indexOf(key, index, PENDING_ENTRIES);
  addSquare(
    quartets.ROWS,
    quartets.BIASES,
    outputsOf(spot),
    quartets.BIAS_DIALS,
    quartets.OUTPUT_DIALS,
    edgeDialsOf(spot, 0),
    edgeDialsOf(spot, 1),
    SIDE_BYTES,
    codesOf(key, spot),
    amount,
  );
}

export function addGradient(bench: i32, amount: f32): void {
  for (let spot = 0, end = corner(); spot < end; spot = nextQuartet(spot)) {
    const key = inline.always(keyOf(bench, spot, 0));
    const index = inline.always(indexOf(key, spot, PENDING_ENTRIES));
    if (load<i32>(PENDING + 8 * index) !== key) settle(index);
    inline.always(addPending(PENDING + 8 * index, key, amount));
  }
}

export function closePhase(): void {
  for (let index = 0; index < PENDING_ENTRIES; index++) if (load<i32>(PENDING + 8 * index)) settle(index);
}
