import { setTimeout as sleep } from "node:timers/promises";

export type Pacer = {
  /** Resolves when the caller may go. Callers go in the order that they asked. Stopping ends the wait early. */
  turn(stopping?: AbortSignal): Promise<void>;
};

export function createPacer(perSecond: number): Pacer {
  let nextTurn = 0;
  return {
    async turn(stopping) {
      const now = performance.now();
      const wait = nextTurn - now;
      nextTurn = Math.max(now, nextTurn) + 1000 / perSecond;
      // Timers are coarser than a millisecond; a shorter wait is carried into the next turn.
      if (wait >= 1) await sleep(wait, undefined, { signal: stopping }).catch(() => {});
    },
  };
}
