import type { Pattern } from './rule';

/** In a longer line a pattern looks only around its literal, which bounds the cost of any one attempt. */
const WHOLE_LINE = 8000;
const BEFORE_LITERAL = 2000;

export type Engine = Pick<RegExp, 'exec'>;

interface Compiled {
  readonly engine: Engine;
  /** Each named group with its capture, known from the first match on. */
  groups: readonly (readonly [string, string])[] | undefined;
}

const compiled = new WeakMap<Pattern, Compiled>();

/** Has `engine` run the pattern in place of a plain RegExp, so that a caller can bound its cost. */
export function useEngine(pattern: Pattern, engine: Engine): void {
  compiled.set(pattern, { engine, groups: undefined });
}

export interface Hit {
  readonly start: number;
  readonly end: number;
  readonly captures: Record<string, string>;
}

export function search(pattern: Pattern, text: string, literalStart = 0): Hit | undefined {
  let ready = compiled.get(pattern);
  if (!ready)
    compiled.set(pattern, (ready = { engine: new RegExp(pattern.source, pattern.flags), groups: undefined }));
  const offset = text.length > WHOLE_LINE ? Math.max(0, literalStart - BEFORE_LITERAL) : 0;
  const match = ready.engine.exec(text.length > WHOLE_LINE ? text.slice(offset, offset + WHOLE_LINE) : text);
  if (!match) return undefined;

  const captures: Record<string, string> = {};
  // The compiler numbers a name that stands in several alternatives: host, host$2.
  ready.groups ??= Object.keys(match.groups ?? {}).map((group) => [group, group.replace(/\$.*/, '')]);
  for (const [group, name] of ready.groups) {
    const value = match.groups?.[group]?.trim();
    if (value) captures[name] ??= value;
  }
  return { start: offset + match.index, end: offset + match.index + match[0].length, captures };
}
