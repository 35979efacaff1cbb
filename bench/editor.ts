import { build } from 'esbuild';
import { existsSync, mkdirSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/root';
import { whileShowing } from './browser';
import { scriptUrl, startCodeServer, until, writeSettings } from './harness.mjs';
import { ERRAND, type Answer, type Errand } from './host/errand';

export interface EditorRun {
  readonly scratch: string;
  readonly kubeconfig?: string;
  readonly timeout: number;
}

/** Runs a script of host/ in the extension host of a new code-server, and gives what it returned. */
export async function runInEditor<Input, Output>(
  script: string,
  input: Input,
  run: EditorRun,
): Promise<Output> {
  const home = mkdtempSync(join(run.scratch, 'editor-'));
  const errand: Errand<Input> = { input, output: join(home, 'output.json') };
  // Bundled, since a TypeScript loader in the host would slow down the loading of the extension too.
  const outfile = join(ROOT, '.cache', 'bench', `${script}.js`);
  const entryPoints = [join(__dirname, 'host', `${script}.ts`)];

  await build({ entryPoints, outfile, bundle: true, platform: 'node', external: ['vscode'] });
  mkdirSync(join(home, 'workspace'));
  writeSettings(join(home, 'user'), {});

  const server = await startCodeServer({
    userData: join(home, 'user'),
    extensions: join(home, 'extensions'),
    env: { [ERRAND]: JSON.stringify(errand), KUBECONFIG: run.kubeconfig ?? join(home, 'none') },
  });

  try {
    const url = scriptUrl(server.host, join(home, 'workspace'), ROOT, outfile);
    await whileShowing(url, join(home, 'browser'), () =>
      until('the editor to finish', () => existsSync(errand.output), run.timeout),
    );
  } finally {
    await server.stop();
  }

  const answer = JSON.parse(readFileSync(errand.output, 'utf8')) as Answer<Output>;
  if ('error' in answer) {
    throw new Error(answer.error);
  }
  return answer.value;
}
