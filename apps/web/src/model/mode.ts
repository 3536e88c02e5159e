export const MODES = ["play", "replay", "arrange"] as const;

export type Mode = (typeof MODES)[number];
