import { queryFor } from '../../server/src/protocol/outline';
import { until } from '../control-plane/until';

/** The extension's part in a Readable View. */
export async function openReadable(session, source: string, filter = {}) {
  const uri = `kube-triage-readable:/view.log?${queryFor(source)}`;
  const view = {
    uri,
    lines: [] as string[],
    changes: [],
    filter: async (filter) => {
      await session.request('kubeTriage/renderReadable', { uri, filter });
      await view.read();
    },
    read: async () => {
      const change = await session.request('kubeTriage/readReadable', { uri });
      if (change) {
        view.changes.push(change);
        view.lines = view.lines.slice(0, change.from).concat(change.text.split('\n').slice(0, -1));
      }
    },
    shows: (text: string) =>
      until(
        `"${text}" in the view`,
        async () => (await view.read(), view.lines.some((line) => line.includes(text))),
        60_000,
      ),
    positionOf: (text: string) => {
      const line = view.lines.findIndex((each) => each.includes(text));
      return { line, character: view.lines[line].indexOf(text) };
    },
    hover: async (text: string) =>
      (
        await session.request('textDocument/hover', {
          textDocument: { uri },
          position: view.positionOf(text),
        })
      )?.contents.value,
    originalOf: (text: string) =>
      session.request('kubeTriage/toOriginal', { uri, line: view.positionOf(text).line }),
  };
  await view.filter(filter);
  return view;
}
