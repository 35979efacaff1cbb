import {
  CodeActionKind,
  MessageType,
  type CodeAction,
  type CodeActionParams,
  type Command,
} from 'vscode-languageserver/node';
import type { Fix } from '../../advise/advice';
import type { Language } from '../../language';
import { printable } from '../../report/report';
import { changesOf } from '../../report/words';
import { Commands } from '../../protocol/extension';
import { ResolveFix, type ResolvedFix } from '../../protocol/findings';
import { analyzeAction } from '../analyze';
import type { Server } from '../server';
import { hitAt } from '../texts/hit-at';
import { resolveFix, wayOf, WAYS, type OfferedFix } from './offered-fix';

/** LSP has no clipboard, so a plain client is shown the command. Its argument is a `ResolvedFix`. */
const SHOW_FIX = 'kubeTriage.showFix';

export function registerFixes(server: Server): void {
  const { connection, capabilities, fixes, settings } = server;
  capabilities.codeActionProvider = { codeActionKinds: [CodeActionKind.QuickFix] };

  connection.onCodeAction((params) => actionsAt(params, server));

  connection.onRequest(ResolveFix, ({ id }) => {
    const offered = fixes.get(id);
    return offered ? resolveFix(offered.fix, settings) : null;
  });

  server.onPlainCommand(SHOW_FIX, (resolved) => {
    const { command, warnings } = resolved as ResolvedFix;
    const message = [command, ...warnings].join('\n');
    server.tell(MessageType.Info, { en: message, zh: message });
  });
}

async function actionsAt(params: CodeActionParams, server: Server): Promise<CodeAction[]> {
  const { uri } = params.textDocument;
  const { start } = params.range;
  const view = await server.texts.get(uri)?.current();
  // The cursor is often at the start of the line, on a prefix that is no part of the record.
  const hit = view && (hitAt(view, start) ?? view.hitsOn(start.line)[0]);

  if (!view || !hit) {
    return [];
  }
  if (view.quiet) {
    return [analyzeAction(uri, server)];
  }

  const diagnostics = params.context.diagnostics.filter(({ code }) => code === hit.finding.rule.id);
  const offered = view.adviceOn(hit).fixes.map((fix) => ({ ...hit, uri, fix }));
  const runnable = server.extension ? offered.filter((each) => wayOf(each) === 'run') : [];
  const commands = [
    ...offered.map((each) => commandFor(each, server)),
    ...runnable.map((each) => runCommandFor(each, server)),
  ];

  return commands.map((command, rank) => ({
    title: printable(command.title),
    kind: CodeActionKind.QuickFix,
    isPreferred: rank === 0,
    diagnostics,
    command,
  }));
}

function runCommandFor(offered: OfferedFix, { fixes, settings: { language } }: Server): Command {
  const { label, command } = WAYS.run;
  const title = [label[language], offered.fix.title].join({ en: ': ', zh: '：' }[language]);

  return { title, command, arguments: [fixes.add(offered)] };
}

function commandFor(offered: OfferedFix, { extension, fixes, settings }: Server): Command {
  const title = titleOf(offered.fix, settings.language);

  if (!extension) {
    return { title, command: SHOW_FIX, arguments: [resolveFix(offered.fix, settings)] };
  }
  const copy = { en: `Copy command: ${title}`, zh: `复制命令：${title}` };
  return { title: copy[settings.language], command: Commands.copyFix, arguments: [fixes.add(offered)] };
}

function titleOf(fix: Fix, language: Language): string {
  const changes = { en: ` (${changesOf(fix, 'en')})`, zh: `（${changesOf(fix, 'zh')}）` };
  return fix.effect === 'changes' ? fix.title + changes[language] : fix.title;
}
