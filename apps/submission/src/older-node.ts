// What the search uses and Node lacked before 16.6.
globalThis.performance ??= require("node:perf_hooks").performance;
globalThis.atob = (text: string): string => Buffer.from(text, "base64").toString("latin1");
for (const { prototype } of [Array, String, Object.getPrototypeOf(Int8Array)]) {
  prototype.at ??= function (this: ArrayLike<unknown>, index: number): unknown {
    return this[index < 0 ? this.length + index : index];
  };
}
