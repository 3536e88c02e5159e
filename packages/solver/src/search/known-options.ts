/** Throws a `RangeError` for an option that `subject` does not have, since a misspelt one would pass for a default. */
export function assertKnownOptions(subject: string, options: object, known: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new RangeError(`the options of ${subject} must be an object, such as { ${known[0]}: … }`);
  }
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || known.includes(name)) continue;
    const advice = name === "threads" ? "give it to createSolver" : `choose from ${known.join(", ")}`;
    throw new RangeError(`${subject} has no option named ${JSON.stringify(name)}: ${advice}`);
  }
}
