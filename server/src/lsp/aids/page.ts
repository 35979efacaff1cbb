import type { Extent } from '../../outline/landmarks';
import type { Lines } from '../documents/lines';
import type { Server } from '../server';
import type { Results } from '../texts/diagnosed-text';
import type { View } from '../texts/view';

/** An open document, with what is known of the text that it shows. */
export interface Page extends Results {
  readonly uri: string;
  readonly view: View;
  readonly lines: Lines;
  /** The line of the text that the document starts with. */
  readonly firstLine: number;
}

export async function pageAt(uri: string, { texts, documents }: Server): Promise<Page | undefined> {
  const text = texts.get(uri);
  const view = await text?.current();
  const lines = documents.get(uri);
  return text?.results && view && lines && { ...text.results, uri, view, lines, firstLine: text.firstLine };
}

/** The parts that reach into the document, cut to it. */
export function inSight<Part extends Extent>(parts: readonly Part[], { firstLine, lines }: Page): Part[] {
  const lastLine = firstLine + lines.count - 1;
  return parts
    .filter(({ first, last }) => last >= firstLine && first <= lastLine)
    .map((part) => ({
      ...part,
      first: Math.max(part.first, firstLine),
      last: Math.min(part.last, lastLine),
    }));
}

/** VS Code draws `$(name)` in a lens or in Go to Symbol as an icon, but has no escape for it in the outline. */
export function label(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ').replaceAll('$(', '$\u200b(');
}
