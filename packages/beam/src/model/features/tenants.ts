import { CODES } from "../../kernel/grid.ts";
import type { Feature } from "../feature.ts";
import { TENANT_SIGHT, TENANT_WAYS } from "../sizes.ts";

/** The way home of each tile, together with that of its tenant: the tile that lies on its home. */
export const tenants: Feature = {
  name: "tenants",
  // A pair's eight mirror images share a weight.
  groups: [["PAIR", ((TENANT_SIGHT + 1) * (TENANT_SIGHT + 2) * TENANT_WAYS) / 2]],
  entries: (TENANT_WAYS + 1) ** 2,
  tables: [["WAY_OF", CODES]],
};
