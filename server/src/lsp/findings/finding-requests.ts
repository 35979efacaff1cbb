import { DescribeFinding, ListFindings } from '../../protocol/findings';
import type { Server } from '../server';
import { detailsOf } from './details';
import { listFindings } from './list';
import { sourceAt } from './source';

export function registerFindings(server: Server): void {
  server.connection.onRequest(ListFindings, async ({ uri }) => {
    const source = await sourceAt(uri, server);
    return source ? listFindings(source) : null;
  });

  server.connection.onRequest(DescribeFinding, async ({ uri, id }) => {
    const view = (await sourceAt(uri, server))?.view;
    const finding = view?.findings.find((one) => one.id === id);
    return view && finding ? detailsOf(finding, view, uri, server) : null;
  });
}
