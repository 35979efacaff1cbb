import { renderMarkdown, type MarkdownOptions } from '../../report/markdown';
import type { Report } from '../../triage/report';
import type { Failure } from '../../input/contents';
import { serveJob } from '../jobs/serve';

export interface ReportJob {
  readonly reports: readonly Report[];
  readonly failures: readonly Failure[];
  readonly options: MarkdownOptions;
}

serveJob(({ reports, failures, options }: ReportJob) => renderMarkdown(reports, failures, options));
