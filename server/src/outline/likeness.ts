import type { LogRecord } from '../read/record';

const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isWordy = (code: number): boolean => isDigit(code) || ((code | 32) >= 97 && (code | 32) <= 122);

/** Where the word around this column ends, if it has a digit in it; otherwise -1. */
function endOfNumber(text: string, column: number): number {
  let at = column;
  let hasDigit = false;
  while (isWordy(text.charCodeAt(at - 1))) at--;
  for (; isWordy(text.charCodeAt(at)); at++) hasDigit ||= isDigit(text.charCodeAt(at));
  return hasDigit ? at : -1;
}

/** Whether a record says the same as another, but for times, counts and ids. Most pairs differ at once. */
export function isRepeat(record: LogRecord, other: LogRecord): boolean {
  if (record.level !== other.level || record.source !== other.source) return false;
  const one = record.lines[0].escaped;
  const two = other.lines[0].escaped;
  let here = record.body;
  let there = other.body;

  while (here < one.length || there < two.length) {
    if (one.charCodeAt(here) === two.charCodeAt(there)) {
      here++;
      there++;
      continue;
    }
    const ends = [endOfNumber(one, here), endOfNumber(two, there)] as const;
    if (ends[0] < 0 || ends[1] < 0 || (ends[0] === here && ends[1] === there)) return false;
    [here, there] = ends;
  }
  return true;
}
