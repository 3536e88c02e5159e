// For the contest file, which has no room for another metric.
import type { Strategy } from "@slidewise/core";
import { beamFor } from "./search/strategy.ts";
import { slides } from "./slides.ts";

export const beam: Strategy = beamFor([slides]);
