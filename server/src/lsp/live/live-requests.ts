import type { Range } from 'vscode-languageserver/node';
import {
  CloseLive,
  DidShowLive,
  LiveCause,
  OpenLive,
  ReadLive,
  RestoreLive,
  SaveLive,
  StopLive,
} from '../../protocol/live';
import type { Server } from '../server';
import { markOf, type View } from '../texts/view';
import { closeLiveText, liveText } from './live-texts';
import { openPodText } from './pod-texts';
import { restoreLiveText } from './restore';

export function registerLive(server: Server): void {
  const { connection } = server;

  connection.onRequest(OpenLive, (source, token) => {
    const cancel = new AbortController();
    token.onCancellationRequested(() => cancel.abort());
    return token.isCancellationRequested ? null : openPodText(server, source, cancel.signal);
  });
  connection.onRequest(RestoreLive, (remains) => restoreLiveText(server, remains));
  connection.onRequest(ReadLive, ({ uri, from }) => liveText(server, uri)?.piece(from) ?? null);

  connection.onRequest(LiveCause, async ({ uri, from }) => {
    const view = await liveText(server, uri)?.settled();
    return view ? topFrom(view, from) : null;
  });

  connection.onRequest(SaveLive, async ({ uri, path }) => {
    const closed = { en: 'This log is no longer open.', zh: '这份日志已关闭。' }[server.settings.language];
    const saving = liveText(server, uri)?.save(path) ?? Promise.reject(new Error(closed));

    return saving.then(
      () => null,
      (error: Error) => error.message,
    );
  });

  connection.onNotification(DidShowLive, ({ uri, first, end }) => liveText(server, uri)?.shown(first, end));
  connection.onNotification(StopLive, ({ uri }) => liveText(server, uri)?.stop());
  connection.onNotification(CloseLive, ({ uri }) => closeLiveText(server, uri));
}

function topFrom(view: View, from: number): Range | null {
  for (const finding of view.findings.filter((each) => markOf(each) !== 'noise')) {
    for (const occurrence of view.occurrencesOf(finding)) {
      if (occurrence.line >= from) {
        return view.rangeOf({ finding, occurrence });
      }
    }
  }
  return null;
}
