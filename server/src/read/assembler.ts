import type { Draft } from './draft';
import {
  closeDraft,
  extendWithDetail,
  extendWithRemark,
  extendWithStatus,
  extendWithTrace,
  openDraft,
} from './draft';
import { nextRecordStart } from './flattened';
import { isMachineMade, looseHeader, strictHeader } from './formats';
import { plain } from './formats/plain';
import { asksForManual, commandStart, subjectOfCommand } from './kubectl/command';
import { describeLine } from './kubectl/describe';
import { event } from './kubectl/event';
import { manifestLine } from './kubectl/manifest';
import { isTableHeader, tableRow } from './kubectl/table';
import { assignedPod, defaultedContainer, versionIn } from './mentions';
import type { Header, LogRecord, RecordKind, Subject } from './record';
import type { Scene } from './scene';
import { nextPassage, withSubject } from './scene';
import type { Span } from './span';
import type { Unwrapped } from './wrappers';

const FENCE = /^\s*(?:```|~~~)[\w-]*\s*$/;
const RESTART = /^--- .*\brestarted\b.* ---$/;
const INTRODUCES_NEXT = /[:：]\s*$|^\s*#/;

/** What stood around a line. */
type Wrapping = Pick<Unwrapped, 'stamp' | 'writer' | 'boxed'>;

const NO_WRAPPING: Wrapping = { stamp: undefined, writer: undefined, boxed: false };

const bare = (kind: RecordKind, format: string, body = 0): Header => ({
  kind,
  format,
  level: undefined,
  stamp: undefined,
  body,
});

/** Decides, line by line, where a record starts, what kind it is and what its subject is. */
export class Assembler {
  private writer = '';
  private source = '';
  private sourcePassage = -1;

  constructor(
    private scene: Scene,
    private readonly onRecord: (record: LogRecord) => void,
    private draft?: Draft,
  ) {}

  /** A copy that can read on and finish without changing this one. */
  fork(onRecord: (record: LogRecord) => void): Assembler {
    const copy = new Assembler(
      this.scene,
      onRecord,
      this.draft && { ...this.draft, lines: [...this.draft.lines] },
    );
    copy.writer = this.writer;
    return copy;
  }

  /** A line that had no wrapper, and whose header `cleanHeader` has read. */
  addClean(span: Span, header: Header): void {
    this.turnTo('');
    this.addLog(span, header, NO_WRAPPING);
  }

  add(line: Unwrapped): void {
    this.turnTo(line.writer ? `${line.writer.pod}/${line.writer.container}/${line.writer.program}` : '');

    for (let start: number | undefined = 0; start !== undefined;) {
      const rest = line.span.slice(start);
      const command = isMachineMade(rest.text) ? undefined : commandStart(rest.text);
      const next = nextRecordStart(rest, command !== undefined);
      const span = next === undefined ? rest : rest.slice(0, next - 1);
      const strict = command === undefined ? strictHeader(span.text) : undefined;
      if (strict) this.addLog(span, strict, line);
      else if (command !== undefined) this.addCommand(span, command, line);
      else this.addOther(span, line);
      start = next === undefined ? undefined : start + next;
    }
  }

  finish(): void {
    if (this.draft) this.onRecord(closeDraft(this.draft));
    this.draft = undefined;
  }

  private turnTo(writer: string): void {
    if (writer === this.writer) return;
    this.finish();
    this.writer = writer;
    this.sourcePassage = -1;
  }

  private addLog(span: Span, header: Header, line: Wrapping): void {
    if (header.format === 'text' && this.draft && extendWithRemark(this.draft, span, header)) return;
    const { block } = this.scene;
    // An annotation holds JSON, and a container's last message holds its log.
    if (block && block.shape !== 'table' && /^\s/.test(span.text) && this.addStatus(span, line)) return;
    this.leaveBlock();
    this.open(span, header, line);
  }

  private addCommand(span: Span, start: number, line: Wrapping): void {
    const command = span.text.slice(start, start + 2000).trim();
    this.scene = nextPassage(this.scene, command ? subjectOfCommand(command) : {});
    this.open(span, bare('command', 'command', start), line);
  }

  private addOther(span: Span, line: Wrapping): void {
    const { text } = span;
    const { draft } = this;
    if (!text.trim()) {
      if (draft) draft.afterBlank = true;
      return;
    }
    if (FENCE.test(text)) return this.endOutput({});
    if (asksForManual(this.scene.subject) && !/^\s*(?:[Ee]rror|Unable|The connection)/.test(text))
      return this.finish();
    if (RESTART.test(text)) this.scene = { ...this.scene, passage: this.scene.passage + 1 };
    if (draft && extendWithTrace(draft, span)) return;
    if (this.addEvent(span, line) || this.addStatus(span, line)) return;

    const header = looseHeader(text, line.stamp);
    if (header) return this.addLog(span, header, line);
    if (draft && extendWithDetail(draft, span, line.boxed)) return;
    this.addText(span, line);
  }

  private addEvent(span: Span, line: Wrapping): boolean {
    const row = event(span.text);
    if (!row) return false;
    const assigned = row.object ? undefined : assignedPod(span.text);
    if (assigned) this.scene = withSubject(this.scene, assigned);
    if (this.scene.block) this.scene = { ...this.scene, block: { shape: 'describe', section: 'Events' } };
    this.open(span, row.header, line, row.said, `events ${row.object}`);
    return true;
  }

  private addStatus(span: Span, line: Wrapping): boolean {
    const { text } = span;
    const row = isTableHeader(text) ? {} : tableRow(text, this.scene.block?.shape === 'table');
    if (row) {
      this.scene = { ...this.scene, subject: this.scene.commanded, block: { shape: 'table' } };
      this.open(span, bare('status', 'table'), line, row, 'status');
      return true;
    }
    const described =
      this.scene.block?.shape === 'manifest' && /^\s/.test(text) ? undefined : describeLine(text, this.scene);
    const scene = described ?? manifestLine(text, this.scene);
    if (!scene) return false;
    const format = described ? 'describe' : 'manifest';
    const isNewSubject = scene.subject !== this.scene.subject;
    this.scene = scene;
    if (isNewSubject || !this.draft || !extendWithStatus(this.draft, span, format)) {
      this.open(span, bare('status', format), line, undefined, 'status');
    }
    return true;
  }

  private addText(span: Span, line: Wrapping): void {
    const header = plain(span.text);
    const version = versionIn(span.text, this.scene.base.version);
    const container = defaultedContainer(span.text);
    if (version) {
      const { base, commanded } = this.scene;
      this.scene = withSubject(
        { ...this.scene, base: { ...base, version }, commanded: { ...commanded, version } },
        { version },
      );
    }
    if (header.format === 'prose' && !line.writer && !line.stamp && INTRODUCES_NEXT.test(span.text)) {
      const { namespace, context } = this.scene.commanded;
      this.endOutput({ ...(namespace && { namespace }), ...(context && { context }) });
    }
    if (this.scene.block?.shape !== 'describe' || this.scene.block.section !== 'Events') this.leaveBlock();
    if (container) this.scene = withSubject(this.scene, { container });
    const { hasOutput } = this.scene;
    this.open(span, header, line);
    if (header.format === 'prose') this.scene = { ...this.scene, hasOutput };
  }

  /** A fence or a heading ends a command's output, unless it only stands between the command and its output. */
  private endOutput(kept: Subject): void {
    this.finish();
    if (this.scene.hasOutput) this.scene = nextPassage(this.scene, kept);
  }

  private leaveBlock(): void {
    if (this.scene.block) this.scene = { ...this.scene, subject: this.scene.commanded, block: undefined };
  }

  private open(span: Span, header: Header, line: Wrapping, said?: Subject, stream?: string): void {
    this.finish();
    if (!this.scene.hasOutput && header.kind !== 'command') this.scene = { ...this.scene, hasOutput: true };
    const { passage } = this.scene;
    if (passage !== this.sourcePassage) {
      this.source = `${passage} ${this.writer}`;
      this.sourcePassage = passage;
    }
    const subject =
      said || line.writer ? { ...this.scene.subject, ...line.writer, ...said } : this.scene.subject;
    this.draft = openDraft(
      span,
      header,
      line.stamp,
      subject,
      stream ? `${this.source} ${stream}` : this.source,
    );
  }
}
