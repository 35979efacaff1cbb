import { commands, window, workspace, type ExtensionContext } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { Commands } from '../../server/src/protocol/extension';
import { ResolveCause } from '../../server/src/protocol/findings';
import { documentOf } from './live/tabs';
import { reveal } from './reveal';

export function registerHover(context: ExtensionContext, client: LanguageClient): void {
  async function goToCause(id: string): Promise<void> {
    const cause = await client.sendRequest(ResolveCause, { id });
    if (cause) {
      const converter = client.protocol2CodeConverter;
      const uri = converter.asUri(cause.uri);
      // Opened by its URI, a live document would stay in memory after its tab closes.
      const document = documentOf(uri) ?? (await workspace.openTextDocument(uri));

      reveal(await window.showTextDocument(document), converter.asRange(cause.range));
    }
  }

  context.subscriptions.push(commands.registerCommand(Commands.goToCause, goToCause));
}
