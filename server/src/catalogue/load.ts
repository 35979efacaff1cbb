import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Catalogue } from '../match/rule';
import type { SharedFixes } from './compile';

/** What the build writes to dist/catalogue.json. */
export interface BundledCatalogue extends Catalogue {
  readonly sharedFixes: SharedFixes;
}

/** The built-in catalogue, from beside the running bundle. */
export function loadCatalogue(folder = __dirname): BundledCatalogue {
  return JSON.parse(readFileSync(join(folder, 'catalogue.json'), 'utf8')) as BundledCatalogue;
}
