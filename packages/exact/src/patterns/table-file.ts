// A table as a store holds it: 8 bytes of checksum for all that follows, its name padded with zeros, then its rows.
import type { TableStore } from "@slidewise/core";
import type { Part } from "../kernel/table-cache.ts";
import type { Workspace } from "../kernel/workspace.ts";

export const HEADER_BYTES = 128;
const NAME_AT = 16;

/** Whether the store had the table whole. If not, the bytes at `address` may be anything. */
export function readTable(store: TableStore, workspace: Workspace, address: number, table: Part): boolean {
  const file = workspace.bytes.subarray(address, address + table.bytes);
  if (!store.read(table.key, file)) return false;
  const stored = file.slice(0, HEADER_BYTES);
  // The header that these rows would have, under this name.
  writeHeader(workspace, address, table);
  return stored.every((byte, index) => byte === file[index]);
}

export function writeTable(store: TableStore, workspace: Workspace, address: number, table: Part): void {
  writeHeader(workspace, address, table);
  store.write(table.key, workspace.bytes.subarray(address, address + table.bytes));
}

function writeHeader({ bytes, kernel }: Workspace, address: number, table: Part): void {
  bytes.fill(0, address, address + HEADER_BYTES).set(new TextEncoder().encode(table.key), address + NAME_AT);
  const checksum = kernel.checksum(address + NAME_AT, table.bytes - NAME_AT);
  new DataView(bytes.buffer).setBigInt64(address, checksum, true);
}
