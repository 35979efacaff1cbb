import { RequestType } from './protocol';

/** Markdown on a document or a folder, headed by `name`. Null if nothing is diagnosed at the URI. */
export const WriteReport = new RequestType<{ uri: string; name: string }, string | null, void>(
  'kubeTriage/writeReport',
);
