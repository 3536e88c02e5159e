import { BASE64_LITERAL } from "./pack.ts";

/** Keys of the plain objects that the program and its host hand each other, which no built-in object shows. */
const OPTION_KEYS = "done value initial maximum shared stdio status error code cause index groups".split(" ");
const WEBASSEMBLY_MAGIC = "\0asm";

/** The property names in `code` that others read or define, and that therefore cannot be shortened. */
export function foreignNames(code: string): string[] {
  return [...new Set([...OPTION_KEYS, ...builtInNames(), ...webAssemblyNames(code), ...quotedNames(code)])];
}

function builtInNames(): string[] {
  const { prototype: generator } = Object.getPrototypeOf(function* () {});
  const globals = Object.values(Object.getOwnPropertyDescriptors(globalThis)).map(({ value }) => value);
  const unseen: unknown[] = [globalThis, ...globals, Buffer, performance, generator];
  const seen = new Set<unknown>([process.env]);
  const names = Object.keys(process);
  for (const owner of unseen) {
    if (Object(owner) !== owner || seen.has(owner) || owner === process) continue;
    seen.add(owner);
    unseen.push(Object.getPrototypeOf(owner));
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      names.push(name);
      unseen.push(value);
    }
  }
  return [
    ...names,
    ...["fs", "child_process", "perf_hooks"].flatMap((name) => Object.keys(process.getBuiltinModule(name) ?? {})),
  ];
}

function webAssemblyNames(code: string): string[] {
  return [...code.matchAll(BASE64_LITERAL)].flatMap(([, , base64]) => {
    if (!atob(base64.slice(0, 8)).startsWith(WEBASSEMBLY_MAGIC)) return [];
    const kernel = new WebAssembly.Module(Buffer.from(base64, "base64"));
    const imported = WebAssembly.Module.imports(kernel).flatMap(({ module, name }) => [module, name]);
    return [...imported, ...WebAssembly.Module.exports(kernel).map(({ name }) => name)];
  });
}

/** A name that is also a string may be used as a computed key. */
function quotedNames(code: string): string[] {
  return [...code.matchAll(/(["'`])(\w{1,40})\1/g)].map(([, , name]) => name);
}
