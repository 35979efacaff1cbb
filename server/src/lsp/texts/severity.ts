import type { Role } from '../../judge/finding';
import { SEVERITIES, type Severity } from '../../protocol/rules';
import type { Settings } from '../settings';

/** A severity is drawn as the role that has it by default. */
export const MARKS: Readonly<Record<Exclude<Severity, 'off'>, Role>> = {
  error: 'cause',
  warning: 'unexplained',
  information: 'symptom',
  hint: 'noise',
};

/** What the user chose for a rule. Any other value in the setting is passed over. */
export function chosenSeverity(rule: string, { section }: Settings): Severity | undefined {
  const chosen = (section.ruleSeverity as Record<string, unknown> | undefined)?.[rule];
  return SEVERITIES.find((severity) => severity === chosen);
}
