import {
  codesOf,
  edgeWeightsOf,
  endOfGoalBlocks,
  keyOf,
  nextGoalBlock,
  outputsOf,
  SIDE_BYTES,
} from "../evaluation/goal-blocks";
import { indexOf } from "../evaluation/squares";
import { goalBlocks, model } from "../model.generated";
import { addPending, addSquare, PENDING_BYTES, PENDING_ENTRIES, takePending } from "./squares";

const PENDING = model.SCRATCH + PENDING_BYTES;

function settle(index: i32): void {
  const key = load<i32>(PENDING + 8 * index);
  const amount = takePending(PENDING + 8 * index);
  if (!amount) return;
  const dense = indexOf(key, index, PENDING_ENTRIES);
  addSquare(
    goalBlocks.ROWS,
    goalBlocks.BIASES,
    outputsOf(dense),
    goalBlocks.BIAS_WEIGHTS,
    goalBlocks.OUTPUT_WEIGHTS,
    edgeWeightsOf(dense, 0),
    edgeWeightsOf(dense, 1),
    SIDE_BYTES,
    codesOf(key, dense),
    amount,
  );
}

export function addGradient(scratch: i32, amount: f32): void {
  for (let dense = 0, end = endOfGoalBlocks(); dense < end; dense = nextGoalBlock(dense)) {
    const key = inline.always(keyOf(scratch, dense, 0));
    const index = inline.always(indexOf(key, dense, PENDING_ENTRIES));
    if (load<i32>(PENDING + 8 * index) !== key) settle(index);
    inline.always(addPending(PENDING + 8 * index, key, amount));
  }
}

export function closePhase(): void {
  for (let index = 0; index < PENDING_ENTRIES; index++) if (load<i32>(PENDING + 8 * index)) settle(index);
}
