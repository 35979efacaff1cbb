import type { LogRecord } from '../read/record';
import { detached, firstLineOf, lastLineOf, type Note, type Section } from './landmarks';

const LONGEST_COMMAND = 200;
const MOST_PODS = 500;

/** Finds each command with its output, and the lines that name a pod. */
export class Sections {
  private section: { -readonly [Key in keyof Section]: Section[Key] } | undefined;
  private command: string | undefined;
  private pods = new Set<string>();

  constructor(private readonly note: Note) {}

  fork(note: Note): Sections {
    const section = this.section && { ...this.section };
    return Object.assign(new Sections(note), { section, command: this.command, pods: new Set(this.pods) });
  }

  add(record: LogRecord): void {
    const { command } = record.subject;
    const line = firstLineOf(record);

    if (record.kind === 'command') {
      this.finish();
      const written = record.lines[0].span.text.slice(record.body).trim().slice(0, LONGEST_COMMAND);
      if (written) this.section = { command: detached(written), first: line, last: line, output: undefined };
      this.command = command;
    } else if (this.section && command !== this.command) {
      this.finish();
    } else if (this.section && record.format !== 'prose') {
      this.section.output ??= line;
      this.section.last = lastLineOf(record);
    }
    this.noteMention(record, line);
  }

  finish(): void {
    if (this.section) this.note('sections', this.section);
    this.section = undefined;
    this.pods.clear();
  }

  /** A prefix repeats a pod's name on each line of its log, where a link would only be clutter. */
  private noteMention({ kind, subject, lines }: LogRecord, line: number): void {
    const { context, namespace, pod, container } = subject;
    if (!pod) return;

    const isFirst = !this.pods.has(pod) && this.pods.size < MOST_PODS;
    const isNamed = kind !== 'log' && kind !== 'text' && lines[0].span.text.includes(pod);
    if (!isFirst && !isNamed) return;

    const mention = detached({ line, context, namespace: namespace || undefined, pod, container, isFirst });
    if (isFirst) this.pods.add(mention.pod);
    this.note('mentions', mention);
  }
}
