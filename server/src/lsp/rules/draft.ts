import { stringify } from 'yaml';
import type { Language } from '../../language';
import type { RuleDraft } from '../../protocol/rules';
import { messageOf } from '../../read/fields';
import { Reader } from '../../read/reader';
import type { LogRecord } from '../../read/record';
import { findSecrets, MASK, withMasks } from '../../report/secrets';
import { FORMAT_VERSION } from '../../catalogue/schema';

const LONGEST_WORDING = 160;
const LONGEST_SLUG = 48;
/** A mask, or a word with a digit in it: an id, a count, a time or an address. */
const CHANGING = new RegExp(`(${MASK.source}|(?<![\\w.:-])(?=[\\w.:-]*\\d)[\\w.:-]*\\w)`);

const PROMPTS = {
  explanation: {
    en: 'Say what happened, and what to check first.',
    zh: '请说明发生了什么，以及应先检查什么。',
  },
  comments: {
    en: '# docs: https://wiki.example.com/runbooks/this-failure\n# Run the examples with: kube-triage test-rules\n',
    zh: '# docs: https://wiki.example.com/runbooks/this-failure\n# 运行示例：kube-triage test-rules\n',
  },
};

function recordOf(line: string): LogRecord | undefined {
  const records: LogRecord[] = [];
  const reader = new Reader((record) => records.push(record));
  reader.append(`${line}\n`);
  return records[0] ?? reader.pending()[0];
}

/** The message as it stands in the line. A structured record's is put together from two fields. */
function wordingOf(record: LogRecord): string {
  const { text } = record.lines[0].span;
  const pieces = messageOf(record).split(': ');
  const starts = pieces.map((_, count) => pieces.slice(0, pieces.length - count).join(': '));
  const wording = (starts.find((start) => start && text.includes(start)) ?? text.slice(record.body)).trim();
  return wording.length > LONGEST_WORDING
    ? wording.slice(0, LONGEST_WORDING).replace(/\s+\S*$/, '')
    : wording;
}

const literal = (text: string): string =>
  text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s{2,}|\t/g, '\\s+');

/**
 * A rule that matches this line and its repeats, with the line as its example. Rule files are shared, so
 * credentials are masked. Gives nothing for a line without a message.
 */
export async function draftRule(line: string, language: Language = 'en'): Promise<RuleDraft | undefined> {
  const example = withMasks(line, (await findSecrets([line]))[0] ?? []).trim();
  const record = recordOf(example);
  const pieces = record ? wordingOf(record).split(CHANGING) : [];
  const isWorded = (piece: string, at: number): boolean => at % 2 === 0 && /\p{L}/u.test(piece);
  const kept = pieces.slice(pieces.findIndex(isWorded), pieces.findLastIndex(isWorded) + 1);
  if (!pieces.some(isWorded)) return undefined;

  const stand = (piece: string): string => (MASK.test(piece) ? '%{GAP}' : '%{WORD}');
  const words = kept.map((piece, at) => (at % 2 === 0 ? piece : '…')).join('');
  const rule = {
    version: FORMAT_VERSION,
    role: 'cause',
    match: kept
      .map((piece, at) => (at % 2 === 0 ? literal(piece) : stand(piece)))
      .join('')
      .trim(),
    title: words
      .replace(/[{[]/g, '(')
      .replace(/[}\]]/g, ')')
      .replace(/^[\s:,]+|[\s:,=("']+$/g, ''),
    explanation: PROMPTS.explanation[language],
    fixes: [{ use: 'describe-pod' }],
    examples: [example],
  };
  const slug = (words.toLowerCase().match(/[\p{L}]+/gu) ?? []).slice(0, 6).join('-').slice(0, LONGEST_SLUG);
  return { slug, text: stringify(rule, { lineWidth: 0, singleQuote: true }) + PROMPTS.comments[language] };
}
