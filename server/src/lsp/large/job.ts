import { guardedMatcher, type StoppedPattern } from '../../catalogue/guard';
import type { Catalogue } from '../../match/rule';
import type { Language } from '../../language';
import { reasonOf } from '../../input/errors';
import { serveJob } from '../jobs/serve';
import { scanFile, type Scanned } from './scan';

export interface ScanJob {
  readonly path: string;
  readonly catalogue: Catalogue;
  readonly language: Language;
}

export type ScanProgress = { readonly percent: number } | { readonly stopped: StoppedPattern };

export type ScanOutcome = Scanned | { readonly refusal: string };

serveJob<ScanJob, ScanOutcome, ScanProgress>(({ path, catalogue, language }, onProgress) => {
  const matcher = guardedMatcher(catalogue, (stopped) => onProgress({ stopped }));

  return scanFile(path, matcher, (percent) => onProgress({ percent })).catch((error) => ({
    refusal: reasonOf(error, language),
  }));
});
