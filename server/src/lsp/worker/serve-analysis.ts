import type { MessagePort } from 'node:worker_threads';
import { guardedMatcher } from '../../catalogue/guard';
import { Analysis } from '../../triage/analysis';
import type { Diagnosis } from '../../judge/finding';
import type { Catalogue } from '../../match/rule';
import { Surveyor } from '../../outline/survey';
import { changesFrom } from './diagnosis-changes';
import type { FromWorker, ToWorker } from './protocol';

/** The main thread decodes a message in one go, and must stay free to answer hovers. */
const BATCH = 1000;

export function serveAnalysis(port: MessagePort, catalogue: Catalogue): void {
  const send = (message: FromWorker): void => port.postMessage(message);
  const matcher = guardedMatcher(catalogue, (pattern) => send({ type: 'stopped', pattern }));
  let analysis = new Analysis(matcher);
  let surveyor = new Surveyor();
  let reported: Diagnosis | undefined;

  function report(): void {
    const diagnosis = analysis.diagnosis();
    const { settled, open } = analysis.takeOccurrences();
    const survey = surveyor.report(analysis.pendingRecords().map(({ record }) => record));

    for (let from = 0; from < settled.length; from += BATCH) {
      send({ type: 'occurrences', occurrences: settled.slice(from, from + BATCH) });
    }
    send({ type: 'report', changes: changesFrom(reported, diagnosis), open, survey });
    reported = diagnosis;
  }

  port.on('message', (message: ToWorker) => {
    switch (message.type) {
      case 'start':
        surveyor = new Surveyor();
        analysis = new Analysis(matcher, {
          subject: message.subject,
          keepOccurrences: true,
          onRecord: (record) => surveyor.add(record),
        });
        reported = undefined;
        break;
      case 'append':
        analysis.append(message.text);
        break;
      case 'release':
        analysis.release(message.count);
        break;
      case 'report':
        report();
        break;
    }
  });
}
