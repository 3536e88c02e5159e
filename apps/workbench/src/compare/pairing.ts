import { UsageError } from "@slidewise/cli-common/errors";
import { distinct, groupBy } from "../run/collections.ts";
import { describeSettings } from "../run/format.ts";
import type { NamedRun } from "../run/merge.ts";
import type { Side } from "./sides.ts";

export interface PairingFlags {
  readonly first?: string;
  readonly second?: string;
  readonly solver?: string[];
  readonly html?: string;
}

export interface Pairing {
  /** Those to rank. */
  readonly sides: readonly Side[];
  /** Those to compare in full. */
  readonly pairs: readonly (readonly [Side, Side])[];
}

type SolverSide = Side & { readonly solver: string };

/** Who meets whom. Two runs are a before and an after, as are `--first` and `--second`. Anything else is only ranked. */
export function pairingOf(runs: readonly NamedRun[], { first, second, solver: wanted, html }: PairingFlags): Pairing {
  const byPath = new Map(runs.map((run) => [run.path, sidesOf(run, runs)]));
  const everyone = [...byPath.values()].flat();
  for (const name of wanted ?? []) named(everyone, name, runs.length === 1 ? runs[0].path : "each run");
  const isWanted = (side: SolverSide): boolean => wanted?.includes(side.solver) ?? true;
  const chosen = first !== undefined || second !== undefined;
  if (chosen && runs.length > 2) throw new UsageError("--first and --second are for one or two runs: use --solver");
  if (runs.length !== 2 && !chosen) {
    const sides = everyone.filter(isWanted);
    // A report plots even one solver against time.
    if (sides.length > 1 || html !== undefined) return { sides, pairs: [] };
    throw new UsageError(
      `there is only ${sides[0].label} to compare: give another run or solver, or --html to plot it`,
    );
  }
  const pick = ({ path }: NamedRun, name: string | undefined): SolverSide[] => {
    const sides = byPath.get(path) ?? [];
    return name === undefined ? sides.filter(isWanted) : [named(sides, name, path)];
  };
  const [firsts, seconds] = [pick(runs[0], first), pick(runs[runs.length - 1], second)];
  const pairs = runs.length === 1 ? crossed(firsts, seconds).filter(([a, b]) => a !== b) : matched(firsts, seconds);
  return { sides: distinct(chosen && pairs.length > 0 ? pairs.flat() : [...firsts, ...seconds]), pairs };
}

function sidesOf({ path, header, cases }: NamedRun, runs: readonly NamedRun[]): SolverSide[] {
  if (cases.length === 0) throw new UsageError(`${path} has no cases`);
  const settings = describeSettings(header.settings);
  const differs = runs.some((run) => describeSettings(run.header.settings) !== settings);
  return groupBy(cases, ({ solver }) => solver).map(([solver, own]) => ({
    solver,
    label: runs.length > 1 ? `${solver} in ${path}` : solver,
    cases: own,
    settings: differs ? settings : undefined,
  }));
}

function named(sides: readonly SolverSide[], name: string, where: string): SolverSide {
  const side = sides.find(({ solver }) => solver === name);
  if (side) return side;
  const known = distinct(sides.map(({ solver }) => solver)).join(", ");
  throw new UsageError(`${where} has no cases of ${name}, only of ${known}`);
}

/** Solvers meet their namesakes. Failing that, a lone solver meets each of the others. */
function matched(firsts: readonly SolverSide[], seconds: readonly SolverSide[]): [SolverSide, SolverSide][] {
  const all = crossed(firsts, seconds);
  const namesakes = all.filter(([a, b]) => a.solver === b.solver);
  return namesakes.length === 0 && (firsts.length === 1 || seconds.length === 1) ? all : namesakes;
}

function crossed(firsts: readonly SolverSide[], seconds: readonly SolverSide[]): [SolverSide, SolverSide][] {
  return firsts.flatMap((a) => seconds.map((b): [SolverSide, SolverSide] => [a, b]));
}
