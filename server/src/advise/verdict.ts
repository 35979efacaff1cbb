import type { Diagnosis, Finding } from '../judge/finding';
import { isOwnCommand } from '../match/relations';
import type { Language, Translated } from '../language';

function words(finding: Finding, { findings }: Pick<Diagnosis, 'findings'>): Translated {
  if (finding.passed && isOwnCommand(finding.rule)) {
    return { en: 'Not the cause: the command was corrected below', zh: '不是原因：该命令已在下文更正' };
  }
  if (finding.passed && finding.rule.role !== 'noise') {
    return { en: 'Not the cause: the program got past it', zh: '不是原因：程序已越过此错误' };
  }
  switch (finding.role) {
    case 'cause':
      return finding.id === findings[0]?.id
        ? { en: 'Likely root cause', zh: '最可能的根本原因' }
        : { en: 'A separate cause', zh: '另一个独立的原因' };
    case 'symptom': {
      const cause =
        finding.cause === undefined ? undefined : findings.find(({ id }) => id === finding.cause)?.first;
      if (!cause)
        return { en: 'A symptom; this text does not show its cause', zh: '这是症状，文本中看不到它的原因' };
      const line = cause.line + 1;
      return cause.path === finding.first.path
        ? { en: `Follows from line ${line}`, zh: `由第 ${line} 行引起` }
        : { en: `Follows from line ${line} of ${cause.path}`, zh: `由 ${cause.path} 第 ${line} 行引起` };
    }
    case 'noise':
      return { en: 'Harmless', zh: '无害' };
    case 'unexplained':
      return finding.fatal
        ? { en: 'Unexplained; the program ended with it', zh: '未能解释；程序因此退出' }
        : { en: 'Unexplained', zh: '未能解释' };
  }
}

/** A few words on what a finding is to the failure. */
export function verdictOf(
  finding: Finding,
  diagnosis: Pick<Diagnosis, 'findings'>,
  language: Language,
): string {
  return words(finding, diagnosis)[language];
}
