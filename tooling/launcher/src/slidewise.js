#!/usr/bin/env node
import { join } from "node:path";
import { launch } from "./launch.js";
import { ROOT } from "./root.js";

await launch(join(ROOT, "apps/cli/src/main.ts"));
