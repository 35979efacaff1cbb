import type { Report } from '../../triage/report';
import type { Failure } from '../../input/contents';
import { groupByCause } from '../../triage/groups';
import type { Scan } from '../../triage/scan';
import type { Server } from '../server';
import { Thread } from '../threads/thread';
import type { MarkdownCalls } from './serve-markdown';

/** Markdown. Masking takes long over many findings, so it has a thread of its own. */
export function renderReport(
  reports: readonly Report[],
  failures: readonly Failure[],
  { settings, texts }: Server,
): Promise<string> {
  const { language, shell, section } = settings;
  const options = { language, shell, tables: texts.catalogue.tables, mask: section.maskReports !== false };

  return new Thread<MarkdownCalls>('report.js').callOnce('render', { reports, failures, options });
}

/** One section for each group of pods with the same cause. */
export function reportOnScan({ pods, gaps }: Scan, server: Server): Promise<string> {
  const reports = groupByCause(pods).map(({ pods: [{ path, diagnosis }, ...rest] }) => ({
    path,
    diagnosis,
    alike: rest.map((pod) => pod.path),
  }));
  const failures = gaps.map(({ path, problem }) => ({ path, message: problem.text }));

  return renderReport(reports, failures, server);
}
