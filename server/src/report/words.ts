import { MOST_SAID } from '../advise/evidence';
import { allClearOf } from '../advise/verdict';
import { type Finding, isHistory, type Role } from '../judge/finding';
import type { Fix } from '../advise/advice';
import { describeLimit } from '../advise/limits';
import type { Language, Translated } from '../language';
import type { Report } from '../triage/report';

export const ROLE_NAMES: Readonly<Record<Role, Translated>> = {
  cause: { en: 'cause', zh: '原因' },
  symptom: { en: 'symptom', zh: '症状' },
  unexplained: { en: 'unexplained', zh: '未能解释' },
  noise: { en: 'noise', zh: '噪音' },
};

export const WORDS = {
  next: { en: 'next', zh: '下一步' },
  docs: { en: 'docs', zh: '文档' },
  note: { en: 'note', zh: '注意' },
  evidence: { en: 'evidence', zh: '依据' },
  followed: { en: 'what followed', zh: '随之发生' },
  changes: { en: 'changes the cluster', zh: '会修改集群' },
  line: { en: 'line', zh: '行' },
  otherErrors: { en: 'other errors:', zh: '其他错误：' },
  passedErrors: { en: 'errors that it got past:', zh: '已停止的错误：' },
} as const;

const MOST_PODS_NAMED = 3;
const MOST_SKIPPED_NAMED = 3;

/** A warning for a fix that changes something. A command for a node's own shell changes no object. */
export function changesOf({ args: [program] }: Pick<Fix, 'args'>, language: Language): string {
  if (program === 'kubectl' || program === 'helm') return WORDS.changes[language];
  return language === 'zh' ? '会作出更改' : 'makes changes';
}

export function andMore(count: number, language: Language): string {
  return language === 'zh' ? `…另有 ${count} 个` : `… and ${count} more`;
}

/** What a reader must know was not read: text past a limit, and files that were skipped. */
export function notesOf({ diagnosis, contents }: Report, language: Language): string[] {
  const skipped = contents?.skipped ?? [];
  const unnamed = skipped.length - MOST_SKIPPED_NAMED;
  const label = language === 'zh' ? '已跳过' : 'skipped';

  return [
    ...(diagnosis.lineCount === 0 && !contents
      ? [language === 'zh' ? '输入为空。' : 'The input is empty.']
      : []),
    // Among many files, the line of a limit would not say which file it is in.
    ...diagnosis.limits.map(
      ({ limit, line }) =>
        (contents ? '' : `${WORDS.line[language]} ${line + 1}: `) + describeLimit(limit, language),
    ),
    ...skipped.slice(0, MOST_SKIPPED_NAMED).map(({ path, message }) => `${label} ${path}: ${message}`),
    ...(unnamed > 0 ? [`${label} ${andMore(unnamed, language)}`] : []),
  ];
}

/** `12 times, in pods a, b` or nothing for a single occurrence. A count that the evidence gives is not repeated. */
export function extentOf({ count: all, pods, evidence }: Finding, language: Language): string {
  const count = evidence.slice(0, MOST_SAID).some((fact) => fact.kind === 'repeats' && fact.count === all)
    ? 1
    : all;
  const named = pods.slice(0, MOST_PODS_NAMED).join(', ') + (pods.length > MOST_PODS_NAMED ? ', …' : '');
  const parts =
    language === 'zh'
      ? [count > 1 && `共 ${count} 次`, pods.length > 1 && `涉及 ${pods.length} 个 Pod：${named}`]
      : [count > 1 && `${count} times`, pods.length > 1 && `in ${pods.length} pods: ${named}`];
  return parts.filter(Boolean).join(language === 'zh' ? '，' : ', ');
}

/** That nothing is failing, which is said only of an input that was there and could be read. */
export function allClearIn(
  { diagnosis, contents }: Omit<Report, 'path'>,
  language: Language,
): string | undefined {
  const wasRead = contents
    ? contents.failures.length === 0 && !contents.hasInnerArchive
    : diagnosis.lineCount > 0;
  return wasRead ? allClearOf(diagnosis, language) : undefined;
}

/** `1 cause, 2 symptoms, 3 harmless`, or that there is no cause. */
export function summaryOf(findings: readonly Finding[], language: Language): string {
  const count = (role: Role): number => findings.filter((one) => one.role === role && !isHistory(one)).length;
  const counted = (amount: number, one: string, many: string, zh: string): string | false =>
    amount > 0 && (language === 'zh' ? `${amount} ${zh}` : `${amount} ${amount === 1 ? one : many}`);

  return [
    counted(count('cause'), 'cause', 'causes', '个原因') ||
      (language === 'zh' ? '未找到原因' : 'no cause found'),
    counted(count('symptom'), 'symptom', 'symptoms', '个症状'),
    counted(count('unexplained'), 'unexplained error', 'unexplained errors', '个未能解释的错误'),
    counted(
      findings.filter(isHistory).length,
      'error that it got past',
      'errors that it got past',
      '个已停止的错误',
    ),
    counted(count('noise'), 'harmless message', 'harmless messages', '条无害消息'),
  ]
    .filter(Boolean)
    .join(language === 'zh' ? '，' : ', ');
}
