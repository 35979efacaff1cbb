import { CancellationTokenSource, commands, l10n, Uri, window, type ExtensionContext } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import {
  isFollowed,
  OpenLive,
  StopLive,
  type LiveOpened,
  type PodFeed,
  type PodTarget,
} from '../../../server/src/protocol/live';
import type { LiveDocument } from './live-document';
import { liveDocumentsOf } from './live-documents';
import { withoutLinks } from '../plain-text';
import { saveWhole } from './save';
import { showStatus } from './status';
import { whileWaiting } from './waiting';

const POD_COMMANDS: Readonly<Record<string, PodFeed['kind']>> = {
  'kubeTriage.diagnosePod': 'diagnosis',
  'kubeTriage.fetchLogs': 'logs',
  'kubeTriage.previousLogs': 'previous',
  'kubeTriage.followLogs': 'follow',
  'kubeTriage.followWorkload': 'workload',
  'kubeTriage.showEvents': 'events',
};

export function registerLive(extension: ExtensionContext, client: LanguageClient): void {
  const documents = liveDocumentsOf(client);
  /** A double click asks twice. */
  const opening = new Set<string>();

  async function request(source: PodFeed): Promise<LiveOpened | null> {
    const cancel = new CancellationTokenSource();
    const title = l10n.t('Reading {0}', withoutLinks(source.pod));

    return whileWaiting(title, client.sendRequest(OpenLive, source, cancel.token), () => cancel.cancel());
  }

  async function open(kind: PodFeed['kind'], target: PodTarget): Promise<void> {
    const { context, namespace, pod, container } = target;
    const source = { kind, context, namespace, pod, container };
    const key = JSON.stringify(source);

    if (opening.has(key)) {
      return;
    }
    opening.add(key);
    const opened = await request(source).finally(() => opening.delete(key));
    if (!opened) {
      return;
    }

    // Clicking through the tree's pods reuses one tab, as clicking through files does.
    const live = await documents.show(opened, { preview: kind === 'diagnosis' });
    if (!isFollowed(source) && !(await documents.revealCause(live))) {
      window.setStatusBarMessage(l10n.t('Kube Triage found no failure in this text.'), 8000);
      await (kind !== 'diagnosis' && live.resume());
    }
  }

  function onDocument(command: string, act: (live: LiveDocument, second: unknown) => unknown): void {
    extension.subscriptions.push(
      commands.registerCommand(command, (uri: unknown, second: unknown) => {
        const live = documents.get(uri instanceof Uri ? uri : window.activeTextEditor?.document.uri);
        return live && act(live, second);
      }),
    );
  }

  onDocument('kubeTriage.pauseLog', (live) => {
    live.paused = true;
    return live.update();
  });
  onDocument('kubeTriage.resumeLog', (live) => live.resume());
  onDocument('kubeTriage.stopCommand', ({ status: { uri } }) => client.sendNotification(StopLive, { uri }));
  onDocument('kubeTriage.saveLog', (live, to) => saveWhole(client, live, to instanceof Uri ? to : undefined));

  extension.subscriptions.push(
    documents.listen(),
    showStatus(documents),
    ...Object.entries(POD_COMMANDS).map(([command, kind]) =>
      commands.registerCommand(command, (target: PodTarget) => open(kind, target)),
    ),
  );
}
