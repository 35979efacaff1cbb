import { homedir } from 'node:os';
import { posix } from 'node:path';
import { commands, l10n, ProgressLocation, Uri, window, workspace } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { SaveLive } from '../../../server/src/protocol/live';
import type { LiveDocument } from './live-document';
import { withoutLinks } from '../plain-text';

/** The server writes its spool, which also has the lines that the document does not. */
export async function saveWhole(client: LanguageClient, live: LiveDocument, chosen?: Uri): Promise<void> {
  const folder = workspace.workspaceFolders?.find(({ uri }) => uri.scheme === 'file')?.uri;
  const name = posix.basename(live.uri.path).replace(/[^\p{L}\p{N}.-]+/gu, '-');
  const defaultUri = Uri.joinPath(folder ?? Uri.file(homedir()), name);
  const target = chosen ?? (await window.showSaveDialog({ defaultUri, title: l10n.t('Save Whole Log') }));

  if (!target) {
    return;
  }
  const failure =
    target.scheme === 'file'
      ? await window.withProgress({ location: ProgressLocation.Window, title: l10n.t('Saving') }, () =>
          client.sendRequest(SaveLive, { uri: live.status.uri, path: target.fsPath }),
        )
      : l10n.t('Choose a folder on the machine where the extension runs.');

  if (failure !== null) {
    void window.showErrorMessage(l10n.t('The log was not saved. {0}', withoutLinks(failure)));
    return;
  }
  void window
    .showInformationMessage(l10n.t('Saved the whole log as {0}', withoutLinks(target.fsPath)), l10n.t('Open'))
    .then((open) => open && commands.executeCommand('vscode.open', target));
}
