import { EventEmitter, type ExtensionContext } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { DidDiagnose } from '../../server/src/protocol/findings';

const diagnoses = new EventEmitter<string>();

/** Gives the URI, as the server spells it, of a document whose findings changed. */
export const onDidDiagnose = diagnoses.event;

/** The language client keeps one handler for a notification, and several features listen to this one. */
export function registerDiagnoses(context: ExtensionContext, client: LanguageClient): void {
  context.subscriptions.push(client.onNotification(DidDiagnose, ({ uri }) => diagnoses.fire(uri)));
}
