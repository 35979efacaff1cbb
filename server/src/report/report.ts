import type { Failure } from '../input/contents';
import type { Report } from '../triage/report';
import type { Tables } from '../match/rule';
import type { Language } from '../language';
import type { Shell } from '../advise/shell';

export interface ReportOptions {
  readonly tables: Tables;
  readonly language: Language;
  readonly shell: Shell;
}

/** The path of a file in a folder or an archive, as a user would type it. */
export function pathIn({ path }: Pick<Report, 'path'>, file: string | undefined): string {
  return file ? `${path.replace(/[\\/]$/, '')}/${file}` : path;
}

export function failuresIn(report: Report): Failure[] {
  return (report.contents?.failures ?? []).map(({ path, message }) => ({
    path: pathIn(report, path),
    message,
  }));
}

/** A name that came from outside, made safe to print on one line of a terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}
