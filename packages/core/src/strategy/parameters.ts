import { type Context, type Parameter, type ParameterValue, type Strategy, supports } from "./strategy.ts";

type Widened<T> = T extends number ? number : T extends boolean ? boolean : string;
type Values<Declared extends Record<string, Parameter>> = {
  readonly [Name in keyof Declared]: Widened<Declared[Name]["default"]>;
};

/** `const { width } = parametersOf(parameters, context)`, inside `solve`, gives what was set or else the defaults. */
export function parametersOf<Declared extends Record<string, Parameter>>(
  declared: Declared,
  context: Pick<Context, "parameters">,
): Values<Declared> {
  const entries = Object.entries(declared).map(([name, parameter]) => [
    name,
    context.parameters?.[name] ?? parameter.default,
  ]);
  return Object.fromEntries(entries);
}

/**
 * `withParameters(beam, { width: 500 })` is the strategy, under the same name, with those values as its defaults.
 *
 * A value may be given as text. Throws a `RangeError` for a bad value, or an unknown name, listing the known ones.
 */
export function withParameters(strategy: Strategy, values: Readonly<Record<string, ParameterValue>>): Strategy {
  if (Object.keys(values).length === 0) return strategy;
  const parameters = { ...strategy.parameters };
  const known = Object.keys(parameters);
  for (const [name, value] of Object.entries(values)) {
    if (!known.includes(name)) {
      const advice = known.length > 0 ? `choose from ${known.join(", ")}` : "it has none";
      throw new RangeError(`${strategy.name} has no parameter named ${JSON.stringify(name)}: ${advice}`);
    }
    parameters[name] = { ...parameters[name], default: read(parameters[name], value, `${strategy.name}'s ${name}`) };
  }
  return {
    name: strategy.name,
    parameters,
    supports: (board) => supports(strategy, board),
    takesStages: strategy.takesStages,
    jobs: strategy.jobs,
    solve: (board, context) => strategy.solve(board, { ...context, parameters: parametersOf(parameters, context) }),
  };
}

function read(parameter: Parameter, value: ParameterValue, subject: string): ParameterValue {
  const { min = -Infinity, max = Infinity, integer, choices } = parameter;
  const text = String(value).trim();
  const refuse = (expected: string): never => {
    throw new RangeError(`${subject} must be ${expected}, not ${JSON.stringify(text)}`);
  };
  if (typeof parameter.default === "boolean")
    return /^(true|false)$/.test(text) ? text === "true" : refuse("true or false");
  if (typeof parameter.default === "string")
    return !choices || choices.includes(text) ? text : refuse(`one of ${choices.join(", ")}`);
  const number = text === "" ? Number.NaN : Number(text);
  if ((integer ? Number.isInteger(number) : Number.isFinite(number)) && number >= min && number <= max) return number;
  const range = (min > -Infinity ? ` from ${min}` : "") + (max < Infinity ? ` up to ${max}` : "");
  return refuse(`a ${integer ? "whole " : ""}number${range}`);
}
