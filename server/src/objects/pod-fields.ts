import type { Pod } from './kinds';
import { oneLine } from './columns';

type Path = readonly (string | number)[];

const STATUS_LISTS = ['initContainerStatuses', 'containerStatuses', 'ephemeralContainerStatuses'] as const;
const KEYS: Record<string, string> = { Status: 'phase', Started: 'startedAt', Finished: 'finishedAt' };

const keyOf = (label: string): string =>
  KEYS[label] ?? label.charAt(0).toLowerCase() + label.slice(1).replaceAll(' ', '');

function containerPath({ status }: Pod, name: string): Path | undefined {
  for (const list of STATUS_LISTS) {
    const index = status?.[list]?.findIndex((container) => container.name === name) ?? -1;
    if (index >= 0) return ['status', list, index];
  }
  return undefined;
}

/** For each row of `describePod`, the field of the pod that it tells of. */
export function fieldsOfRows(pod: Pod, rows: readonly string[]): Path[] {
  let container: Path = ['status'];
  let state: Path = container;

  return rows.map((row) => {
    const [, indent = '', label = '', value = ''] = /^( *)([^:]*):? *(.*)$/.exec(row) ?? [];
    if (indent.length === 0) return ['status', keyOf(label)];
    if (indent.length > 4) return [...state, keyOf(label)];
    if (indent.length === 4) {
      state = [...container, keyOf(label), value.toLowerCase()];
      return state;
    }
    if (label === 'Message') {
      const index = pod.status?.conditions?.findIndex(({ message = '' }) => oneLine(message) === value);
      return ['status', 'conditions', index ?? 0, 'message'];
    }
    container = containerPath(pod, label) ?? ['status'];
    return container;
  });
}
