import type { TextDocumentChangeEvent, TextEditor } from 'vscode';
import { READABLE_SCHEME } from '../../../server/src/protocol/outline';
import { editorsOf } from '../live/tabs';

/** An editor reports its scrolling late, so one that was just sent to the end is taken to be on its way. */
const SCROLLING_MS = 300;
const sentToEnd = new WeakMap<TextEditor, { readonly at: number; readonly from: number }>();

const lastInSight = (editor: TextEditor): number => editor.visibleRanges.at(-1)?.end.line ?? 0;

export function revealEnd(editor: TextEditor): void {
  sentToEnd.set(editor, { at: Date.now(), from: lastInSight(editor) });
  editor.revealRange(editor.document.lineAt(editor.document.lineCount - 1).range);
}

/** A view whose end is in sight stays there as it grows. */
export function followTail({ document, contentChanges: [change] }: TextDocumentChangeEvent): void {
  if (document.uri.scheme !== READABLE_SCHEME || !change || change.range.start.line === 0) {
    return;
  }
  for (const editor of editorsOf(document.uri)) {
    const sent = sentToEnd.get(editor);
    const isOnItsWay = sent && Date.now() - sent.at < SCROLLING_MS && lastInSight(editor) >= sent.from;

    if (isOnItsWay || lastInSight(editor) >= change.range.end.line - 1) {
      revealEnd(editor);
    }
  }
}
