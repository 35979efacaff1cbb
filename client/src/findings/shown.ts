import { EventEmitter, window } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { ListFindings } from '../../../server/src/protocol/findings';
import type { OpenFolder } from '../folder/open-folder';
import { textsInSight, type Listing, type TextOrFolder } from './listing';

export const FINDINGS_VIEW = 'kubeTriage.findings';

/** A live log is diagnosed ten times a second, and a tree that is redrawn so often loses clicks. */
const GROWTH_INTERVAL_MS = 1000;
const SLOW_MS = 300;

/** The findings that the view, the status bar and the commands are about. */
export class Shown {
  private readonly changed = new EventEmitter<Listing | undefined>();
  readonly onDidChange = this.changed.event;

  listing: Listing | undefined;
  private latest: Promise<Listing | undefined> | undefined;
  private pause: NodeJS.Timeout | undefined;
  private outdated = false;

  constructor(
    private readonly client: LanguageClient,
    private readonly folder: OpenFolder,
  ) {}

  /** Asks anew. Of several calls under way, only the last is shown. */
  async refresh(): Promise<Listing | undefined> {
    const asked = this.ask();
    this.latest = asked;
    const slow = setTimeout(
      () => window.withProgress({ location: { viewId: FINDINGS_VIEW } }, () => asked),
      SLOW_MS,
    );
    const listing = await asked;
    clearTimeout(slow);

    if (asked === this.latest && JSON.stringify(listing) !== JSON.stringify(this.listing)) {
      this.listing = listing;
      this.changed.fire(listing);
    }
    return listing;
  }

  /** The same, but no more often than a reader can follow. */
  refreshSoon(): void {
    this.outdated = true;
    if (this.pause) {
      return;
    }
    this.outdated = false;
    this.pause = setTimeout(() => {
      this.pause = undefined;
      if (this.outdated) {
        this.refreshSoon();
      }
    }, GROWTH_INTERVAL_MS);
    void this.refresh();
  }

  dispose(): void {
    clearTimeout(this.pause);
    this.changed.dispose();
  }

  private async ask(): Promise<Listing | undefined> {
    for (const source of this.candidates()) {
      const uri = this.client.code2ProtocolConverter.asUri(source.uri);
      // A request fails when the server restarts, which then diagnoses everything anew.
      const list = await this.client.sendRequest(ListFindings, { uri }).catch(() => null);

      if (list) {
        return { ...list, source };
      }
    }
    return undefined;
  }

  /** A folder's ranking stays while the user follows it from file to file, and gives way to any other log. */
  private candidates(): TextOrFolder[] {
    const texts = textsInSight();
    const { source } = this.folder;

    if (!source) {
      return texts;
    }
    return this.folder.covers(texts[0]?.uri) ? [source, ...texts] : [...texts, source];
  }
}
