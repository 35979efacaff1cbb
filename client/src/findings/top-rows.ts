import { l10n, ThemeIcon, TreeItemCollapsibleState } from 'vscode';
import { Commands } from '../../../server/src/protocol/extension';
import type { UnreadFile } from '../../../server/src/protocol/findings';
import { findingRow, type RowContext } from './finding-rows';
import { ICONS, type Row } from './row';

const { Collapsed, Expanded } = TreeItemCollapsibleState;

/** The ranking with its first finding open, and then all that would only be in the way, folded up. */
export function topRows(context: RowContext): Row[] {
  const { findings, quiet, muted, notes, unreadable, skipped, source } = context.listing;
  const notable = findings.filter(({ mark }) => mark !== 'noise');
  const ids = new Set<string | undefined>(notable.map(({ id }) => id));
  const roots = notable.filter(({ cause }) => !ids.has(cause));
  const noise = findings.filter(({ mark }) => mark === 'noise');

  function group(
    key: string,
    label: string,
    iconPath: ThemeIcon,
    rows: Row[],
    collapsibleState = Collapsed,
  ): Row[] {
    const description = String(rows.length);
    const row = { id: `${source.uri} ${key}`, label, description, iconPath, collapsibleState };
    return rows.length > 0 ? [{ ...row, children: () => rows }] : [];
  }

  const invitation: Row = {
    id: 'invitation',
    label: l10n.t("Analyze as a container's log"),
    iconPath: new ThemeIcon('search'),
    command: { title: l10n.t('Analyze'), command: Commands.analyzeDocument, arguments: [source.uri] },
  };

  return [
    ...roots.map((finding, rank) => findingRow(finding, context, rank === 0)),
    ...(quiet ? [invitation] : []),
    ...notes.map((note) => ({ id: note, label: note, tooltip: note, iconPath: new ThemeIcon('note') })),
    ...group(
      'unreadable',
      l10n.t('Could not be read'),
      ICONS.unexplained,
      fileRows('unreadable', unreadable),
      Expanded,
    ),
    ...group(
      'noise',
      l10n.t('Noise'),
      new ThemeIcon('fold'),
      noise.map((finding) => findingRow(finding, context)),
    ),
    ...group('muted', l10n.t('Muted rules'), new ThemeIcon('bell-slash'), muted.map(mutedRow)),
    ...group('skipped', l10n.t('Skipped files'), new ThemeIcon('circle-slash'), fileRows('skipped', skipped)),
  ];
}

function mutedRow(rule: string): Row {
  return { id: `muted ${rule}`, label: rule, contextValue: 'mutedRule', rule };
}

function fileRows(key: string, files: readonly UnreadFile[]): Row[] {
  return files.map(({ path, message }, rank) => ({
    id: `${key} ${rank}`,
    label: path.slice(path.lastIndexOf('/') + 1),
    description: message,
    tooltip: `${path}\n\n${message}`,
    iconPath: new ThemeIcon('file'),
  }));
}
