import { URI } from 'vscode-uri';
import type { Subject } from '../../read/record';
import { loadCluster } from '../../load-cluster';
import { LIVE_SCHEME, type LiveFeed } from '../../protocol/live';
import type { Server } from '../server';
import { LiveText } from './live-text';
import { ownedLines } from './owned-lines';
import { textUpTo } from './pieces';

/** The last folder and the name are what a tab shows; the query keeps apart texts whose names happen to agree. */
export function liveUri(folders: readonly (string | undefined)[], name: string, query: string): string {
  const parts = [...folders, `${name}.log`].flatMap((part) => part?.replace(/[\\/]/g, '_') || []);
  return URI.from({ scheme: LIVE_SCHEME, path: `/${parts.join('/')}`, query }).toString();
}

export function liveText({ texts }: Server, uri: string): LiveText | undefined {
  const lines = ownedLines(texts.get(uri));
  return lines instanceof LiveText ? lines : undefined;
}

/** Replaces any text at the URI. */
export async function openLiveText(server: Server, uri: string, source: LiveFeed): Promise<LiveText> {
  const spool = await loadCluster().Spool.create();

  closeLiveText(server, uri);
  const replay = (): AsyncIterable<string> => textUpTo(spool, live.count);
  const text = server.texts.open(uri, { subject: subjectOf(source), container: true, replay });
  const live = new LiveText(source, text, spool, server);
  return live;
}

export function closeLiveText(server: Server, uri: string): void {
  liveText(server, uri)?.close();
  server.texts.close(uri);
}

function subjectOf(source: LiveFeed): Subject {
  if (source.kind === 'command') {
    return { context: source.context };
  }
  const { kind, context, namespace, version, pod, container } = source;

  if (kind === 'workload') {
    return { context, namespace, version };
  }
  return { context, namespace, version, pod, container: kind === 'diagnosis' ? undefined : container };
}
