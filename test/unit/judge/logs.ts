import { briefEvidenceOf } from '../../../server/src/advise/evidence';
import { diagnose } from '../../catalogue';

const START = Date.UTC(2026, 4, 12, 8);
const dateAt = (second) => new Date(START + second * 1000);

/** A line that is so many seconds into the log, in each of three layouts. */
export const iso = (second, text) => `${dateAt(second).toISOString()} ${text}`;
export const klog = (second, level, text, process = 1) =>
  `${level}0512 ${dateAt(second).toISOString().slice(11, 19)}.000000 ${String(process).padStart(7)} main.go:7] ${text}`;
export const journal = (second, writer, text) =>
  `May 12 ${dateAt(second).toISOString().slice(11, 19)} host-a ${writer}: ${text}`;

export const syncError = (second, error, pod) =>
  journal(
    second,
    'kubelet[70]',
    klog(second, 'E', `"Error syncing pod, skipping" err="${error}" pod="${pod}"`, 70),
  );

/** One line every `step` seconds. */
export function every(step, from, to, line) {
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, at) => line(from + at * step));
}

export const textOf = (...lines) => `${lines.flat().join('\n')}\n`;

/** The findings of these lines, each with its evidence in words. */
export function judge(...lines) {
  return diagnose(textOf(...lines)).map((finding) => ({ ...finding, why: briefEvidenceOf(finding, 'en') }));
}

/** `role course @line` for each finding that is no harmless message. */
export function verdicts(...lines) {
  return judge(...lines)
    .filter(({ rule, role }) => rule.role !== 'noise' || role !== 'noise')
    .map(({ role, course, line }) => `${role} ${course} @${line}`);
}

export const refused = (address) => `dial tcp ${address}: connect: connection refused`;
