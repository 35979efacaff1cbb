import { parse } from 'yaml';
import type { Event, Pod } from './kinds';
import type { Item } from './list-items';

/** Any of the kinds that say how a cluster is doing. A node's and a claim's status have the shape of a pod's. */
export type Reporting = Pod & Partial<Event> & { readonly items?: readonly Reporting[] };

/** Only events, pods, nodes and claims have these keys. Other objects are not worth parsing. */
const TELLING_KEY = /(?:^\s*"?|[{,] ?")(?:involvedObject|phase|nodeInfo)"?:/im;

function withSmallKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSmallKeys);
  if (typeof value !== 'object' || value === null) return value ?? undefined;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key.charAt(0).toLowerCase() + key.slice(1),
      withSmallKeys(inner),
    ]),
  );
}

/** Throws if the item does not parse. */
export function parseItem({ format, lines }: Item): Reporting | undefined {
  const text = lines.join('\n');
  if (!TELLING_KEY.test(text)) return undefined;
  const object: object = format === 'json' ? JSON.parse(text) : parse(text, { logLevel: 'error' });
  if (!('Status' in object || 'InvolvedObject' in object)) return object;

  // kubectl before 1.10 dumped its inner types, which have capital keys and their metadata at the top.
  const old = withSmallKeys(object) as Reporting;
  return { metadata: old as Reporting['metadata'], ...old };
}
