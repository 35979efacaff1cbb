import type { Occurrence } from '../match/occurrence';
import type { SecretKind } from './secret-patterns';
import type { Secret } from './secrets';
import { findSecrets, maskOf, placesOf, withMasks } from './secrets';

/** An excerpt has up to this much of its line on each side of the match; see match/occurrence.ts. */
const EXCERPT_MARGIN = 200;
/** Text just after a cut may be a value whose label was cut off, so it is searched and not shown. */
const UNSHOWN_AFTER_A_CUT = 120;
/** The length at which %{TEXT} and %{WORD} stop, perhaps in the middle of a URL. */
const LONG_CAPTURE = 300;
const SHORTEST_TRACED = 6;
const SHORTEST_FRAGMENT = 8;
const BREAK = /[\s"]|[^ -~]/g;

const breakAfter = (text: string, from: number): number => {
  const found = text.slice(from).search(BREAK);
  return found < 0 ? text.length : from + found;
};

const withoutLastWord = (text: string): string => text.slice(0, [...text.matchAll(BREAK)].at(-1)?.index ?? 0);

/** A copy of plain data in which every string, however deep, has been changed. */
function mapStrings<T>(value: T, change: (text: string) => string): T {
  if (typeof value === 'string') return change(value) as T;
  if (typeof value !== 'object' || !value) return value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change)) as T;
  return Object.fromEntries(
    Object.entries(value).map(([name, inner]) => [name, mapStrings(inner, change)]),
  ) as T;
}

function stringsOf(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(stringsOf) : [];
}

/**
 * Masks log text before it is put into words, so that a title or a command cannot hold what the evidence
 * hides. A secret that was found in one text is masked in all of them.
 */
export class Masking {
  private readonly traced = new Map<string, SecretKind>();

  private constructor(private readonly found: ReadonlyMap<string, readonly Secret[]>) {
    for (const [text, secrets] of found) {
      for (const { kind, start, end } of secrets) {
        if (end - start >= SHORTEST_TRACED) this.traced.set(text.slice(start, end), kind);
      }
    }
  }

  /** Takes all that will be masked. */
  static async of(occurrences: readonly Occurrence[], others: unknown): Promise<Masking> {
    const shown = occurrences.map(({ excerpt, path, captures, subject }) => [
      excerpt,
      path,
      captures,
      subject,
    ]);
    const texts = [...new Set(stringsOf([shown, others]))];
    const secrets = await findSecrets(texts);
    return new Masking(new Map(texts.map((text, at) => [text, secrets[at] ?? []])));
  }

  readonly text = (text: string): string => withMasks(text, this.secretsOf(text));

  values<T>(data: T): T {
    return mapStrings(data, this.text);
  }

  occurrence(occurrence: Occurrence): Occurrence {
    const { excerpt, captures, subject, path } = occurrence;
    const text = this.excerpt(excerpt);
    return {
      ...occurrence,
      path: path && this.text(path),
      subject: this.values(subject),
      captures: mapStrings(captures, (value) => this.capture(value, excerpt.text)),
      excerpt: { text, start: 0, end: text.length },
    };
  }

  private secretsOf(text: string): Secret[] {
    const elsewhere = [...this.traced].flatMap(([value, kind]) => placesOf(value, kind, text));
    return [...(this.found.get(text) ?? []), ...elsewhere];
  }

  /** A word that a cut went through no longer looks like the secret that it may be, so it is dropped. */
  private excerpt({ text, start, end }: Occurrence['excerpt']): string {
    const from = start < EXCERPT_MARGIN ? 0 : Math.min(start, breakAfter(text, UNSHOWN_AFTER_A_CUT));
    const to = text.length - end < EXCERPT_MARGIN ? text.length : withoutLastWord(text).length;
    const shown = withMasks(text, this.secretsOf(text), from, to).trim();
    return `${from > 0 ? '… ' : ''}${shown}${to < text.length ? ' …' : ''}`;
  }

  /** A capture has lost the words around it, which its line still has, and may be only a piece of a secret. */
  private capture(value: string, line: string): string {
    const within =
      value.length >= SHORTEST_FRAGMENT && [...this.traced].find(([secret]) => secret.includes(value));
    if (within) return maskOf(within[1]);

    const [head = ''] = value.length < LONG_CAPTURE ? [value] : value.split(' … ');
    const at = line.indexOf(head);
    const inLine =
      at < 0 ? [] : this.secretsOf(line).map((one) => ({ ...one, start: one.start - at, end: one.end - at }));
    const secrets = [...this.secretsOf(value), ...inLine];
    if (value.length < LONG_CAPTURE) return withMasks(value, secrets);
    return `${withMasks(value, secrets, 0, withoutLastWord(head).length)} …`;
  }
}
