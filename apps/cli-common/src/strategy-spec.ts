/** A strategy as the command line names it: `beam:width=500`, or `./mine.ts`. */
export interface Spec {
  /** A built-in strategy's name, or a file. */
  readonly source: string;
  readonly values: Readonly<Record<string, string>>;
}

/** A colon that begins `name=value`, unlike the one in `C:\mine.ts`. */
export const BEFORE_PARAMETER = /:(?=[\w.-]+=)/;

export function isFile(source: string): boolean {
  return /[\\/]|\.[cm]?[jt]s$/.test(source);
}

export function parseSpec(text: string): Spec {
  const [source, ...settings] = text.split(BEFORE_PARAMETER);
  return { source, values: Object.fromEntries(settings.map((setting) => setting.split(/=(.*)/s, 2))) };
}

export function formatSpec({ source, values }: Spec): string {
  return [source, ...Object.entries(values).map(([name, value]) => `${name}=${value}`)].join(":");
}
