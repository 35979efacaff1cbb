import { levelNamed } from '../level';
import type { Level } from '../record';

/** After at most a name and a time: a level in capitals, klog's header, or the start of a crash. */
const INNER =
  /(?:[\w./-]{1,40}: |\[[\w./ -]{1,40}\]:? )?(?:\[?\d{4}-\d\d-\d\d[T ][\d:.,]{8,18}Z?\]? +)?(?:\[?(ERROR|FATAL|PANIC|CRITICAL)[\]:]?\s|([EF])\d{4} \d\d:|(panic): |level=(error|fatal) )/y;

/** The level of a record that another program passes on, as its own message, from this column on. */
export function innerLevel(text: string, start: number): Level | undefined {
  INNER.lastIndex = start;
  return levelIn(INNER.exec(text));
}

/** The same for a message that follows `key`, in one search. */
export function innerLevelAfter(key: RegExp): (text: string) => Level | undefined {
  const pattern = new RegExp(key.source + INNER.source);
  return (text) => levelIn(pattern.exec(text));
}

function levelIn(match: RegExpExecArray | null): Level | undefined {
  return match ? levelNamed(match.slice(1).find(Boolean)) : undefined;
}
