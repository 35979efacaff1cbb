import { basename } from 'node:path';
import { TabInputText, window, type Uri } from 'vscode';
import type { FindingList } from '../../../server/src/protocol/findings';
import { SCHEMES } from '../language-client';
import { fileOf } from '../large/excerpts';

/** What findings are listed for: a tab's text, or a folder. */
export interface TextOrFolder {
  readonly uri: Uri;
  readonly name: string;
  readonly kind: 'text' | 'folder';
}

export interface Listing extends FindingList {
  readonly source: TextOrFolder;
}

/**
 * The texts in sight, the active one first. Tabs are asked, and not editors, because VS Code gives
 * extensions no editor for a file above 50 MiB.
 */
export function textsInSight(): TextOrFolder[] {
  const { activeTabGroup, all } = window.tabGroups;

  return [...new Set([activeTabGroup, ...all])].flatMap(({ activeTab: tab }): TextOrFolder[] => {
    if (!(tab?.input instanceof TabInputText) || !SCHEMES.includes(tab.input.uri.scheme)) {
      return [];
    }
    const own: TextOrFolder = { uri: tab.input.uri, name: tab.label, kind: 'text' };
    // An excerpt stands for its whole file.
    const file = fileOf(own.uri);
    return file ? [{ uri: file, name: basename(file.fsPath), kind: 'text' }, own] : [own];
  });
}

export function isSame(one: Uri | undefined, other: Uri | undefined): boolean {
  return one?.toString() === other?.toString();
}
