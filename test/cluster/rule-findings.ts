import { join } from 'node:path';
import { ROOT } from '../../scripts/root';
import { readSources } from '../../server/src/catalogue/sources';
import { advise } from '../../server/src/advise/advise';
import { Analysis } from '../../server/src/triage/analysis';
import { Matcher } from '../../server/src/match/matcher';

export const { catalogue } = readSources(join(ROOT, 'server'));
const matcher = new Matcher(catalogue);

/** The ranked findings of a text, in English. */
export function findingsIn(text: string) {
  const analysis = new Analysis(matcher);
  analysis.append(text);
  const { findings, facts } = analysis.diagnosis();

  return findings.map((finding) => ({
    rule: finding.rule.id,
    role: finding.role,
    line: finding.first.excerpt.text,
    ...advise(finding, finding.first, { facts, tables: catalogue.tables, language: 'en' }),
  }));
}

export const causesIn = (text: string) =>
  findingsIn(text)
    .filter(({ role }) => role === 'cause')
    .map(({ rule, line }) => `${rule}: ${line}`);
