import { setImmediate as letOthersRun } from "node:timers/promises";

/** About what a page takes. A visitor's request needs a few turns of its own. */
const TURN_MS = 4;

/** For long work on the thread that serves pages: await the result after each small step. */
export function takingTurns(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < TURN_MS) return;
    await letOthersRun();
    since = performance.now();
  };
}
