import { setImmediate as letOthersRun } from "node:timers/promises";

/** Long work for the thread that serves pages, as a generator that yields wherever it can pause. */
export type Steps<Result> = Generator<void, Result>;

/** About what a page takes. A visitor's request needs a few turns of its own. */
const TURN_MS = 4;

/** Lets other requests through between the steps. */
export async function inTurns<Result>(steps: Steps<Result>): Promise<Result> {
  let since = performance.now();
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    if (performance.now() - since < TURN_MS) continue;
    await letOthersRun();
    since = performance.now();
  }
}

/** For a transaction, which cannot pause. */
export function atOnce<Result>(steps: Steps<Result>): Result {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}
