import { loadStrategy } from "@slidewise/cli-common/load-strategy";
import { serveParent } from "@slidewise/solver/node-serve";
import { openTableStore } from "../tables/store.ts";

let searches = 0;

serveParent({
  resolve: loadStrategy,
  openTables: openTableStore,
  collectGarbage: async () => (await import("./garbage.ts")).collectGarbage(),
  beforeSearch: async () => searches++ > 0 && (await import("./tidy.ts")).tidy(),
});
