import { loadStrategy } from "@slidewise/cli-common/load-strategy";
import { serveParent } from "@slidewise/solver/node-serve";

let jobs = 0;

serveParent(async (argument) => {
  if (jobs++ > 0) (await import("./tidy.ts")).tidy();
  return loadStrategy(argument);
});
