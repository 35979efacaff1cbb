import { renameSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** The variable through which a script in the extension host gets its `Errand`, as JSON. */
export const ERRAND = 'KUBE_TRIAGE_BENCH_ERRAND';

/** The workbench starts its own last parts some five seconds after a script begins. */
const SETTLE_MS = 10_000;

export interface Errand<Input> {
  readonly input: Input;
  /** Where to write the answer. */
  readonly output: string;
}

export type Answer<Output> = { readonly value: Output } | { readonly error: string };

export async function runErrand<Input, Output>(work: (input: Input) => Promise<Output>): Promise<void> {
  const { input, output } = JSON.parse(process.env[ERRAND] ?? '') as Errand<Input>;
  await sleep(SETTLE_MS);
  const answer = await work(input).then(
    (value): Answer<Output> => ({ value }),
    (error: Error) => ({ error: error.message }),
  );

  // The file is waited for, and must not be seen half written.
  writeFileSync(`${output}.part`, JSON.stringify(answer));
  renameSync(`${output}.part`, output);
}
