import { levelNamed } from '../level';
import type { Header, Level } from '../record';
import { innerLevel } from './inner';

/** What logrus writes, which one look settles. */
const USUAL = /^time="([\d:.TZ+-]{8,40})" level=(debug|info|warn|warning|error) /;
const START = /^\s*(?:\S{1,80} )?(?:time|ts|t|level|lvl|logger|caller|timestamp)=\S/;
const LEVEL = /(?:^|\s)(?:level|lvl|severity)="?(\w+)/;
const TIME = /(?:^|\s)(?:time|ts|t|timestamp)=(?:"([^"]{8,40})"|(\S{8,40}))/;
const ERROR = /\s(?:[Ee]rr(?:or)?|ERR(?:OR)?|exception)=(?!null|nil|<nil>|false|0\b|""|\s)/;

function withInner(level: Level | undefined, text: string, from: number): Level | undefined {
  const message = level === 'info' ? text.indexOf('msg="', from) : -1;
  return (message >= 0 && innerLevel(text, message + 'msg="'.length)) || level;
}

/** `time="…" level=error msg="…"`: logrus, go-kit, slog. */
export function logfmt(text: string): Header | undefined {
  const usual = USUAL.exec(text);
  if (usual)
    return {
      kind: 'log',
      format: 'logfmt',
      level: withInner(levelNamed(usual[2]), text, usual[0].length),
      stamp: usual[1],
      body: 0,
    };

  if (!START.test(text)) return undefined;
  const time = TIME.exec(text);
  const level = levelNamed(LEVEL.exec(text)?.[1]) ?? (ERROR.test(text) ? 'error' : 'info');
  return {
    kind: 'log',
    format: 'logfmt',
    level: withInner(level, text, 0),
    stamp: time?.[1] ?? time?.[2],
    body: 0,
  };
}
