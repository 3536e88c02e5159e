import { edgeWeightsOf, isWhole, keyOf, lastBlock, nextBlock, outputsOf, SIDE_BYTES } from "../evaluation/blocks";
import { indexOf } from "../evaluation/squares";
import { blocks, model } from "../model.generated";
import { addPending, addSquare, PENDING_ENTRIES, takePending } from "./squares";

const PENDING = model.SCRATCH;

function settle(index: i32): void {
  const key = load<i32>(PENDING + 8 * index);
  const amount = takePending(PENDING + 8 * index);
  if (!amount || !isWhole(key)) return;
  const cell = indexOf(key, index, PENDING_ENTRIES);
  addSquare(
    blocks.ROWS,
    blocks.BIASES,
    outputsOf(cell),
    blocks.BIAS_WEIGHTS,
    blocks.OUTPUT_WEIGHTS,
    edgeWeightsOf(cell, 0),
    edgeWeightsOf(cell, 1),
    SIDE_BYTES,
    key,
    amount,
  );
}

export function addGradient(scratch: i32, amount: f32): void {
  for (let cell = 0, last = lastBlock(); cell <= last; cell = nextBlock(cell)) {
    const key = inline.always(keyOf(scratch, cell, 0));
    const index = inline.always(indexOf(key, cell, PENDING_ENTRIES));
    if (load<i32>(PENDING + 8 * index) !== key) settle(index);
    inline.always(addPending(PENDING + 8 * index, key, amount));
  }
}

export function closePhase(): void {
  for (let index = 0; index < PENDING_ENTRIES; index++) if (load<i32>(PENDING + 8 * index)) settle(index);
}
