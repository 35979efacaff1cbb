import { createRequire } from 'node:module';
import { extensions } from 'vscode';
import { runErrand } from './errand';

export interface Activated {
  /** Loading our bundle and running its `activate`, which is what VS Code counts against an extension. */
  readonly ownMs: number;
  /** With VS Code's own steps and messages around that. */
  readonly ms: number;
  /** The names of our bundles that the extension host has loaded. */
  readonly bundles: readonly string[];
}

async function activate(): Promise<Activated> {
  const extension = extensions.getExtension('kube-triage.kube-triage');
  if (!extension || extension.isActive) {
    throw new Error('The extension is missing, or was activated with no log open.');
  }

  const dist = `${extension.extensionPath}/dist/`;
  const start = performance.now();
  const bundle = createRequire(dist)('./extension.js') as { activate(context: unknown): void };
  let ownMs = performance.now() - start;

  // VS Code takes the module from the cache, and so calls this.
  (require.cache[`${dist}extension.js`] as NodeJS.Module).exports = {
    ...bundle,
    activate: (context: unknown): void => {
      const called = performance.now();
      bundle.activate(context);
      ownMs += performance.now() - called;
    },
  };
  await extension.activate();
  const ms = performance.now() - start;

  const loaded = Object.keys(require.cache).filter((path) => path.startsWith(dist));
  return { ownMs, ms, bundles: loaded.map((path) => path.slice(dist.length)) };
}

export const run = (): Promise<void> => runErrand(activate);
