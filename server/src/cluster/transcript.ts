import { join } from 'shlex';
import type { Connection } from './connect/connection';

/** Takes whole lines. Nothing more is read from the cluster until its promise settles. */
export type LineSink = (lines: string[]) => void | Promise<void>;

/** The command whose output follows. The engine takes the context, namespace, pod and container from it. */
export function commandLine({ context }: Connection, args: readonly string[]): string {
  return `$ ${join(['kubectl', ...args, '--context', context])}`;
}

/** A line of our own among a container's. */
export function marker(text: string): string {
  return `--- ${text} ---`;
}

/** An editor also breaks lines at a lone carriage return, which progress bars print. */
export function editorLines(line: string): string[] {
  return line.includes('\r') ? line.replace(/\r$/, '').split('\r') : [line];
}
