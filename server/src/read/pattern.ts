const WORD = /[\w.:-]+/g;
const DIGIT = /\d/;

/** What stays the same when a message repeats. Any word with a digit in it is taken for an id, a count, a time or an address. */
export function patternOf(message: string): string {
  return message.replace(WORD, (word) => (DIGIT.test(word) ? '#' : word));
}

const WORD_WITH_DIGIT = /(?<=\d[\w.:-]{0,300})|[\w.:-]{0,300}\d/y;

function isInNumber(text: string, column: number): boolean {
  WORD_WITH_DIGIT.lastIndex = column;
  return WORD_WITH_DIGIT.test(text);
}

/** Whether two messages have one pattern. Most pairs part at a plain word, and need no more than that look. */
export function haveSamePattern(one: string, other: string): boolean {
  let at = 0;
  while (at < one.length && one.charCodeAt(at) === other.charCodeAt(at)) at++;
  if (at === one.length && at === other.length) return true;
  return isInNumber(one, at) && isInNumber(other, at) && patternOf(one) === patternOf(other);
}
