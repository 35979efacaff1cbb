import { advise } from '../../advise/advise';
import { diagnoseText } from '../analysis';
import type { Matcher } from '../../match/matcher';
import type { Rule } from '../../match/rule';
import { RuleMistake } from '../../catalogue/compile';
import type { RuleSource } from '../../catalogue/schema';

function exampleMistake(
  rule: Rule,
  log: string,
  title: string | undefined,
  matcher: Matcher,
): string | undefined {
  const { findings, facts } = diagnoseText(log, matcher);
  const own = findings.filter((finding) => finding.rule.id === rule.id);
  const [finding] = own;
  if (!finding) return `gives ${findings.map((other) => other.rule.id).join(', ') || 'no finding'}`;

  const { tables } = matcher.catalogue;
  for (const language of ['en', 'zh'] as const) {
    const advice = advise(finding, finding.first, { facts, tables, language });
    const template = rule.title[language] + rule.explanation[language];
    const placeholders = `${advice.title} ${advice.explanation}`.match(/<[a-z][a-z0-9-]*>/g) ?? [];
    const missing = placeholders.find((name) => !template.includes(name) && !log.includes(name));
    if (missing) return `leaves ${missing} unfilled in the ${language} title or explanation`;
  }
  const titles = own.map((one) => advise(one, one.first, { facts, tables, language: 'en' }).title);
  return title === undefined || titles.includes(title) ? undefined : `gives the title "${titles[0]}"`;
}

/** Runs a rule's examples and counterexamples among all the rules of the matcher. */
export function runExamples(rule: Rule, source: RuleSource, matcher: Matcher): RuleMistake[] {
  const examples = (source.examples ?? []).flatMap((example, index) => {
    const { log, title } = typeof example === 'string' ? { log: example, title: undefined } : example;
    const mistake = exampleMistake(rule, log, title, matcher);
    return mistake ? [new RuleMistake(`Example ${index + 1} ${mistake}`, ['examples', index])] : [];
  });
  const counterexamples = (source.counterexamples ?? []).flatMap((log, index) =>
    diagnoseText(log, matcher).findings.some((finding) => finding.rule.id === rule.id)
      ? [new RuleMistake(`Counterexample ${index + 1} matches`, ['counterexamples', index])]
      : [],
  );
  return [...examples, ...counterexamples];
}
