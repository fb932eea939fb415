import { extname } from "node:path";
import type { SevenZipNews, SevenZipOrder } from "./seven_zip_worker.ts";

const WORKER = new URL(`./seven_zip_worker${extname(import.meta.url)}`, import.meta.url);

/** `take` is given its standard output, and may throw to stop it. It gives its complaints. */
export async function runSevenZip(
  order: SevenZipOrder,
  take: (piece: Uint8Array) => void,
  signal: AbortSignal,
): Promise<string> {
  signal.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers<string>();
  const worker = new Worker(WORKER, { type: "module" });
  const cancel = (): void => reject(signal.reason);
  signal.addEventListener("abort", cancel);
  worker.onerror = (event) => {
    event.preventDefault();
    reject(new Error(event.message));
  };
  worker.onmessage = ({ data: news }: MessageEvent<SevenZipNews>) => {
    if (news instanceof Uint8Array) Promise.try(take, news).catch(reject);
    else resolve(news.complaints);
  };
  worker.postMessage(order);
  try {
    return await promise;
  } finally {
    signal.removeEventListener("abort", cancel);
    worker.onmessage = null;
    worker.terminate();
  }
}
