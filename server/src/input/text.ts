import { DecodeStream } from 'encoding-sniffer';
import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { addAbortSignal, pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Allowance } from './allowance';
import { BinaryError } from './errors';

/** From 128 KiB on, V8 maps fresh memory for each string, and decoding takes four times as long. */
const CHUNK_BYTES = 96 * 1024;
const SAMPLE_LENGTH = 4096;

/** A crash can leave a run of NULs in a real log, so only scattered control bytes mean a binary file. */
function isBinary(text: string): boolean {
  // eslint-disable-next-line no-control-regex
  const runs = text.slice(0, SAMPLE_LENGTH).match(/[\x00-\x06\x0e-\x1a\x1c-\x1f]+/g) ?? [];
  const isDense = runs.length > Math.min(text.length, SAMPLE_LENGTH) / 50;
  return (isDense && runs.some((run) => run.includes('\0'))) || /^\0+$/.test(text);
}

/** The text of a stream of bytes, in pieces: UTF-8, or what a byte order mark says. */
export async function* readText(bytes: Readable, signal?: AbortSignal): AsyncGenerator<string> {
  const decoder = new DecodeStream({ transportLayerEncodingLabel: 'utf-8', maxBytes: 3 });
  let isFirst = true;
  if (signal) addAbortSignal(signal, decoder);
  for await (const text of pipeline(bytes, decoder, () => {}) as AsyncIterable<string>) {
    if (isFirst && isBinary(text)) throw new BinaryError();
    isFirst = false;
    yield text;
  }
}

/** A file's bytes, unpacked if its name says that it is gzipped. */
export function openFile(path: string, allowance = new Allowance()): Readable {
  const bytes = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  if (!/\.t?gz$/i.test(path)) return bytes;
  return pipeline(bytes, createGunzip({ chunkSize: CHUNK_BYTES }), allowance.meter(), () => {});
}

export function isArchive(path: string): boolean {
  return /\.(?:tar|tar\.gz|tgz)$/i.test(path);
}

/** A text whose start has been looked at, whole again. */
export async function* rejoin(head: string, rest: AsyncIterable<string>): AsyncGenerator<string> {
  yield head;
  yield* rest;
}
