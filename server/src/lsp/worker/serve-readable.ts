import { createContext, Script } from 'node:vm';
import type { MessagePort } from 'node:worker_threads';
import { Renderer, type Bound } from '../../outline/readable/renderer';
import type { ReadableTask } from './protocol';

/** For a few hundred records, which a sound pattern gets through in a millisecond. */
const LONGEST_MS = 2000;

/** Answers each piece of text with the rows that it adds. A pattern that takes too long ends the thread. */
export function serveReadable(port: MessagePort, { filter, language }: ReadableTask): void {
  const renderer = new Renderer(filter, language, filter.isPattern ? timeLimit() : undefined);
  port.on('message', (text: string) => port.postMessage(renderer.append(text)));
}

function timeLimit(): Bound {
  const script = new Script('work()');
  const context = createContext();
  return (work) => script.runInContext(Object.assign(context, { work }), { timeout: LONGEST_MS });
}
