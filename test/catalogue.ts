import { join } from 'node:path';
import { parse } from 'yaml';
import { compileRule } from '../server/src/catalogue/compile';
import { readSources } from '../server/src/catalogue/sources';
import { advise } from '../server/src/advise/advise';
import { Analysis } from '../server/src/triage/analysis';
import { Matcher } from '../server/src/match/matcher';
import { quoteCommand } from '../server/src/advise/shell';

export const sources = readSources(join(__dirname, '..', 'server'));
export const builtIn = new Matcher(sources.catalogue);

/** A matcher with only these rules, each given as the YAML of the fields that matter to the test. */
export function matcherOf(rules) {
  const compiled = Object.entries(rules).map(([id, yaml]) =>
    compileRule(
      id,
      { role: 'cause', title: id, explanation: id, ...parse(yaml as string) },
      sources.sharedFixes,
    ),
  );
  return new Matcher({ ...sources.catalogue, rules: compiled });
}

/** The ranked findings of a log, each with its words and its commands. */
export function diagnose(log, matcher = builtIn, options = {}) {
  const analysis = new Analysis(matcher, options);
  analysis.append(log);
  const { findings, facts } = analysis.diagnosis();
  return findings.map((finding) => {
    const advice = advise(finding, finding.first, {
      facts,
      tables: matcher.catalogue.tables,
      language: 'en',
    });
    const commands = advice.fixes.map(({ args }) => quoteCommand(args, 'posix'));
    return { ...finding, ...advice, commands, line: finding.first.line + 1 };
  });
}

/** Of an analysis that was told to keep them. */
export function occurrencesOf(analysis) {
  const { settled, open } = analysis.takeOccurrences();
  return [...settled, ...open];
}

/** `role rule @line` for each finding, in rank order. */
export function ranking(log, matcher = builtIn) {
  return diagnose(log, matcher).map(({ role, rule, line }) => `${role} ${rule.id} @${line}`);
}

/** A log written in a test, without the test's indentation. */
export function log(strings, ...values) {
  const text = String.raw(strings, ...values).replace(/^\n|\n *$/g, '');
  return text.replace(new RegExp(`^${/^ */.exec(text)[0]}`, 'gm'), '');
}
