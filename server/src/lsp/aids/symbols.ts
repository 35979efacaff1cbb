import { Range, SymbolKind, type DocumentSymbol } from 'vscode-languageserver/node';
import { outlineOf, type Heading } from '../../outline/outline';
import { inSight, label, type Page } from './page';

const MOST_CAUSES = 100;

const KINDS: Readonly<Record<Heading['kind'], SymbolKind>> = {
  command: SymbolKind.Function,
  pod: SymbolKind.Object,
  cause: SymbolKind.Event,
};

export function symbolsOf(page: Page): DocumentSymbol[] {
  const { view, survey, lines, firstLine } = page;
  const mentions = survey
    .all('mentions')
    .filter(({ line }) => line >= firstLine && line < firstLine + lines.count);
  const causes = view.problems
    .filter(({ finding }) => finding.role === 'cause')
    .slice(0, MOST_CAUSES)
    .map((hit) => ({
      line: hit.occurrence.line,
      title: view.adviceOn(hit).title,
      verdict: view.verdictOn(hit.finding),
      pod: hit.occurrence.subject.pod,
    }));

  function toSymbol({ kind, name, detail, first, last, children }: Heading): DocumentSymbol {
    const upTo = (line: number): Range =>
      Range.create(view.lineOf(first), 0, view.lineOf(line), lines.at(view.lineOf(line)).trimEnd().length);
    return {
      kind: KINDS[kind],
      name: label(name).trim() || '…',
      detail: detail && label(detail),
      range: upTo(last),
      selectionRange: upTo(first),
      children: children.map(toSymbol),
    };
  }
  return outlineOf(inSight(survey.all('sections'), page), mentions, causes).map(toSymbol);
}
