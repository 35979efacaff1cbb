import { ThemeColor, ThemeIcon, type TreeItem } from 'vscode';
import type { ListedFix, Role } from '../../../server/src/protocol/findings';

/** A row of the Findings view. Its label, description and tooltip are strings, which VS Code never interprets. */
export interface Row extends TreeItem {
  /** Stays the same while a log grows, so that the row stays open or closed. */
  readonly id: string;
  readonly label: string;
  readonly description?: string;
  readonly tooltip?: string;
  readonly children?: () => Row[] | Promise<Row[]>;
  /** For the commands in its menu. */
  readonly rule?: string;
  /** The server forgets the ids of old fixes, so one is asked for when it is needed. */
  readonly fix?: () => Promise<ListedFix>;
}

export const ICONS: Readonly<Record<Role, ThemeIcon>> = {
  cause: new ThemeIcon('error', new ThemeColor('problemsErrorIcon.foreground')),
  unexplained: new ThemeIcon('warning', new ThemeColor('problemsWarningIcon.foreground')),
  symptom: new ThemeIcon('info', new ThemeColor('problemsInfoIcon.foreground')),
  noise: new ThemeIcon('circle-small', new ThemeColor('descriptionForeground')),
};
