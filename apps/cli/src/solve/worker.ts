import { loadStrategy } from "@slidewise/cli-common/load-strategy";
import { serveParent } from "@slidewise/solver/node-serve";

let searches = 0;

serveParent({
  resolve: loadStrategy,
  collectGarbage: async () => (await import("./garbage.ts")).collectGarbage(),
  beforeSearch: async () => searches++ > 0 && (await import("./tidy.ts")).tidy(),
});
