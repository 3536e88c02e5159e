import type { RecordView } from "../model/state.ts";

/** A link as it was read. */
export interface Link extends RecordView {
  /** What could not be read, where the rest could. */
  readonly error?: string;
}

export type Fields = Record<string, string | number | false | undefined>;

/** Without those that are `undefined` or `false`. */
export function fieldsOf(fields: Fields): URLSearchParams {
  const present = Object.entries(fields).filter(([, value]) => value !== undefined && value !== false);
  return new URLSearchParams(present.map(([name, value]) => [name, String(value)]));
}

export function amount(text: string | null | undefined): number | undefined {
  const value = text ? Number(text) : Number.NaN;
  return Number.isFinite(value) && value >= 0 ? value : undefined;
}

export function wholeNumber(text: string | null | undefined): number | undefined {
  const value = amount(text);
  return Number.isSafeInteger(value) ? value : undefined;
}

export function oneOf<Choice extends string>(choices: readonly Choice[], text: string | null): Choice | undefined {
  return choices.find((choice) => choice === text);
}
