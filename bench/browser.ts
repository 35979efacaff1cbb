import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findChromium, ownGroup } from './harness.mjs';

const FLAGS = [
  ...['--headless', '--no-sandbox', '--disable-gpu', '--disable-dev-shm-usage', '--window-size=1280,800'],
  ...[
    '--no-first-run',
    '--disable-extensions',
    '--disable-background-networking',
    '--disable-component-update',
  ],
  ...['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
];

/**
 * Keeps a page open in a browser that nothing drives. Playwright is sent a copy of all that the page and the
 * extension host say to each other, which on a busy log takes a large share of the machine.
 */
export async function whileShowing<T>(url: string, profile: string, work: () => Promise<T>): Promise<T> {
  const { path, missing } = findChromium();
  if (!path) {
    throw new Error(missing);
  }
  const browser = spawn(path, [...FLAGS, `--user-data-dir=${profile}`, url], {
    stdio: 'ignore',
    detached: true,
  });
  await once(browser, 'spawn');
  const { stop } = ownGroup(browser);

  try {
    return await work();
  } finally {
    await stop();
  }
}
