import { commands, Position, Range, Uri } from 'vscode';
import { addressOf, excerptAt, firstLineOf } from '../../../server/src/protocol/files';
import { scannedFile } from './files';

/** The large file that an excerpt is of. */
export function fileOf(uri: Uri): Uri | undefined {
  const excerpt = excerptAt(uri);
  return excerpt && Uri.parse(excerpt.file);
}

/** Shows a place of a large file in an excerpt, which has hovers and fixes. False for any other file. */
export async function openExcerpt(uri: Uri, { start }: Range, preserveFocus = false): Promise<boolean> {
  const file = scannedFile(uri);
  if (!file) {
    return false;
  }
  const excerpt = { file: file.id, line: start.line };
  const cursor = new Position(start.line - firstLineOf(excerpt), start.character);

  // Opened so, a document closes with its tab; `showTextDocument` would keep it for minutes.
  await commands.executeCommand('vscode.open', Uri.from(addressOf(excerpt)), {
    selection: new Range(cursor, cursor),
    preserveFocus,
  });
  return true;
}
