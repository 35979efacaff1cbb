import { setTimeout } from 'node:timers/promises';
import { format, parseArgs } from 'node:util';
import { openBrowser, scriptUrl, startCodeServer } from './code-server';

const SUITE_TIMEOUT = 15 * 60_000;

/** The workbench logs through the same hook as the tests, at the same level. */
const CHATTER =
  /^(Resolv\w+ connection|Creating a socket|\[reconnection|\[Service Worker|Creation of workbench|.* additional builtin ext)/;

/** Runs an extension's tests, given the arguments that desktop VS Code would get, and gives the status. */
export async function launch() {
  const { values, positionals } = parseArgs({ strict: false, allowPositionals: true });
  const server = await startCodeServer({
    userData: String(values['user-data-dir']),
    extensions: String(values['extensions-dir']),
  });
  const { browser, page } = await openBrowser();

  try {
    let exit: (status: number) => void;
    const status = new Promise<number>((resolve) => (exit = resolve));

    // VS Code's web workbench calls these two in place of writing to stdout and exiting.
    await page.exposeFunction('codeAutomationExit', exit);
    await page.exposeFunction('codeAutomationLog', (_level: string, args: unknown[]) => {
      if (!CHATTER.test(String(args[0]))) {
        console.log(format(...args));
      }
    });
    page.on('crash', () => exit(1));

    const { extensionDevelopmentPath: extension, extensionTestsPath: script } = values;
    await page.goto(scriptUrl(server.host, positionals[0], String(extension), String(script)));
    return await Promise.race([status, setTimeout(SUITE_TIMEOUT, 1)]);
  } finally {
    await browser.close();
    await server.stop();
  }
}
