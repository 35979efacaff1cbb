import type { Position, Range } from 'vscode-languageserver/node';
import type { FindingHit, View } from './view';

/** The record under a position. Where two records of a flattened line meet, the one that starts there. */
export function hitAt(view: View, position: Position): FindingHit | undefined {
  return view.hitsOn(position.line).findLast((hit) => contains(view.recordRangeOf(hit), position));
}

export function contains({ start, end }: Range, position: Position): boolean {
  return !isBefore(position, start) && !isBefore(end, position);
}

function isBefore(one: Position, other: Position): boolean {
  return one.line === other.line ? one.character < other.character : one.line < other.line;
}
