import { MAX_LINE_LENGTH } from '../read/lines';
import type { Limit } from './finding';
import type { Language, Translated } from '../language';

/** Counted for each rule, so that a flood of one error never keeps another out. */
export const MAX_FINDINGS_PER_RULE = 1000;
/** The error that ends a process comes last, so it has room of its own. */
export const EXTRA_FATAL_FINDINGS = 100;
export const MAX_OCCURRENCES = 200_000;

const figure = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

const DESCRIPTIONS: Record<Limit, Translated> = {
  'line-length': {
    en: `A line is longer than ${figure(MAX_LINE_LENGTH)} characters; the rest of such a line is not read.`,
    zh: `有一行超过 ${figure(MAX_LINE_LENGTH)} 个字符，这类行的其余部分不会被读取。`,
  },
  findings: {
    en: `One rule has more than ${figure(MAX_FINDINGS_PER_RULE)} distinct findings; from here its new ones are left out, unless fatal.`,
    zh: `某条规则的不同发现超过 ${figure(MAX_FINDINGS_PER_RULE)} 个，从这里起除致命错误外不再列出它的新发现。`,
  },
  occurrences: {
    en: `More than ${figure(MAX_OCCURRENCES)} lines have findings; from here repeats are counted but not marked.`,
    zh: `带有发现的行超过 ${figure(MAX_OCCURRENCES)} 行，从这里起重复项只计数、不再标记。`,
  },
};

export function describeLimit(limit: Limit, language: Language): string {
  return DESCRIPTIONS[limit][language];
}
