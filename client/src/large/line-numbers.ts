import { Disposable, Range, ThemeColor, window, workspace, type TextEditor } from 'vscode';
import { excerptAt, firstLineOf } from '../../../server/src/protocol/files';

/** An editor counts from 1 whatever it shows, so each line of an excerpt gets the file's number before it. */
export function showFileLineNumbers(): Disposable {
  const type = window.createTextEditorDecorationType({
    before: {
      color: new ThemeColor('editorInlayHint.foreground'),
      backgroundColor: new ThemeColor('editorInlayHint.background'),
      margin: '0 2ch 0 0',
    },
  });

  function draw(editor: TextEditor): void {
    const { uri, lineCount } = editor.document;
    const excerpt = excerptAt(uri);
    if (!excerpt) {
      return;
    }
    const first = firstLineOf(excerpt) + 1;
    const width = String(first + lineCount).length;
    const numbers = Array.from({ length: lineCount }, (_, line) => ({
      range: new Range(line, 0, line, 0),
      renderOptions: { before: { contentText: String(first + line).padStart(width, '\u00a0') } },
    }));
    editor.setDecorations(type, numbers);
  }

  return Disposable.from(
    type,
    window.onDidChangeVisibleTextEditors((editors) => editors.forEach(draw)),
    workspace.onDidChangeTextDocument(({ document }) =>
      window.visibleTextEditors.filter((editor) => editor.document === document).forEach(draw),
    ),
  );
}
