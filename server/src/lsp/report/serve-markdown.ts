import { renderMarkdown, type MarkdownOptions } from '../../report/markdown';
import type { Report } from '../../triage/report';
import type { Failure } from '../../input/contents';
import { serve } from '../threads/serve';

export interface ReportJob {
  readonly reports: readonly Report[];
  readonly failures: readonly Failure[];
  readonly options: MarkdownOptions;
}

export interface MarkdownCalls {
  render(job: ReportJob): Promise<string>;
}

serve<MarkdownCalls>(() => ({
  render: ({ reports, failures, options }) => renderMarkdown(reports, failures, options),
}));
