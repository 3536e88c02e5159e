import { fileURLToPath } from "node:url";

/** The checkout, or the installed copy of it. */
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
