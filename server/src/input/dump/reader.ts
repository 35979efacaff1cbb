import { LineCutter } from '../../read/lines';
import { InputError } from '../errors';
import type { PartSink } from '../parts';
import type { Item } from './list-items';
import { ListItems } from './list-items';
import { ObjectReader } from './objects';

const START = /^==== START (logs for container (\S+) of pod ([^\s/]+)\/(\S+) ====)\s*$/;
/** kubectl's own words, in place of the log of a container that has not started. */
const NO_LOG = /^(?:Create log request|Request log) error: /;

/** Reads what `kubectl cluster-info dump` writes: lists of objects, and containers' logs between markers. */
export class DumpReader {
  private readonly objects: ObjectReader;
  private readonly items = new ListItems((item) => this.addItem(item));
  private path: string | undefined;
  private log: { readonly firstLine: number; readonly endMarker: string } | undefined;
  private nextLooseLine: number | undefined;
  private firstBadLine: number | undefined;

  constructor(private readonly parts: PartSink) {
    this.objects = new ObjectReader(parts);
  }

  /** Gives the reason if some of the text could not be read; the rest has been. */
  async read(text: AsyncIterable<string>, path: string | undefined): Promise<InputError | undefined> {
    const lines = new LineCutter();
    this.path = path;
    this.log = this.nextLooseLine = this.firstBadLine = undefined;
    try {
      for await (const piece of text) lines.append(piece, (span) => this.addLine(span.text, span.line));
    } finally {
      if (lines.unfinished) this.addLine(lines.unfinished.text, lines.unfinished.line);
      this.items.finish();
      this.objects.flush();
    }
    return this.firstBadLine === undefined ? undefined : damagedAt(this.firstBadLine + 1);
  }

  private addLine(text: string, line: number): void {
    if (this.log) return this.addLogLine(text, line === this.log.firstLine, this.log.endMarker);
    const [, marker, container, namespace, pod] = START.exec(text) ?? [];
    if (!marker) return this.items.add(text, line) ? undefined : this.addLooseLine(text, line);

    const { path } = this;
    this.items.finish();
    this.log = { firstLine: line + 1, endMarker: `==== END ${marker}` };
    this.parts.start({ namespace, pod, container }, (at) => ({ path, line: line + 1 + at }));
  }

  /** What stands around the lists and logs, such as kubectl's own errors or the rest of a paste. */
  private addLooseLine(text: string, line: number): void {
    const { path } = this;
    if (line !== this.nextLooseLine) this.parts.start({}, (at) => ({ path, line: line + at }));
    this.parts.append(`${text}\n`);
    this.nextLooseLine = line + 1;
  }

  /** The marker shares a line with a log that ends without a line break. */
  private addLogLine(text: string, isFirst: boolean, endMarker: string): void {
    const isLast = text.trimEnd().endsWith(endMarker);
    const own = isLast ? text.slice(0, text.lastIndexOf(endMarker)) : text;
    this.parts.append(isFirst && NO_LOG.test(own) ? '\n' : `${own}\n`);
    if (isLast) this.log = undefined;
  }

  private addItem(item: Item): void {
    try {
      this.objects.add(item, this.path);
    } catch {
      // A parser's message quotes the text, which may be a variable's value.
      this.firstBadLine ??= item.firstLine;
    }
  }
}

function damagedAt(line: number): InputError {
  return new InputError({
    en: `the object at line ${line} is damaged or cut short; the rest was read`,
    zh: `第 ${line} 行的对象已损坏或不完整；其余内容已读取`,
  });
}
