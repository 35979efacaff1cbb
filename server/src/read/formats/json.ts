import { levelNamed } from '../level';
import type { Header, Level } from '../record';
import { innerLevelAfter } from './inner';

// Patterns rather than a parser: pasted JSON is often cut off or broken, and its depth has no limit.
const START = /^\s*\{\s*"/;
/** What zap and zerolog write, which one look settles. */
const USUAL = /^\{"level":"(debug|info|warn|error)","(?:ts|time)":"([^"]{8,40})"/;
const LEVEL =
  /"(?:level|severity|lvl|level_?name|levelName|severity_?[tT]ext|log\.level|[lL]og_?[lL]evel|@level|@l|Level|L|s)": ?"?(\w+)/;
const TIME =
  /"(?:ts|time|timestamp|@timestamp|Timestamp|datetime|asctime|@t|\$date|T)": ?(?:"([^"]{8,40})"|([\d.e+]{9,24}))/;
const relayedLevel = innerLevelAfter(/"(?:msg|message|log|line)": ?"/);
const NESTED_FAILURE =
  /"(?:record|log|entry|event|line|msg|message|payload)": ?"?\{[^}]{0,2000}?"(?:error_severity|severity|level)\\?": ?\\?"(error|fatal|panic|critical)\b/i;
/** The result of an Ansible task or of a check, which has no level. */
const FAILED = /"(?:rc|exit_?[cC]ode)": ?-?[1-9]|"(?:failed|unreachable)": ?true/;
const ERROR = /"(?:err|error|exception)": ?(?:"[^"]|\{")/;

export function jsonLevel(text: string): Level | undefined {
  return withInner(levelNamed(LEVEL.exec(text)?.[1]), text);
}

/** A supervisor or a collector passes a program's record on at its own level, as a field or as its message. */
function withInner(level: Level | undefined, text: string): Level | undefined {
  if (level !== undefined && level !== 'info') return level;
  const relayed = relayedLevel(text);
  return relayed ?? (text.includes('{', 1) ? levelNamed(NESTED_FAILURE.exec(text)?.[1]) : undefined) ?? level;
}

/** Where a failing record starts that this one holds as a field. Its message is the one that matters. */
export function innerRecordStart(text: string): number | undefined {
  const inner = text.includes('{', 1) ? NESTED_FAILURE.exec(text) : null;
  return inner ? text.indexOf('{', inner.index) : undefined;
}

export function jsonStamp(text: string): string | undefined {
  const match = TIME.exec(text);
  return match?.[1] ?? match?.[2];
}

/** zap, logrus, pino, slog, Serilog, MongoDB, klog's JSON and the like. */
export function json(text: string): Header | undefined {
  const usual = USUAL.exec(text);
  if (usual)
    return {
      kind: 'log',
      format: 'json',
      level: withInner(levelNamed(usual[1]), text),
      stamp: usual[2],
      body: 0,
    };

  if (!START.test(text)) return undefined;
  // klog's JSON has no level: an error has "err", and the rest has a verbosity.
  const level =
    jsonLevel(text) ??
    (/"v": ?\d/.test(text) ? 'info' : ERROR.test(text) || FAILED.test(text) ? 'error' : undefined);
  return { kind: 'log', format: 'json', level, stamp: jsonStamp(text), body: 0 };
}
