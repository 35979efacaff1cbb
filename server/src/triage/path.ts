import { stat } from 'node:fs/promises';
import { Analysis } from './analysis';
import type { Matcher } from '../match/matcher';
import type { Report } from './report';
import type { Failure } from '../input/contents';
import { Allowance } from '../input/allowance';
import { OPENING_LENGTH, opensAsDump } from '../input/dump/opening';
import { reasonOf } from '../input/errors';
import type { ArchiveOptions, FolderOptions } from './folder';
import { Parts } from './parts';
import { isArchive, openFile, readText, rejoin } from '../input/text';

export interface StreamOptions extends Pick<FolderOptions, 'language'> {
  /** Called whenever a plain log has grown. A dump is only judged whole. */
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
  let head = '';

  // A live log cannot wait until its kind is known, so it is read as a log until it proves a dump.
  for await (const piece of text) {
    if (head.length < OPENING_LENGTH && opensAsDump((head += piece))) {
      const { DumpReader } = await import('../input/dump/reader');
      const parts = new Parts(matcher);
      const damage = await new DumpReader(parts).read(rejoin(head, text), undefined);
      const failures = damage ? [{ path: '', message: reasonOf(damage, language) }] : [];
      return { path, diagnosis: parts.diagnosis(), contents: { files: 1, failures, skipped: [] } };
    }
    analysis.append(piece);
    onGrowth?.(analysis);
  }
  return { path, diagnosis: analysis.diagnosis() };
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
