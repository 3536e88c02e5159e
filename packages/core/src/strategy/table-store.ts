/**
 * Keeps tables that were costly to build, by name, from one process to the next. Nothing here may throw: a store that
 * fails costs only time. The bytes carry their own version and checksum, so a store need not vouch for them.
 */
export interface TableStore {
  has(name: string): boolean;
  /** Fills `into`, and returns whether there was a table of just that size. */
  read(name: string, into: Uint8Array): boolean;
  /** The bytes are only lent for the call. */
  write(name: string, bytes: Uint8Array): void;
}
