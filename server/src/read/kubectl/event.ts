import type { Header, Subject } from '../record';

const AGE = String.raw`(?:\d+[smhdy]\w*|<unknown>|<invalid>)(?: \(x\d+ over [\w<>]+\))?`;
// `describe` starts with the type; `get events` and old versions put ages and names before it.
const ROW = new RegExp(
  String.raw`^(\s*|\s*(?:(?!\d+[smhdy]\w*\s)([a-z0-9-]{1,63})\s+)?${AGE}\s.{0,260}?|.{0,40}?(?:Events:|----) +)(?<!\S)(Normal|Warning)\s+[A-Z][A-Za-z]{2,60}\s+`,
);
const OBJECT = /^([A-Za-z]{2,40})\/([a-z0-9][a-z0-9.-]*)\s+/;
const AGE_AND_REPORTER = new RegExp(String.raw`^${AGE}\s+(?:[a-z][\w./-]*(?:, [\w.-]+)?\s+)?`);

/** A row of `kubectl get events`, or of the events under `kubectl describe`. */
export function event(text: string): { header: Header; said: Subject; object: string } | undefined {
  if (!text.includes('Normal') && !text.includes('Warning')) return undefined;
  const row = ROW.exec(text.slice(0, 600));
  if (!row) return undefined;
  const [start, , namespace, type] = row;
  const rest = text.slice(start.length);
  const object = OBJECT.exec(rest);
  const kind = object?.[1]?.toLowerCase();
  const body = start.length + ((object ?? AGE_AND_REPORTER.exec(rest))?.[0].length ?? 0);

  return {
    // Warning is the worst type that an event can have.
    header: {
      kind: 'event',
      format: 'event',
      level: type === 'Warning' ? 'error' : 'info',
      stamp: undefined,
      body,
    },
    said: {
      ...(namespace && { namespace }),
      ...(object && { pod: kind === 'pod' ? object[2] : undefined }),
      ...(object && kind !== 'pod' && { object: `${kind}/${object[2]}` }),
      ...(kind === 'node' && { node: object?.[2] }),
    },
    object: object?.[0].trim() ?? '',
  };
}
