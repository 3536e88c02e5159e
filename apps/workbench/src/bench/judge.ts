import { exitCodeOf } from "@slidewise/cli-common/errors";
import type { Case, Settings } from "../run/format.ts";
import { attempt, type Task } from "./attempt.ts";

export interface JudgeRequest {
  readonly task: Task;
  readonly settings: Settings;
}

export type JudgeMessage = { ready: true } | { solverPid: number } | { record: Case } | { error: string };

/**
 * The process that times and judges one case at a time, so that no other case's work can hold up its clock.
 * It ends when `bench` does, however that ends, and takes its solver with it.
 */
export function serveJudge(): void {
  const send = (message: JudgeMessage): unknown => process.send?.(message, undefined, undefined, () => {});
  for (const event of ["disconnect", "SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]) process.on(event, () => process.exit());
  let suspensions = 0;
  process.on("SIGCONT", () => suspensions++);

  process.on("message", async ({ task, settings }: JudgeRequest) => {
    try {
      // A scheduler may stop every process for a while. That time is not the solver's, so the case runs again.
      for (;;) {
        const before = suspensions;
        const record = await attempt(task, settings, (solverPid) => send({ solverPid }));
        if (suspensions === before) return send({ record });
      }
    } catch (error) {
      if (exitCodeOf(error) === undefined) throw error;
      send({ error: (error as Error).message });
    }
  });
  send({ ready: true });
}
