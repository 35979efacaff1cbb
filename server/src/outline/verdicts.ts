import type { Finding } from '../judge/finding';
import type { Occurrence } from '../match/occurrence';
import { firstWhere } from './first-where';
import type { Section } from './landmarks';
import { sectionAt } from './outline';

export interface Verdict {
  /** The finding that ranks highest in the section, at its first occurrence there. */
  readonly finding: Finding;
  readonly occurrence: Occurrence;
  others: number;
}

/** It leaps from section to section, so a finding's repeats cost nothing. */
export function verdictsOn(
  sections: readonly Section[],
  ranked: readonly Finding[],
  nextOccurrence: (finding: Finding, fromLine: number) => Occurrence | undefined,
): Map<Section, Verdict> {
  const verdicts = new Map<Section, Verdict>();

  for (const finding of ranked) {
    let from = sections[0]?.first;

    while (from !== undefined) {
      const occurrence = nextOccurrence(finding, from);
      if (!occurrence) break;
      const section = sectionAt(sections, occurrence.line);
      const verdict = section && verdicts.get(section);

      if (verdict) verdict.others++;
      else if (section) verdicts.set(section, { finding, occurrence, others: 0 });
      from = sections[firstWhere(sections, ({ first }) => first > occurrence.line)]?.first;
    }
  }
  return verdicts;
}
