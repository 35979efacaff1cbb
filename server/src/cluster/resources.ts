import type { Pod } from '../objects/kinds';
import type { Connection } from './connect/connection';
import type { Call } from './connect/request';
import { ClusterError } from './problem';

export interface PodRef {
  readonly namespace: string;
  readonly pod: string;
}

export interface Page<T> {
  readonly metadata?: { readonly resourceVersion?: string; readonly continue?: string };
  readonly items?: readonly T[] | null;
}

const FIRST_PAGE = 250;
const LATER_PAGES = 1000;

export function namespacePath(namespace: string): string {
  return `/api/v1/namespaces/${segment(namespace)}`;
}

/** With no namespace, the path of the resource in all of them. */
export function collectionPath(resource: string, namespace: string | undefined): string {
  return namespace === undefined ? `/api/v1/${resource}` : `${namespacePath(namespace)}/${resource}`;
}

export function podPath({ namespace, pod }: PodRef): string {
  return `${collectionPath('pods', namespace)}/${segment(pod)}`;
}

export function getPod(connection: Connection, ref: PodRef, call: Call): Promise<Pod> {
  return connection.get<Pod>(podPath(ref), call);
}

/** A small page first, so that there is something to show at once. */
export async function* pages<T>(connection: Connection, path: string, call: Call): AsyncGenerator<Page<T>> {
  let token: string | undefined;

  do {
    const query = { ...call.query, limit: token ? LATER_PAGES : FIRST_PAGE, continue: token };
    const page = await connection.get<Page<T>>(path, { ...call, query });

    yield page;
    token = page.metadata?.continue || undefined;
  } while (token);
}

export async function listAll<T>(connection: Connection, path: string, call: Call): Promise<T[]> {
  const items: T[] = [];

  for await (const page of pages<T>(connection, path, call)) {
    page.items?.forEach((item) => items.push(item));
  }

  return items;
}

function segment(name: string): string {
  if (/^\.{0,2}$|[/%]/.test(name)) {
    throw new ClusterError('rejected', `error: invalid resource name ${JSON.stringify(name)}`);
  }

  return encodeURIComponent(name);
}
