import { stat } from 'node:fs/promises';
import { Analysis } from './analysis';
import type { Matcher } from '../match/matcher';
import type { Report } from './report';
import type { Failure } from '../input/contents';
import { Allowance } from '../input/allowance';
import { DamageError, reasonOf } from '../input/errors';
import type { ArchiveOptions, FolderOptions } from './folder';
import { isArchive, openFile, readText } from '../input/text';

export interface StreamOptions extends Pick<FolderOptions, 'language'> {
  /** Called whenever the text has grown. */
  readonly onGrowth?: (analysis: Analysis) => void;
}

/** Diagnoses one text, which is a log or the single stream of `kubectl cluster-info dump`. */
export async function diagnoseStream(
  path: string,
  text: AsyncGenerator<string>,
  matcher: Matcher,
  { language, onGrowth }: StreamOptions,
): Promise<Report> {
  const analysis = new Analysis(matcher);

  for await (const piece of text) {
    analysis.append(piece);
    onGrowth?.(analysis);
  }
  const diagnosis = analysis.diagnosis();
  const damage = diagnosis.limits.find(({ limit }) => limit === 'damaged-object');
  if (!damage) return { path, diagnosis };

  const failures = [{ path: '', message: reasonOf(new DamageError(damage.line), language) }];
  return { path, diagnosis, contents: { files: 1, failures, skipped: [] } };
}

/** Diagnoses a file, a folder or an archive. `reasonOf` puts a rejection into words. */
export async function diagnosePath(path: string, matcher: Matcher, options: ArchiveOptions): Promise<Report> {
  if ((await stat(path)).isDirectory())
    return (await import('./folder')).diagnoseFolder(path, matcher, options);
  if (isArchive(path)) return (await import('./folder')).diagnoseArchive(path, matcher, options);
  const failures: Failure[] = [];

  // A copy of a rotated log is often cut short, and what came before the cut still counts.
  async function* upToDamage(): AsyncGenerator<string> {
    let hasText = false;
    try {
      for await (const piece of readText(openFile(path, new Allowance(options.limits)), options.signal)) {
        hasText = true;
        yield piece;
      }
    } catch (error) {
      if (!hasText || !(error as NodeJS.ErrnoException).code?.startsWith('Z_')) throw error;
      failures.push({ path: '', message: reasonOf(error, options.language) });
    }
  }

  const report = await diagnoseStream(path, upToDamage(), matcher, options);
  return failures.length > 0 ? { ...report, contents: { files: 1, failures, skipped: [] } } : report;
}
