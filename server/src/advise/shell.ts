import { quote } from 'shlex';

export const SHELLS = ['posix', 'powershell', 'cmd'] as const;
export type Shell = (typeof SHELLS)[number];

/** What Markdown calls each shell's language. */
export const FENCE_LANGUAGES: Readonly<Record<Shell, string>> = {
  posix: 'sh',
  powershell: 'powershell',
  cmd: 'bat',
};

export function localShell(platform: string): Shell {
  return platform === 'win32' ? 'powershell' : 'posix';
}

function quoteForPosix(argument: string): string {
  // In fish a backslash escapes a quote or a backslash even between single quotes. Outside them all shells agree.
  const parts = argument.split(/\\(?=[\\']|$)/);
  return parts.map((part) => quote(part)).join('\\\\');
}

function quoteForPowerShell(argument: string): string {
  // PowerShell splits a bare -a.b or -a:b in two, and takes curly quotes for straight ones.
  if (/^(?:-{1,2}[\w=-]*|[\w/][\w./:=+-]*)$/.test(argument) && argument !== '--') return argument;
  return `'${argument.replace(/['‘’‚‛]/g, '$&$&')}'`;
}

function quoteForCmd(argument: string): string {
  if (/^[\w./:=+@-]+$/.test(argument)) return argument;
  const quoted = `"${argument.replace(/(\\*)("|$)/g, (_, slashes, end) => slashes + slashes + (end && '\\"'))}"`;
  // cmd expands % and ! even between quotes and knows no \", but a caret outside quotes protects anything.
  return /["%!]/.test(argument) ? quoted.replace(/["%!^&|<>()]/g, '^$&') : quoted;
}

const QUOTE: Record<Shell, (argument: string) => string> = {
  posix: quoteForPosix,
  powershell: quoteForPowerShell,
  cmd: quoteForCmd,
};

/** One line that gives the program exactly these arguments when pasted into the shell. */
export function quoteCommand(args: readonly string[], shell: Shell): string {
  return args.map((argument) => QUOTE[shell](argument)).join(' ');
}
