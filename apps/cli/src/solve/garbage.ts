import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

setFlagsFromString("--expose-gc");
const gc: () => void = runInNewContext("gc");

export function collectGarbage(): void {
  // The first pass only begins to free buffers, and the second waits for it.
  gc();
  gc();
}
