import type { Limit } from '../judge/finding';
import { MAX_FINDINGS_PER_RULE, MAX_OCCURRENCES } from '../judge/limits';
import type { Language, Translated } from '../language';
import { MAX_LINE_LENGTH } from '../read/lines';

export const figure = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

const DESCRIPTIONS: Record<Limit, Translated> = {
  'line-length': {
    en: `A line is longer than ${figure(MAX_LINE_LENGTH)} characters; the rest of such a line is not read.`,
    zh: `有一行超过 ${figure(MAX_LINE_LENGTH)} 个字符，这类行的其余部分不会被读取。`,
  },
  findings: {
    en: `One rule has more than ${figure(MAX_FINDINGS_PER_RULE)} distinct findings; from here its new ones are left out, unless fatal.`,
    zh: `某条规则的不同发现超过 ${figure(MAX_FINDINGS_PER_RULE)} 个，从这里起除致命错误外不再列出它的新发现。`,
  },
  'damaged-object': {
    en: 'An object in a list is damaged or cut short, and was not read.',
    zh: '列表中有一个对象已损坏或不完整，未被读取。',
  },
  occurrences: {
    en: `More than ${figure(MAX_OCCURRENCES)} lines have findings; from here repeats are counted but not marked.`,
    zh: `带有发现的行超过 ${figure(MAX_OCCURRENCES)} 行，从这里起重复项只计数、不再标记。`,
  },
};

export function describeLimit(limit: Limit, language: Language): string {
  return DESCRIPTIONS[limit][language];
}
