import { homedir } from 'node:os';

/** No shell stands between a setting and its use, so nothing else expands a leading `~`. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=[\\/])/, () => homedir());
}
