import { createReadStream } from "node:fs";
import { FileError, megabytes, type Message, msg } from "../../packs/mod.ts";
import { reasonOf } from "../input_error.ts";
import type { Job } from "./job.ts";
import { webClient } from "./web_client.ts";

export interface ExpectedDownload {
  /** The address that was asked for, and then each that it was redirected to. */
  readonly addresses: readonly URL[];
  readonly sizeBytes?: number;
  /** Throws a `FileError` if the server stalls, breaks off or sends too much. */
  readonly chunks: AsyncIterable<Uint8Array>;
}

const REDIRECTS = [301, 302, 303, 307, 308];
const MOST_REDIRECTS = 20;

function whyUnreachable(error: unknown): Message {
  const detail = String((error as Error | undefined)?.cause ?? "");
  const fault = /invalid peer certificate: (.*)/.exec(detail)?.[1];
  return fault === undefined
    ? msg("the server cannot be reached")
    : msg("the server's certificate is not trusted on this machine ({fault})", { fault });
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
        throw new FileError(
          msg("it is larger than the {size} expected", { size: megabytes(mostBytes) }),
        );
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
): Promise<ExpectedDownload> {
  if (address.protocol === "file:") {
    return {
      addresses: [address],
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
  const explain = (otherwise: Message) => (): unknown =>
    signal.aborted ? signal.reason : new FileError(
      hasStalled
        ? msg("the server sent nothing for {seconds} s", { seconds: stallMs / 1000 })
        : otherwise,
    );

  // Redirects are followed here, since an index's relative addresses may count from any step of the way.
  const addresses: URL[] = [];
  async function ask(at: URL): Promise<Response> {
    if (addresses.push(at) > MOST_REDIRECTS) {
      throw new FileError(msg("the server redirects without end"));
    }
    using client = webClient(at);
    const options = { signal: request.signal, redirect: "manual", client } as const;
    const answer = await patiently(fetch(at, options))
      .catch((error) => Promise.reject(explain(whyUnreachable(error))()));
    const location = REDIRECTS.includes(answer.status) ? answer.headers.get("Location") : null;
    if (location === null) return answer;
    await answer.body?.cancel();
    const next = URL.parse(location, at);
    if (next && isWebAddress(next.href)) return await ask(next);
    throw new FileError(msg("the server redirects to something that is not a web address"));
  }

  const response = await ask(address);
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new FileError(
      msg("the server answers {status}", {
        status: `${response.status} ${response.statusText}`.trim(),
      }),
    );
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
    addresses,
    sizeBytes,
    chunks: bounded(received(), mostBytes, explain(msg("the server broke off before the end"))),
  };
}

export async function downloadWhole(
  address: URL,
  mostBytes: number,
  job: Job,
): Promise<{ addresses: readonly URL[]; bytes: Uint8Array }> {
  const { addresses, chunks } = await download(address, mostBytes, job);
  const parts = await Array.fromAsync(chunks) as Uint8Array<ArrayBuffer>[];
  return { addresses, bytes: await new Blob(parts).bytes() };
}

/** Tries each address in turn. If none will do, the failure is that of the last. */
export async function fromAny<Result>(
  addresses: readonly URL[],
  work: (address: URL) => Promise<Result>,
): Promise<Result> {
  for (const address of addresses.slice(0, -1)) {
    try {
      return await work(address);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
    }
  }
  return await work(addresses.at(-1)!);
}
