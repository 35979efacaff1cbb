import { createBirpc } from 'birpc';
import { parentPort } from 'node:worker_threads';

/** Tells the thread's listener at once, even in the middle of a long call. */
export type Emit<Events> = <Name extends keyof Events>(
  name: Name,
  ...args: Events[Name] extends (...args: infer A) => void ? A : never
) => void;

/** The bundle's side of a `Thread`. Calls start in the order in which they were made. */
export function serve<Calls extends object, Events extends object = object>(
  callsOf: (emit: Emit<Events>) => Calls,
): void {
  const calls = callsOf((name, ...args) => void rpc.$callEvent(name, ...(args as never)).catch(crash));

  const rpc = createBirpc<Events, Calls, false>(calls, {
    post: (message) => parentPort?.postMessage(message),
    on: (receive) => void parentPort?.on('message', receive),
    resolver:
      (_, run) =>
      async (...args) => {
        try {
          return await run(...args);
        } catch (error) {
          return crash(error);
        }
      },
    proxify: false,
  });
}

/**
 * Ends the thread, whose state may be half changed, and Node hands the error to the `Thread`. birpc would
 * carry on, and drop the error of a call that has no answer.
 */
function crash(error: unknown): Promise<never> {
  return new Promise(() =>
    process.nextTick(() => {
      throw error;
    }),
  );
}
