import { createReadStream } from "node:fs";

import { FileError, megabytes } from "../../packs/mod.ts";
import { reasonOf } from "../input_error.ts";
import type { Job } from "./job.ts";

export interface Download {
  /** Where it turned out to be, after any redirects. */
  readonly address: URL;
  readonly sizeBytes?: number;
  /** Throws a `FileError` if the server stalls, breaks off or sends too much. */
  readonly chunks: AsyncIterable<Uint8Array>;
}

export function isWebAddress(text: string): boolean {
  return /^https?:\/\//i.test(text);
}

async function* bounded(
  chunks: AsyncIterable<Uint8Array>,
  mostBytes: number,
  explain: (error: unknown) => unknown,
): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  try {
    for await (const chunk of chunks) {
      if ((bytes += chunk.length) > mostBytes) {
        throw new FileError(`it is larger than the ${megabytes(mostBytes)} expected`);
      }
      yield chunk;
    }
  } catch (error) {
    throw error instanceof FileError ? error : explain(error);
  }
}

export async function download(
  address: URL,
  mostBytes: number,
  { signal, stallMs }: Job,
): Promise<Download> {
  if (address.protocol === "file:") {
    return {
      address,
      chunks: bounded(
        createReadStream(address),
        mostBytes,
        (error) => new FileError(reasonOf(error)),
      ),
    };
  }
  // Not `AbortSignal.any`: its signal can be collected while a stalled body is still being read.
  const request = new AbortController();
  let hasStalled = false;
  async function patiently<Result>(waiting: Promise<Result>): Promise<Result> {
    const interrupted = Promise.withResolvers<never>();
    const interrupt = (): void => {
      hasStalled = !signal.aborted;
      interrupted.reject();
      request.abort();
    };
    const timer = setTimeout(interrupt, signal.aborted ? 0 : stallMs);
    signal.addEventListener("abort", interrupt);
    try {
      const result = await Promise.race([waiting, interrupted.promise]);
      signal.throwIfAborted();
      return result;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", interrupt);
    }
  }
  const explain = (otherwise: string) => (): unknown =>
    signal.aborted ? signal.reason : new FileError(
      hasStalled ? `the server sent nothing for ${stallMs / 1000} s` : otherwise,
    );

  const response = await patiently(fetch(address, { signal: request.signal }))
    .catch(() =>
      Promise.reject(explain("the server cannot be reached, or redirects without end")())
    );
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new FileError(`the server answers ${response.status} ${response.statusText}`.trim());
  }
  const reader = response.body.getReader();
  async function* received(): AsyncGenerator<Uint8Array> {
    try {
      for (
        let next = await patiently(reader.read());
        !next.done;
        next = await patiently(reader.read())
      ) yield next.value;
    } finally {
      await reader.cancel().catch(() => {});
    }
  }
  const sizeBytes = Number(response.headers.get("Content-Length")) || undefined;
  return {
    address: new URL(response.url),
    sizeBytes,
    chunks: bounded(received(), mostBytes, explain("the server broke off before the end")),
  };
}

export async function downloadWhole(
  address: URL,
  mostBytes: number,
  job: Job,
): Promise<{ address: URL; bytes: Uint8Array }> {
  const { address: found, chunks } = await download(address, mostBytes, job);
  const parts = await Array.fromAsync(chunks) as Uint8Array<ArrayBuffer>[];
  return { address: found, bytes: await new Blob(parts).bytes() };
}
