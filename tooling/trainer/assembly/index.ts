// The gradient of a node's score with respect to the kernel's tables. It reads the features through the search's own code.
import { reverseEntry } from "../../../packages/beam/assembly/evaluate";
import { after, column, laneOf, ofAxis, row } from "../../../packages/beam/assembly/linear";
import { blockUnits, isWhole, windowOf, windowRow } from "../../../packages/beam/assembly/networks";
import { at, codesOf, placesOf, register } from "../../../packages/beam/assembly/node";
import {
  BIASES,
  BLANK_TABLE,
  BLOCK_OUTPUTS,
  BLOCK_SLOT_BYTES,
  BLOCK_UNITS,
  CORNER,
  LINEAR_ENTRIES,
  NODE_AXIS,
  NODE_BLANK,
  NODE_HOMES,
  NODE_REPAIR,
  OUTPUTS,
  PAIR_TABLES,
  RECIPE,
  RECIPE_ITEM_BYTES,
  REPAIR_TABLE,
  ROWS,
  STRIDE,
  TABLE_ENTRIES,
  TILE_TABLE,
  UNIT_ONE,
  WEIGHT_ONE,
  WINDOW_UNITS,
} from "../../../packages/beam/src/layout";
import {
  BIAS_GRADIENT,
  BLOCK_OUTPUT_GRADIENT,
  ENTRY_GRADIENT,
  FEATURE_GRADIENT,
  GROUPS,
  OUTPUT_GRADIENT,
  ROW_GRADIENT,
  SAMPLES,
} from "../src/gradient-layout";

function add(address: i32, amount: f32): void {
  store<f32>(address, load<f32>(address) + amount);
}

function addFour(address: i32, amounts: v128): void {
  v128.store(address, f32x4.add(v128.load(address), amounts));
}

/** Takes the first four of `units` back through their outputs. Returns the gradient for the rows they summed. */
function backThroughOutputs(base: i32, units: v128, unit: i32, amount: f32, weights: i32, sums: i32): v128 {
  const values = i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(units));
  const active = f32x4.convert_i32x4_s(i32x4.max_s(values, i32x4.splat(0)));
  inline.always(addFour(sums, f32x4.mul(active, f32x4.splat(amount / f32(UNIT_ONE)))));
  const isSloped = v128.and(i32x4.gt_s(values, i32x4.splat(0)), i32x4.lt_s(values, i32x4.splat(127)));
  const outputs = f32x4.convert_i32x4_s(v128.load16x4_s(weights));
  const gradient = v128.and(isSloped, f32x4.mul(outputs, f32x4.splat(amount / f32(WEIGHT_ONE))));
  inline.always(addFour(base + BIAS_GRADIENT + 4 * unit, gradient));
  return gradient;
}

function nextFour(units: v128): v128 {
  return v128.shuffle<i32>(units, units, 1, 2, 3, 0);
}

function backThroughWindow(base: i32, units: v128, unit: i32, amount: f32): v128 {
  return inline.always(
    backThroughOutputs(base, units, unit, amount, OUTPUTS + 2 * unit, base + OUTPUT_GRADIENT + 4 * unit),
  );
}

function addBlock(base: i32, codes: i32, cell: i32, stride: i32, amount: f32): void {
  const corner = codes + cell;
  const a = at(corner, 0) * BLOCK_UNITS;
  const b = at(corner, 1) * BLOCK_UNITS;
  const c = at(corner + stride, 0) * BLOCK_UNITS;
  const d = at(corner + stride, 1) * BLOCK_UNITS;
  let units = i32x4.splat(0);
  for (let unit = 0; unit < BLOCK_UNITS; unit += 4) {
    units = unit & 15 ? nextFour(units) : inline.always(blockUnits(a, b, c, d, unit));
    const output = 16 * cell + (unit >> 5) * 8 + (unit & 7);
    const gradient = inline.always(
      backThroughOutputs(
        base,
        units,
        unit,
        amount,
        BLOCK_OUTPUTS + 2 * output,
        base + BLOCK_OUTPUT_GRADIENT + 4 * output,
      ),
    );
    const rows = base + ROW_GRADIENT + 4 * unit;
    inline.always(addFour(rows + 4 * a, gradient));
    inline.always(addFour(rows + 4 * (b + BLOCK_SLOT_BYTES), gradient));
    inline.always(addFour(rows + 4 * (c + 2 * BLOCK_SLOT_BYTES), gradient));
    inline.always(addFour(rows + 4 * (d + 3 * BLOCK_SLOT_BYTES), gradient));
  }
}

function addWindow(base: i32, codes: i32, blank: i32, axis: i32, amount: f32): void {
  const firstUnit = BLOCK_UNITS + axis * WINDOW_UNITS;
  const window = windowOf(blank, axis);
  const last = window + 4 * load<i32>(window);
  for (let unit = 0; unit < WINDOW_UNITS; unit += 16) {
    let units = v128.load(firstUnit + unit, BIASES);
    for (let entry = last; entry > window; entry -= 4) {
      units = i8x16.add_sat_s(units, v128.load(inline.always(windowRow(codes, entry)) + unit, ROWS));
    }
    const first = backThroughWindow(base, units, firstUnit + unit, amount);
    const second = backThroughWindow(base, nextFour(units), firstUnit + unit + 4, amount);
    units = nextFour(nextFour(units));
    const third = backThroughWindow(base, units, firstUnit + unit + 8, amount);
    const fourth = backThroughWindow(base, nextFour(units), firstUnit + unit + 12, amount);
    for (let entry = last; entry > window; entry -= 4) {
      const sums = base + ROW_GRADIENT + 4 * (inline.always(windowRow(codes, entry)) + unit);
      inline.always(addFour(sums, first));
      inline.always(addFour(sums + 16, second));
      inline.always(addFour(sums + 32, third));
      inline.always(addFour(sums + 48, fourth));
    }
  }
}

/** The nodes of a layer share most blocks, and their amounts sum to zero: so equal blocks merge, and many cancel. */
function addBlocksAt(base: i32, sampleCount: i32, cell: i32): void {
  const stride = register(STRIDE);
  let groupsEnd = base + GROUPS;
  for (let sample = base + SAMPLES; sample < base + SAMPLES + 8 * sampleCount; sample += 8) {
    const codes = codesOf(load<i32>(sample) + NODE_HOMES);
    const key = (i32(load<u16>(codes + cell)) << 16) | load<u16>(codes + cell + stride);
    let group = base + GROUPS;
    while (group < groupsEnd && load<i32>(group) !== key) group += 16;
    if (group === groupsEnd) {
      store<i32>(group, key);
      store<i32>(group, codes, 4);
      store<f32>(group, 0, 8);
      groupsEnd += 16;
    }
    inline.always(add(group + 8, load<f32>(sample, 4)));
  }
  for (let group = base + GROUPS; group < groupsEnd; group += 16) {
    const codes = load<i32>(group, 4);
    const amount = load<f32>(group, 8);
    if (abs(amount) > 1e-5 && isWhole(codes + cell, stride)) addBlock(base, codes, cell, stride, amount);
  }
}

function addLinear(base: i32, node: i32, amount: f32): void {
  const stride = register(STRIDE);
  const homes = node + NODE_HOMES;
  const places = placesOf(homes);
  const entries = base + ENTRY_GRADIENT;
  for (let cell = stride + 1; cell <= register(CORNER); cell++) {
    const tile = at(homes, cell);
    inline.always(add(entries + 4 * TILE_TABLE + 2 * (row(tile) + column(cell)), amount));
    for (let axis = 0; axis < 2; axis++) {
      inline.always(add(entries + 2 * reverseEntry(places, axis, axis ? stride : 1, cell), amount));
      const pairs = entries + 4 * PAIR_TABLES + 2 * inline.always(row(tile) + ofAxis(axis));
      const lane = inline.always(laneOf(cell, axis));
      inline.always(add(pairs + 2 * column(after(homes, lane, 1)), amount));
      inline.always(add(pairs + 2 * column(after(homes, lane, 2)) + 8 * TABLE_ENTRIES, amount));
      inline.always(add(pairs + 2 * column(after(homes, lane, 3)) + 16 * TABLE_ENTRIES, amount));
    }
  }
  const blank: i32 = load<u8>(node, NODE_BLANK);
  add(entries + 4 * (BLANK_TABLE + 2 * blank + load<u8>(node, NODE_AXIS)), amount);
  add(entries + 4 * (REPAIR_TABLE + load<u8>(node, NODE_REPAIR)), amount);
}

/** Adds each sample's amount times the gradient of its node's score to the sums at `base`. */
export function addGradient(base: i32, sampleCount: i32): void {
  for (let sample = base + SAMPLES; sample < base + SAMPLES + 8 * sampleCount; sample += 8) {
    const node = load<i32>(sample);
    const amount = load<f32>(sample, 4);
    addLinear(base, node, amount);
    addWindow(base, codesOf(node + NODE_HOMES), load<u8>(node, NODE_BLANK), load<u8>(node, NODE_AXIS), amount);
  }
  for (let cell = 0; cell <= register(CORNER); cell++) addBlocksAt(base, sampleCount, cell);
}

/** The reverse of `bakeLinear`: moves the entries' gradient to their features. */
export function foldLinear(base: i32, recipeEnd: i32): void {
  for (let item = RECIPE; item < recipeEnd; item += RECIPE_ITEM_BYTES) {
    const amount = load<f32>(base + ENTRY_GRADIENT + 4 * load<i32>(item));
    if (amount === 0) continue;
    inline.always(add(base + FEATURE_GRADIENT + 4 * i32(load<u16>(item, 4)), amount));
    inline.always(add(base + FEATURE_GRADIENT + 4 * i32(load<u16>(item, 6)), amount));
  }
  memory.fill(base + ENTRY_GRADIENT, 0, 4 * LINEAR_ENTRIES);
}
