import {
  CodeAction,
  CodeActionKind,
  commands,
  l10n,
  languages,
  window,
  type Diagnostic,
  type Disposable,
} from 'vscode';
import type { Severity } from '../../../server/src/protocol/rules';
import { LOG_DOCUMENTS } from '../language-client';
import { withoutIcons, withoutLinks } from '../plain-text';
import { chooseSeverity, severityOf } from './setting';

const MUTE = 'kubeTriage.muteRule';
const SET_SEVERITY = 'kubeTriage.setRuleSeverity';

/** A row of the Findings view has this field too. */
interface Target {
  readonly rule: string;
}

/** The commands, and the quick fixes that offer them. */
export function muteCommands(): Disposable[] {
  return [
    commands.registerCommand(MUTE, mute),
    commands.registerCommand(SET_SEVERITY, askSeverity),
    commands.registerCommand('kubeTriage.unmuteRule', ({ rule }: Target) => chooseSeverity(rule, undefined)),
    languages.registerCodeActionsProvider(
      LOG_DOCUMENTS,
      { provideCodeActions: (_document, _range, { diagnostics }) => actionsFor(diagnostics) },
      { providedCodeActionKinds: [CodeActionKind.QuickFix] },
    ),
  ];
}

/** They name no diagnostic, so that VS Code lists them after the commands to run. */
function actionsFor(diagnostics: readonly Diagnostic[]): CodeAction[] {
  const rules = diagnostics.flatMap(({ source, code }) =>
    source === 'Kube Triage' && code ? String(typeof code === 'object' ? code.value : code) : [],
  );

  return [...new Set(rules)].flatMap((rule) => [
    action(l10n.t('Mute rule {0}', rule), MUTE, { rule }),
    action(l10n.t('Change severity of {0}…', rule), SET_SEVERITY, { rule }),
  ]);
}

function action(title: string, command: string, target: Target): CodeAction {
  const quickFix = new CodeAction(title, CodeActionKind.QuickFix);
  quickFix.command = { title, command, arguments: [target] };
  return quickFix;
}

async function mute({ rule }: Target): Promise<void> {
  const before = severityOf(rule);
  await chooseSeverity(rule, 'off');

  void window
    .showInformationMessage(l10n.t('Muted {0} in every log.', withoutLinks(rule)), l10n.t('Undo'))
    .then((undo) => (undo ? chooseSeverity(rule, before) : undefined));
}

async function askSeverity({ rule }: Target): Promise<void> {
  const choices: { label: string; severity: Severity | undefined }[] = [
    { label: `$(discard) ${l10n.t('Default, by its role')}`, severity: undefined },
    { label: `$(error) ${l10n.t('Error')}`, severity: 'error' },
    { label: `$(warning) ${l10n.t('Warning')}`, severity: 'warning' },
    { label: `$(info) ${l10n.t('Information')}`, severity: 'information' },
    { label: `$(fold) ${l10n.t('Hint, faded like noise')}`, severity: 'hint' },
    { label: `$(bell-slash) ${l10n.t('Muted')}`, severity: 'off' },
  ];
  const items = choices.map((choice) => ({
    ...choice,
    description: choice.severity === severityOf(rule) ? l10n.t('current') : undefined,
  }));
  const chosen = await window.showQuickPick(items, { title: l10n.t('Severity of {0}', withoutIcons(rule)) });

  if (chosen) {
    await chooseSeverity(rule, chosen.severity);
  }
}
