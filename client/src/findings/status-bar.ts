import { l10n, StatusBarAlignment, window, type Disposable } from 'vscode';
import { withoutIcons } from '../plain-text';
import { topOf } from './navigator';
import { ICONS } from './row';
import type { Shown } from './shown';

const LONGEST_TITLE = 60;

/** Names the top cause, and is hidden while nothing is wrong. */
export function showTopCause(shown: Shown): Disposable[] {
  const item = window.createStatusBarItem('topCause', StatusBarAlignment.Left);
  item.name = l10n.t('Kube Triage: Top Cause');
  item.command = 'kubeTriage.goToRootCause';

  const listener = shown.onDidChange((listing) => {
    const top = listing && topOf(listing);
    if (!top || listing.allClear) {
      item.hide();
      return;
    }
    const words = top.role === 'cause' ? shorten(top.title) : l10n.t('No cause found');

    item.text = `$(${ICONS[top.mark].id}) ${withoutIcons(words)}`;
    item.tooltip = `${top.title}\n${top.verdict} · ${listing.source.name}`;
    item.show();
  });

  return [item, listener];
}

function shorten(title: string): string {
  return title.length > LONGEST_TITLE ? `${title.slice(0, LONGEST_TITLE - 1).toWellFormed()}…` : title;
}
