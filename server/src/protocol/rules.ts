import { NotificationType, RequestType, type Position } from './library';

/** What `kubeTriage.ruleSeverity` can give a rule, strongest first. */
export const SEVERITIES = ['error', 'warning', 'information', 'hint', 'off'] as const;

export type Severity = (typeof SEVERITIES)[number];

export interface RuleWorkspace {
  /** Paths. */
  readonly folders: readonly string[];
  readonly trusted: boolean;
  /** `rulePaths` in the user's own settings. An untrusted workspace could have overridden the setting. */
  readonly userPaths?: unknown;
}

/** Reads the own rules again. Until the extension has sent this, its workspace counts as untrusted. */
export const LoadRules = new NotificationType<RuleWorkspace>('kubeTriage/loadRules');

interface DocumentPosition {
  readonly uri: string;
  readonly position: Position;
}

export const IsUnexplained = new RequestType<DocumentPosition, boolean, void>('kubeTriage/isUnexplained');

export interface RuleDraft {
  /** A name for the file, without `.yaml`. */
  readonly slug: string;
  readonly text: string;
}

/** A rule for the record at a place. Null if it has no words to match. */
export const DraftRule = new RequestType<DocumentPosition, RuleDraft | null, void>('kubeTriage/draftRule');
