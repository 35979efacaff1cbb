import { firstWhere } from './first-where';
import type { Extent, Mention, Section } from './landmarks';

export interface Heading extends Extent {
  readonly kind: 'command' | 'pod' | 'cause';
  readonly name: string;
  readonly detail?: string;
  readonly children: Heading[];
}

export interface OutlinedCause {
  readonly line: number;
  readonly title: string;
  readonly verdict: string;
  readonly pod: string | undefined;
}

/** The section that holds a line. In a flattened paste several may, and the last is taken. */
export function sectionAt<Part extends Extent>(sections: readonly Part[], line: number): Part | undefined {
  const section = sections[firstWhere(sections, ({ first }) => first > line) - 1];
  return section && line <= section.last ? section : undefined;
}

/** Commands, the pods under each, and the causes under those. */
export function outlineOf(
  sections: readonly Section[],
  mentions: readonly Mention[],
  causes: readonly OutlinedCause[],
): Heading[] {
  const commands = sections.map(({ command, first, last }): Heading => {
    return { kind: 'command', name: command, first, last, children: [] };
  });
  const top = [...commands];
  const siblingsAt = (line: number): Heading[] => sectionAt(commands, line)?.children ?? top;

  for (const { line, pod, namespace, isFirst } of mentions) {
    // A command that names its pod needs no heading to say so again.
    if (isFirst && sectionAt(commands, line)?.first !== line) {
      siblingsAt(line).push({
        kind: 'pod',
        name: pod,
        detail: namespace,
        first: line,
        last: line,
        children: [],
      });
    }
  }

  for (const { line, title, verdict, pod } of causes) {
    const cause: Heading = {
      kind: 'cause',
      name: title,
      detail: verdict,
      first: line,
      last: line,
      children: [],
    };
    const siblings = siblingsAt(line);
    const at = siblings.findLastIndex(
      ({ kind, name, first }) => kind === 'pod' && name === pod && first <= line,
    );
    const parent = siblings[at];

    if (parent) {
      siblings[at] = { ...parent, last: Math.max(parent.last, line), children: [...parent.children, cause] };
    } else {
      siblings.push(cause);
    }
  }
  return inTextOrder(top);
}

function inTextOrder(headings: readonly Heading[]): Heading[] {
  return headings
    .map((heading) => ({ ...heading, children: inTextOrder(heading.children) }))
    .sort((one, other) => one.first - other.first);
}
