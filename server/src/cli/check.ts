import type { Command } from 'commander';
import { fstatSync } from 'node:fs';
import type { Matcher } from '../match/matcher';
import type { Language } from '../language';
import { diagnosePath, diagnoseStream } from '../triage/path';
import { reasonOf } from '../input/errors';
import { isArchive, readText } from '../input/text';
import { renderJson } from '../report/json';
import type { Report } from '../triage/report';
import type { Failure } from '../input/contents';
import { failuresIn } from '../report/report';
import { renderText } from '../report/text';
import { LiveCauses } from './live-causes';
import type { ReportFlags } from './options';
import { complain, exitStatus, textOptions, withReportFlags } from './options';
import { printMarkdown, showProgress } from './output';
import { loadMatcher } from './rules';

const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function readInput(matcher: Matcher, language: Language, live: LiveCauses | undefined): Promise<Report> {
  const onGrowth = live && !fstatSync(0).isFile() ? live.onGrowth : undefined;
  return diagnoseStream('-', readText(process.stdin), matcher, { language, onGrowth }).finally(() =>
    live?.stop(),
  );
}

async function readPath(path: string, matcher: Matcher, language: Language): Promise<Report> {
  const stop = new AbortController();
  const interrupt = (signal: NodeJS.Signals): void => stop.abort(signal);
  // An interrupt waits until the archive's temporary folder has been removed.
  if (isArchive(path)) INTERRUPTS.forEach((signal) => process.once(signal, interrupt));

  try {
    return await diagnosePath(path, matcher, {
      language,
      signal: stop.signal,
      onProgress: ({ done, total }) => showProgress(`${done}/${total}`),
    });
  } finally {
    showProgress('');
    INTERRUPTS.forEach((signal) => process.off(signal, interrupt));
    if (stop.signal.aborted) process.kill(process.pid, stop.signal.reason as NodeJS.Signals);
  }
}

async function check(paths: string[], flags: ReportFlags): Promise<void> {
  const matcher = await loadMatcher(flags);
  const options = textOptions(flags, matcher.catalogue.tables);
  const reports: Report[] = [];
  const failures: Failure[] = [];
  const fail = (failure: Failure): void => {
    failures.push(failure);
    complain(`${failure.path}: ${failure.message}`);
  };

  for (const path of new Set(paths)) {
    const live = path === '-' && flags.format === 'text' ? new LiveCauses(options) : undefined;
    try {
      const report = await (path === '-'
        ? readInput(matcher, flags.lang, live)
        : readPath(path, matcher, flags.lang));
      failuresIn(report).forEach(fail);
      if (flags.format === 'text') {
        process.stdout.write(
          (reports.length > 0 ? '\n' : '') + renderText(report, options, live?.wasPrinted),
        );
      }
      reports.push(report);
    } catch (error) {
      fail({ path, message: reasonOf(error, flags.lang) });
    }
  }
  if (flags.format === 'json') process.stdout.write(renderJson(reports, failures, options));
  if (flags.format === 'markdown') await printMarkdown(reports, failures, flags, options);
  process.exitCode = exitStatus(flags, reports, { isIncomplete: failures.length > 0 });
}

export function addCheckCommand(program: Command): void {
  withReportFlags(program.command('check'))
    .description('find the cause in logs, folders, dumps and archives')
    .argument('<path...>', 'files, folders or .tar.gz archives; - is standard input')
    .action(check);
}
