import { commands, type Disposable, type Uri } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { WriteReport } from '../../../server/src/protocol/findings';
import type { Shown } from '../findings/shown';
import type { TextOrFolder } from '../findings/listing';
import { copyReport, saveReport } from './deliver';

/** Reports on what the Findings view shows. */
export function reportCommands(client: LanguageClient, shown: Shown): Disposable[] {
  async function write(source: TextOrFolder | undefined): Promise<string | null> {
    if (!source) {
      return null;
    }
    const uri = client.code2ProtocolConverter.asUri(source.uri);
    return client.sendRequest(WriteReport, { uri, name: source.name });
  }

  return [
    commands.registerCommand('kubeTriage.copyReport', async () => {
      const source = (await shown.refresh())?.source;
      await copyReport(() => write(source));
    }),
    // The target is named, since a menu passes the URI of the log itself.
    commands.registerCommand('kubeTriage.saveReport', async (options?: { saveAs?: Uri }) => {
      const source = (await shown.refresh())?.source;
      await saveReport(source?.name ?? '', () => write(source), options?.saveAs);
    }),
  ];
}
