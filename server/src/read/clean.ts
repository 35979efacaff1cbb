// Damage, wrappers and flattening each need one of \ & $ @ [ ] { or a character that is not printable ASCII.
const HARMLESS = String.raw`[ !"#%'-?A-Z^-z|}~]`;
const HARMLESS_BUT_CLOCKS = String.raw`[ !"#%'-9;-?A-Z^-z|}~]`;
const ESCAPED_QUOTE = String.raw`\\+"`;
/** A second time may start another record. */
const COLON = String.raw`:(?!\d\d:\d\d)`;
/** A thread or a logger, as in ` [main]`. A colour code has a digit after its bracket, and a link an address. */
const BRACKETED = String.raw`(?<= )\[[A-Za-z][\w .-]*\](?![("]| ")`;

const run = (plain: string, ...others: string[]): string => `${plain}*(?:(?:${others.join('|')})${plain}*)*$`;

const CLEAN = new RegExp(
  `^(?:${[
    String.raw`[IWEF]\d{4} [\w :.]+\] ${run(HARMLESS, ESCAPED_QUOTE)}`,
    String.raw`\{"(?!log")${run(HARMLESS, ESCAPED_QUOTE)}`,
    String.raw`time="[\d:.TZ+-]+" (?!.*time="\d)${run(HARMLESS_BUT_CLOCKS, COLON, ESCAPED_QUOTE)}`,
    String.raw`\d{4}-\d\d-\d\d [\d:.,]+ ${run(HARMLESS_BUT_CLOCKS, COLON, ESCAPED_QUOTE, BRACKETED)}`,
  ].join('|')})`,
);
const LONGEST = 4000;

/**
 * Whether a line is at most one record, with nothing to remove. Most lines of a large log pass this one test, and
 * are spared the many of paste.ts, wrappers.ts and flattened.ts. A test holds the two ways to the same result.
 */
export function isClean(text: string): boolean {
  return text.length < LONGEST && CLEAN.test(text);
}
