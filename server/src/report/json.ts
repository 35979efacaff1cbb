import { advise } from '../advise/advise';
import { evidenceOf } from '../advise/evidence';
import { type Diagnosis, type Finding, isHistory } from '../judge/finding';
import { describeLimit } from '../advise/limits';
import { quoteCommand } from '../advise/shell';
import { verdictOf } from '../advise/verdict';
import type { ReportOptions } from './report';
import type { Report } from '../triage/report';
import type { Failure } from '../input/contents';
import { allClearIn } from './words';

/** docs/command-line.md describes the fields. Programs rely on them: add, but never rename or remove. */
export function findingAsJson(finding: Finding, diagnosis: Diagnosis, options: ReportOptions): object {
  const { first, rule, role, course, failing, count, pods } = finding;
  const { title, explanation, fixes, docs } = advise(finding, first, { ...options, facts: diagnosis.facts });
  const cause =
    finding.cause === undefined ? undefined : diagnosis.findings.findIndex(({ id }) => id === finding.cause);
  return {
    rule: rule.id,
    role,
    file: first.path,
    line: first.line + 1,
    column: first.start + 1,
    count,
    title,
    verdict: verdictOf(finding, diagnosis, options.language),
    explanation,
    followsFrom: cause,
    passed: isHistory(finding),
    course,
    failing,
    evidence: evidenceOf(finding, options.language),
    pods,
    docs,
    fixes: fixes.map((fix) => ({
      title: fix.title,
      command: quoteCommand(fix.args, options.shell),
      effect: fix.effect,
      args: fix.args,
      placeholders: fix.placeholders,
      caution: fix.caution,
    })),
  };
}

export function renderJson(
  reports: readonly Report[],
  failures: readonly Failure[],
  options: ReportOptions,
  more: object = {},
): string {
  const files = reports.map(({ path, diagnosis, contents }) => ({
    path,
    allClear: allClearIn({ diagnosis, contents }, options.language),
    findings: diagnosis.findings.map((finding) => findingAsJson(finding, diagnosis, options)),
    limits: diagnosis.limits.map(({ limit, line }) => ({
      limit,
      line: contents ? undefined : line + 1,
      message: describeLimit(limit, options.language),
    })),
    skipped: contents?.skipped,
  }));
  return `${JSON.stringify({ version: 1, files, errors: failures, ...more }, null, 2)}\n`;
}
