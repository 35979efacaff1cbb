import { createReadStream } from 'node:fs';
import { firstWhere } from '../../outline/first-where';
import { LineCutter } from '../../read/lines';

/** An even number, so that a bookmark never falls inside a UTF-16 unit. */
const CHUNK_BYTES = 256 * 1024;

/** At this byte, this line has begun and has not ended. */
export interface Bookmark {
  readonly byte: number;
  readonly line: number;
}

/** What it takes to find any line of a file again without reading up to it. */
export interface Layout {
  readonly path: string;
  readonly encoding: string;
  /** How much of the file was scanned; it may have grown since. */
  readonly bytes: number;
  readonly bookmarks: readonly Bookmark[];
}

/** A file's text from some byte on, in pieces, each with the byte at which the next begins. */
export async function* piecesOf(
  { path, encoding, bytes }: Omit<Layout, 'bookmarks'>,
  start = 0,
): AsyncGenerator<{ text: string; next: number }> {
  const decoder = new TextDecoder(encoding);
  let next = start;

  if (start < bytes) {
    for await (const chunk of createReadStream(path, { start, end: bytes - 1, highWaterMark: CHUNK_BYTES })) {
      next += (chunk as Buffer).length;
      yield { text: decoder.decode(chunk as Buffer, { stream: next < bytes }), next };
    }
  }
}

/** Gives each line from `first` to `last`, or to the end of the file. */
export async function readLines(
  layout: Layout,
  first: number,
  last: number,
  onLine: (text: string, line: number) => void,
): Promise<void> {
  const { bookmarks } = layout;
  // A bookmark is in the middle of its line, so only one above `first` will do.
  const bookmark = bookmarks[firstWhere(bookmarks, ({ line }) => line >= first) - 1] ?? { byte: 0, line: 0 };
  const cutter = new LineCutter();
  let line = bookmark.line;

  function take({ text }: { text: string }): void {
    if (line >= first && line <= last) {
      onLine(text, line);
    }
    line++;
  }

  for await (const { text } of piecesOf(layout, bookmark.byte)) {
    cutter.append(text, take);
    if (line > last) {
      return;
    }
  }
  if (cutter.unfinished) {
    take(cutter.unfinished);
  }
}
