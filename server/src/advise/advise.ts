import { withDetails } from '../match/below';
import type { Finding } from '../judge/finding';
import type { Advice } from './advice';
import type { Facts } from '../match/facts';
import type { Occurrence } from '../match/occurrence';
import { fillFixes } from './fixes';
import type { Tables } from '../match/rule';
import type { Language } from '../language';
import { fitToSetting } from './setting';
import { fillWords } from './template';

export interface AdviceOptions {
  readonly facts: Facts;
  readonly tables: Tables;
  readonly language: Language;
}

const LONGEST_TITLE = 200;

/** Puts a finding into words, with the names that this occurrence and the rest of the document give. */
export function advise(
  { rule, first }: Pick<Finding, 'rule' | 'first'>,
  occurrence: Occurrence,
  options: AdviceOptions,
): Advice {
  const { facts, tables, language } = options;
  const isFirst = occurrence.line === first.line && occurrence.path === first.path;
  const { captures } = isFirst ? withDetails(occurrence, facts) : occurrence;
  const scope = { captures, subject: occurrence.subject, tables, facts };
  const title = fillWords(rule.title[language], scope);
  const { fixes, note } = fitToSetting(rule, scope);
  const explanation = [note?.[language], fillWords(rule.explanation[language], scope)];
  return {
    title: title.length > LONGEST_TITLE ? `${title.slice(0, LONGEST_TITLE - 1).toWellFormed()}…` : title,
    explanation: explanation.filter(Boolean).join(' '),
    fixes: fillFixes(fixes, scope, language),
    docs: rule.docs,
  };
}
