import { Range, type DiagnosticRelatedInformation, type Location } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import type { Occurrence } from '../../match/occurrence';
import { addressOf, firstLineOf } from '../../protocol/files';
import type { FindingHit, View } from '../texts/view';
import { ExcerptView, FileView } from './views';

const OPEN = { en: 'Open an excerpt, with the explanation and fixes', zh: '打开摘录，查看解释和修复命令' };
const CAUSE = { en: 'Cause: ', zh: '原因：' };

/**
 * A large file has no hover of ours, so its diagnostics link to excerpts. In an excerpt, a symptom links to
 * a cause that lies outside it.
 */
export function excerptLinks(
  view: View,
  { finding, occurrence }: FindingHit,
): DiagnosticRelatedInformation[] {
  if (!(view instanceof FileView)) {
    return [];
  }
  if (!(view instanceof ExcerptView)) {
    return [{ location: locate(view.file, occurrence), message: OPEN[view.language] }];
  }

  const cause = view.causeOf(finding);
  if (!cause || view.firstHit(cause)) {
    return [];
  }
  const { title } = view.adviceOn({ finding: cause, occurrence: cause.first });
  return [{ location: locate(view.file, cause.first), message: CAUSE[view.language] + title }];
}

function locate(file: string, { line, start }: Occurrence): Location {
  const excerpt = { file, line };
  const shown = line - firstLineOf(excerpt);
  return { uri: URI.from(addressOf(excerpt)).toString(), range: Range.create(shown, start, shown, start) };
}
