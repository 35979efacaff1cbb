import {
  EventEmitter,
  l10n,
  Range,
  window,
  workspace,
  WorkspaceEdit,
  type TextDocument,
  type TextDocumentContentProvider,
  type Uri,
} from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import {
  CloseReadable,
  ReadReadable,
  RenderReadable,
  sourceOf,
  type Filter,
} from '../../../server/src/protocol/outline';
import { editorsOf, reopenTab, STAND_IN } from '../live/tabs';
import { revealEnd } from './follow-tail';

/** The schemes of logs that can be opened again after their tab has closed. */
const SAVED = ['file', 'vscode-vfs'];

/** Keeps the documents of the Readable Views in step with the server. URIs are spelled as the server has them. */
export class ReadableViews implements TextDocumentContentProvider {
  private readonly filters = new Map<string, Filter>();
  private readonly filterChanges = new EventEmitter<void>();
  readonly onDidChangeFilter = this.filterChanges.event;
  private readonly reopening = new Set<string>();
  private updates = Promise.resolve();

  constructor(private readonly client: LanguageClient) {}

  keyOf(uri: Uri): string {
    return this.client.code2ProtocolConverter.asUri(uri);
  }

  sourceOf(uri: Uri): Uri {
    return this.client.protocol2CodeConverter.asUri(sourceOf(this.keyOf(uri)));
  }

  filterOf(uri: Uri): Filter {
    return this.filters.get(this.keyOf(uri)) ?? {};
  }

  async provideTextDocumentContent(uri: Uri): Promise<string> {
    if (uri.fragment === STAND_IN) {
      return '';
    }
    await this.render(uri, this.filterOf(uri));
    const change = await this.client.sendRequest(ReadReadable, { uri: this.keyOf(uri) });
    return change?.text ?? '';
  }

  async setFilter(uri: Uri, filter: Filter): Promise<void> {
    await this.render(uri, filter);
    await this.update(this.keyOf(uri));
  }

  /** A provider's change event would resend the whole text; an edit costs only what it adds. */
  update(uri: string): Promise<void> {
    const apply = async (): Promise<void> => {
      const document = this.documentAt(uri);
      const change = document && (await this.client.sendRequest(ReadReadable, { uri }));
      if (document && change) {
        const edit = new WorkspaceEdit();
        edit.replace(document.uri, new Range(change.from, 0, document.lineCount, 0), change.text);
        await workspace.applyEdit(edit);
        await (change.renewed ? this.reopen(document.uri) : undefined);
      }
    };
    // A request fails when the server restarts, and `restore` then renders the view afresh.
    return (this.updates = this.updates.then(apply).catch(() => undefined));
  }

  patternDropped(uri: string): void {
    this.filters.set(uri, { ...this.filters.get(uri), text: undefined, isPattern: false });
    this.filterChanges.fire();
    void window.showWarningMessage(
      l10n.t(
        'The pattern took too long, so the view goes on without it. Avoid a repeat inside a repeat, such as (a+)+.',
      ),
    );
  }

  closed(uri: Uri): void {
    if (!this.reopening.has(this.keyOf(uri)) && this.filters.delete(this.keyOf(uri))) {
      this.client.sendNotification(CloseReadable, { uri: this.keyOf(uri) }).catch(() => undefined);
    }
  }

  /** Tells a restarted server of every view. */
  async restore(): Promise<void> {
    // The client reopens its documents after it reports that it is running.
    await this.client.start();
    for (const [uri, filter] of this.filters) {
      await this.setFilter(this.client.protocol2CodeConverter.asUri(uri), filter);
    }
  }

  /** Only closing a document frees the memory of its edits. */
  private async reopen(uri: Uri): Promise<void> {
    if (editorsOf(uri).length > 0) {
      this.reopening.add(this.keyOf(uri));
      await reopenTab(uri).finally(() => this.reopening.delete(this.keyOf(uri)));
      editorsOf(uri).forEach(revealEnd);
    }
  }

  private documentAt(uri: string): TextDocument | undefined {
    return workspace.textDocuments.find((document) => this.keyOf(document.uri) === uri);
  }

  private async render(uri: Uri, filter: Filter): Promise<void> {
    const source = this.sourceOf(uri);
    const previous = this.filterOf(uri);
    if (SAVED.includes(source.scheme)) {
      await workspace.openTextDocument(source).then(undefined, () => undefined);
    }
    this.filters.set(this.keyOf(uri), filter);

    if (!(await this.client.sendRequest(RenderReadable, { uri: this.keyOf(uri), filter }))) {
      this.filters.set(this.keyOf(uri), previous);
      void window.showWarningMessage(
        l10n.t('The log of this view is closed. Open it again, and then its Readable View.'),
      );
    }
    this.filterChanges.fire();
  }
}
