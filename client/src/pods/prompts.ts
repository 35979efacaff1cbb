import { stripVTControlCharacters } from 'node:util';
import { type Disposable, env, l10n, Uri, window } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { DidPrompt } from '../../../server/src/protocol/pods';
import { withoutLinks } from '../plain-text';

/** A plugin writes its prompt in several pieces. */
const GATHER_MS = 400;

/** A credential plugin has no terminal here, and may be waiting for the user to enter a device code. */
export function registerPrompts(client: LanguageClient): Disposable {
  let gathered = '';

  return client.onNotification(DidPrompt, ({ text }) => {
    if (gathered === '') {
      setTimeout(() => {
        void show(stripVTControlCharacters(gathered).trim());
        gathered = '';
      }, GATHER_MS);
    }

    gathered += text;
  });
}

async function show(text: string): Promise<void> {
  if (text === '') {
    return;
  }

  const address = /https?:\/\/[^\s"'<>]*[^\s"'<>.,)]/.exec(text)?.[0];
  const open = l10n.t('Open in Browser');
  const copy = l10n.t('Copy Message');
  const message = withoutLinks(l10n.t('The credential plugin says: {0}', text));
  const chosen = await window.showWarningMessage(message, ...(address ? [open, copy] : [copy]));

  if (chosen === copy) {
    await env.clipboard.writeText(text);
  } else if (chosen && address) {
    // The page will ask for the code, and a click has closed the notification that holds it.
    void show(text);
    await env.openExternal(Uri.parse(address));
  }
}
