import type { Diagnostic } from 'vscode-languageserver/node';
import { DidDiagnose } from '../../protocol/findings';
import type { Server } from '../server';
import type { DiagnosedText } from '../texts/diagnosed-text';
import { problemsOf, repeatsOf } from './convert';
import { ProblemMemory } from './problem-memory';

export function registerDiagnostics(server: Server): void {
  const { connection, texts } = server;
  const memories = new WeakMap<DiagnosedText, ProblemMemory>();

  function publish(uri: string, diagnostics: Diagnostic[]): void {
    void connection.sendDiagnostics({ uri, diagnostics });
    if (server.extension) {
      void connection.sendNotification(DidDiagnose, { uri });
    }
  }

  texts.onDidDiagnose(({ text, view }) => {
    const memory = memories.get(text) ?? new ProblemMemory();
    memories.set(text, memory);

    // The extension draws repeats as decorations, which have no cap and stay out of every list.
    const repeats = server.extension ? [] : repeatsOf(view);
    publish(text.uri, [...problemsOf(view, text.uri, memory), ...repeats]);
  });
  texts.onDidFail(({ text }) => publish(text.uri, []));
  texts.onDidClose(({ uri }) => publish(uri, []));
}
