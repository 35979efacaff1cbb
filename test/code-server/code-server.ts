import { execFile, spawn } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';
import { findPrograms } from '../programs';
import { ownGroup } from './process-group';
import { CODE_SERVER, findChromium } from './programs';

export interface CodeServerOptions {
  userData: string;
  extensions: string;
  /** Reaches the extension host and the language server. */
  env?: NodeJS.ProcessEnv;
  /** Leaves Workspace Trust on, so that the folder opens in Restricted Mode. */
  untrusted?: boolean;
  /** Asked for at login; without it there is no login. */
  password?: string;
}

function invocation({ userData, extensions, env, password }: CodeServerOptions) {
  const { paths, missing } = findPrograms(CODE_SERVER);
  if (!paths) {
    throw new Error(missing);
  }
  const program = paths['code-server'];

  return {
    program,
    args: [
      '--config',
      join(userData, 'config.yaml'),
      '--user-data-dir',
      userData,
      '--extensions-dir',
      extensions,
    ],
    env: {
      ...process.env,
      // conda-forge's launcher runs the first `node` on PATH, and needs the one beside it.
      PATH: dirname(program) + delimiter + process.env.PATH,
      XDG_DATA_HOME: userData,
      EXTENSIONS_GALLERY: '{}',
      // Set in VS Code's terminal, where it would make code-server open the folder in that window.
      VSCODE_IPC_HOOK_CLI: undefined,
      PASSWORD: password,
      HASHED_PASSWORD: undefined,
      ...env,
    },
  };
}

export async function installExtension(vsix: string, options: CodeServerOptions) {
  const { program, args, env } = invocation(options);
  await promisify(execFile)(program, [...args, '--install-extension', vsix], { env });
}

/** VS Code on a loopback port, in a process group of its own. */
export async function startCodeServer(options: CodeServerOptions) {
  const { program, args, env } = invocation(options);
  const flags = [
    ...['--auth', options.password ? 'password' : 'none', '--bind-addr', '127.0.0.1:0'],
    ...['--disable-telemetry', '--disable-update-check', '--disable-proxy'],
    ...(options.untrusted ? [] : ['--disable-workspace-trust']),
  ];
  const child = spawn(program, [...args, ...flags], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const { exited, stop } = ownGroup(child);

  const host = await new Promise<string>((resolve, reject) => {
    let output = '';
    child.stderr.on('data', (data) => (output += data));
    child.stdout.on('data', (data) => {
      output += data;
      const listening = /listening on http:\/\/([\d.]+:\d+)\//.exec(output);
      if (listening) {
        resolve(listening[1]);
      }
    });
    exited.then(() => reject(new Error(`code-server ended before it listened:\n${output}`)), reject);
  });

  return { host, stop };
}

/** Opens a folder, and has the extension host load an extension and call a script's `run`. */
export function scriptUrl(host: string, folder: string, extension: string, script: string) {
  const payload = JSON.stringify([
    ['extensionDevelopmentPath', `vscode-remote://${host}${extension}`],
    ['extensionTestsPath', `vscode-remote://${host}${script}`],
    ['skipWelcome', 'true'],
  ]);
  return `http://${host}/?${new URLSearchParams({ folder, payload })}`;
}

export async function openBrowser() {
  const { path, missing } = findChromium();
  if (!path) {
    throw new Error(missing);
  }
  const browser = await chromium.launch({ executablePath: path, args: ['--disable-gpu', '--disable-quic'] });
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  return { browser, page };
}
