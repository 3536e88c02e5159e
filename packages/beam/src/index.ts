export { beam, beamWith } from "./beam.ts";
