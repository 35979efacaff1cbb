import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Analysis } from '../../../server/src/triage/analysis';
import { builtIn } from '../../catalogue';
import { iso, journal, klog, refused, textOf } from './logs';

const RUNS = { seed: 20_260_512, numRuns: 500 };

const MESSAGES = [
  ['E', refused('stock.NAMESPACE.svc:5432')],
  ['E', refused('10.0.0.7:6379')],
  ['E', 'open /data/till.db: permission denied'],
  [
    'E',
    'secrets is forbidden: User "system:serviceaccount:NAMESPACE:till" cannot list resource "secrets" in API group "" in the namespace "NAMESPACE"',
  ],
  ['E', '"Error syncing pod" err="Back-off restarting failed container" pod="NAMESPACE/till-0"'],
  ['E', 'Get "http://prices:80/": context deadline exceeded'],
  ['E', 'the price list is upside down'],
  ['W', 'could not read the shelf'],
  ['F', 'x509: certificate signed by unknown authority'],
  ['I', 'Listening on :8080'],
  ['I', 'Connected to 10.0.0.7:6379'],
  ['I', 'Starting the till'],
  ['I', 'Shutting down'],
  ['I', 'counted the stock'],
];
const NAMES = { I: 'INFO', W: 'WARN', E: 'ERROR', F: 'FATAL' };
const LAYOUTS = [
  (at, level, text) => iso(at, `${NAMES[level]} ${text}`),
  (at, level, text) => klog(at, level, text),
  (at, level, text) => journal(at, 'tilld[40]', `${NAMES[level]} ${text}`),
];

/** Spells of one message each, a second to an hour apart. */
const spell = fc.record({
  message: fc.constantFrom(...MESSAGES),
  count: fc.constantFrom(1, 1, 2, 6, 30),
  step: fc.constantFrom(1, 5, 60, 900),
  pause: fc.constantFrom(1, 10, 400, 3600),
});
const logs = fc.record({
  layout: fc.constantFrom(...LAYOUTS),
  spells: fc.array(spell, { minLength: 2, maxLength: 7 }),
});

function linesOf({ layout, spells }, { shift = 0, namespace = 'shop' } = {}) {
  let at = shift;
  return spells.flatMap(({ message: [level, text], count, step, pause }) =>
    Array.from({ length: count }, (_, index) =>
      layout((at += index === 0 ? pause : step), level, text.replaceAll('NAMESPACE', namespace)),
    ),
  );
}

function findingsOf(pieces) {
  const analysis = new Analysis(builtIn);
  for (const piece of pieces) {
    analysis.append(piece);
    analysis.diagnosis();
  }
  return analysis.diagnosis().findings;
}

/** The open findings in their order, and history in none. */
function verdictOf(lines, namespace = 'shop') {
  const all = findingsOf([textOf(lines)]).map(({ id, role, course, cause }) =>
    [course, role, id, cause].join(' ').replaceAll(namespace, 'NAMESPACE'),
  );
  const isHistory = (words) => words.startsWith('ceased');
  return [...all.filter((words) => !isHistory(words)), ...all.filter(isHistory).sort()];
}

describe('a verdict', () => {
  it('is the same with another namespace', () => {
    fc.assert(
      fc.property(logs, (log) => {
        assert.deepEqual(
          verdictOf(linesOf(log, { namespace: 'north-7' }), 'north-7'),
          verdictOf(linesOf(log)),
        );
      }),
      RUNS,
    );
  });

  it('is the same at another time', () => {
    // The layouts without a year name one day, so the log must fit in it.
    const short = logs.filter(({ spells }) => spells.every(({ count, step }) => count * step < 1000));
    fc.assert(
      fc.property(short, fc.integer({ min: -8 * 3600, max: 3600 }), (log, shift) => {
        assert.deepEqual(verdictOf(linesOf(log, { shift })), verdictOf(linesOf(log)));
      }),
      RUNS,
    );
  });

  it('is the same newest first', () => {
    const dated = logs.map((log) => ({
      ...log,
      layout: log.spells.some(({ step }) => step > 60) ? LAYOUTS[0] : log.layout,
    }));
    fc.assert(
      fc.property(dated, (log) => {
        assert.deepEqual(verdictOf(linesOf(log).toReversed()), verdictOf(linesOf(log)));
      }),
      RUNS,
    );
  });

  it('is the same with routine lines between the repeats of an error that goes on to the end', () => {
    const errors = fc.constantFrom(...MESSAGES.filter(([level]) => level === 'E'));
    fc.assert(
      fc.property(
        fc.constantFrom(...LAYOUTS),
        errors,
        fc.array(fc.nat(80), { minLength: 3, maxLength: 8 }),
        (layout, [level, text], counts) => {
          const lines = (isBusy) =>
            counts.flatMap((count, at) => [
              ...Array.from({ length: isBusy ? count : 0 }, (_, index) =>
                layout(100 * at + index, 'I', `sold item ${index}`),
              ),
              layout(100 * at + 99, level, text),
            ]);
          assert.deepEqual(verdictOf(lines(true)), verdictOf(lines(false)));
        },
      ),
      RUNS,
    );
  });

  it('is the same, with the same evidence, for a log that comes in pieces', () => {
    fc.assert(
      fc.property(logs, fc.boolean(), fc.array(fc.nat(), { maxLength: 8 }), (log, isReversed, numbers) => {
        const text = textOf(isReversed ? linesOf(log).toReversed() : linesOf(log));
        const cuts = [0, ...numbers.map((number) => number % text.length).sort((a, b) => a - b)];
        assert.deepEqual(
          findingsOf(cuts.map((cut, at) => text.slice(cut, cuts[at + 1]))),
          findingsOf([text]),
        );
      }),
      RUNS,
    );
  });
});
