import type { Rule } from './rule';

/** Stands for every error that no rule knows. Its `shape` is the message without what changes between repeats. */
export const UNEXPLAINED: Rule = {
  id: 'unexplained/error',
  role: 'unexplained',
  precision: 'fallback',
  match: [],
  requires: [],
  unless: [],
  capture: [],
  captureBelow: [],
  resolvedBy: [],
  when: [],
  key: ['shape'],
  remember: [],
  explains: [],
  follows: [],
  fatal: false,
  recovery: 'possible',
  title: { en: '{error}', zh: '{error}' },
  explanation: {
    en: 'No rule knows this error, so it is ranked only by its level, its place and what followed it.[[ It was raised at {frame}.]] Read the lines just above it, and search the issues of the program that wrote it for its wording.',
    zh: '没有规则认识这个错误，因此只按它的级别、位置和后续内容排序。[[它在 {frame} 处抛出。]]请阅读紧挨在它上方的几行，并用这段文字在该程序的问题列表中搜索。',
  },
  fixes: [
    {
      title: { en: "Read the pod's state and events", zh: '查看 Pod 的状态和事件' },
      run: ['kubectl', 'describe', 'pod', '{pod}', '-n', '{namespace}'],
      effect: 'reads',
    },
    {
      title: { en: 'Read the log of the previous run', zh: '查看上一次运行的日志' },
      run: ['kubectl', 'logs', '{pod}', '-n', '{namespace}', '-c', '{container}', '--previous'],
      effect: 'reads',
    },
  ],
};

/** Any word with a digit in it is taken for an id, a count, a time or an address. */
export function shapeOf(message: string): string {
  return message.replace(/[\w.:-]+/g, (word) => (/\d/.test(word) ? '#' : word));
}
