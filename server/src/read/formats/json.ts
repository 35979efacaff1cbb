import { levelNamed } from '../level';
import type { Header, Level } from '../record';

// Patterns rather than a parser: pasted JSON is often cut off or broken, and its depth has no limit.
const START = /^\s*\{\s*"/;
/** What zap and zerolog write, which one look settles. */
const USUAL = /^\{"level":"(debug|info|warn|error)","(?:ts|time)":"([^"]{8,40})"/;
const LEVEL = /"(?:level|severity|lvl|levelname|log\.level|[lL]og_?[lL]evel|@level|@l|Level|L|s)": ?"?(\w+)/;
const TIME =
  /"(?:ts|time|timestamp|@timestamp|Timestamp|asctime|@t|\$date|T)": ?(?:"([^"]{8,40})"|([\d.e+]{9,24}))/;
const ERROR = /"(?:err|error|exception)": ?(?:"[^"]|\{")/;

export function jsonLevel(text: string): Level | undefined {
  return levelNamed(LEVEL.exec(text)?.[1]);
}

export function jsonStamp(text: string): string | undefined {
  const match = TIME.exec(text);
  return match?.[1] ?? match?.[2];
}

/** zap, logrus, pino, slog, Serilog, MongoDB, klog's JSON and the like. */
export function json(text: string): Header | undefined {
  const usual = USUAL.exec(text);
  if (usual) return { kind: 'log', format: 'json', level: levelNamed(usual[1]), stamp: usual[2], body: 0 };

  if (!START.test(text)) return undefined;
  // klog's JSON has no level: an error has "err", and the rest has a verbosity.
  const level = jsonLevel(text) ?? (/"v": ?\d/.test(text) ? 'info' : ERROR.test(text) ? 'error' : undefined);
  return { kind: 'log', format: 'json', level, stamp: jsonStamp(text), body: 0 };
}
