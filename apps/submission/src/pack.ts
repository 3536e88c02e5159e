import { brotliCompressSync, constants } from "node:zlib";

/** A long base64 literal, such as the weights. As raw bytes it compresses better. */
export const BASE64_LITERAL = /(["'`])([A-Za-z0-9+/]{512,}={0,2})\1/g;
/** The function that gives the unpacked program a part of the payload. The minifier never makes so long a name. */
const UNPACK = "$part";
/** Every printable ASCII character is a digit. Only a line comment can hold them all without escapes. */
const BASE = 95;
const FIRST_DIGIT = 32;
/** The decoder's state stays below `BASE` times this, and so within a 32-bit integer. */
const LEAST_STATE = 2 ** 23;

/**
 * `pack('console.log("hi")')` is a self-extracting script in printable ASCII, valid as CommonJS and as a module.
 *
 * `program` must be a classic script. It may `require` Node's own modules.
 */
export function pack(program: string): string {
  // Weights, WebAssembly and JavaScript have nothing in common, so each compresses best alone.
  let payload = Buffer.alloc(0);
  const store = (bytes: Buffer): string => {
    const start = payload.length;
    payload = Buffer.concat([payload, smallestBrotli(bytes)]);
    return `${UNPACK}(${start},${payload.length})`;
  };
  const code = program.replace(BASE64_LITERAL, (literal, _, base64: string) => {
    const bytes = Buffer.from(base64, "base64");
    return bytes.toString("base64") === base64 ? ` ${store(bytes)}.toString("base64")` : literal;
  });
  const unpackedCode = store(Buffer.from(code));
  // The last `.` keeps an editor from trimming a digit that is a space.
  const data = `_=>{//${base95(payload)}.\n}`;
  const decode = `for(;n<${payload.length};b[n++]=q,q>>=8)for(;q<${LEAST_STATE};)q=q*${BASE}+s.charCodeAt(i++)-${FIRST_DIGIT}`;
  const run = `(r,${UNPACK}=(f,t)=>r("zlib").brotliDecompressSync(b.slice(f,t)))=>Function("require,${UNPACK}",${unpackedCode})(r,${UNPACK})`;
  // A module has no `require`.
  const withRequire = 'typeof require<"u"?m(require):import("module").then(e=>m(e.createRequire(process.execPath)))';
  return [
    "// Slidewise (MIT): Brotli in base 95",
    `((s,b,q,n,i,m=${run})=>{${decode};${withRequire}})` +
      `(""+(${data}),Buffer.alloc(${payload.length}),0,0,${data.indexOf("//") + 2})\n`,
  ].join("\n");
}

/** Which literal context and distance coding win depends on the bytes, so a few are tried. */
function smallestBrotli(bytes: Buffer): Buffer {
  const { BROTLI_PARAM_MODE, BROTLI_PARAM_NPOSTFIX, BROTLI_PARAM_DISABLE_LITERAL_CONTEXT_MODELING } = constants;
  const choices = [
    {},
    { [BROTLI_PARAM_MODE]: constants.BROTLI_MODE_FONT },
    { [BROTLI_PARAM_NPOSTFIX]: 1 },
    { [BROTLI_PARAM_DISABLE_LITERAL_CONTEXT_MODELING]: 1 },
  ];
  return choices.map((params) => brotliCompressSync(bytes, { params })).reduce((a, b) => (b.length < a.length ? b : a));
}

/** A change of base that wastes no bits, as in range ANS: it runs the decoder backwards. 82.1% is payload. */
function base95(bytes: Uint8Array): string {
  const digits: string[] = [];
  let state = LEAST_STATE / 256;
  const shedDigitsDownTo = (limit: number): void => {
    for (; state >= limit; state = Math.floor(state / BASE))
      digits.push(String.fromCharCode(FIRST_DIGIT + (state % BASE)));
  };
  for (const byte of bytes.toReversed()) {
    shedDigitsDownTo((BASE * LEAST_STATE) / 256);
    state = state * 256 + byte;
  }
  shedDigitsDownTo(1);
  return digits.reverse().join("");
}
