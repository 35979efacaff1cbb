import { failuresIn } from '../../report/report';
import { WriteReport } from '../../protocol/findings';
import { sourceOf } from '../../protocol/outline';
import { sourceAt } from '../findings/source';
import type { Server } from '../server';
import { renderReport } from './render';

export function registerReport(server: Server): void {
  server.connection.onRequest(WriteReport, async ({ uri, name }) => {
    const source = await sourceAt(sourceOf(uri), server);
    if (!source) {
      return null;
    }
    // Muting is the user's own way to look at a log, so a report for others is made from the whole diagnosis.
    const report = { path: name, diagnosis: source.view.diagnosis, contents: source.contents };
    return renderReport([report], failuresIn(report), server);
  });
}
