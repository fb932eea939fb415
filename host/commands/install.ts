import { english } from "../../packs/mod.ts";
import { isDownload } from "../content/is_download.ts";
import type { DownloadFlags } from "../content/read_wishes.ts";
import { exists } from "../disk/disk.ts";
import { InputError } from "../input_error.ts";
import { describeChanges, installPack, installRequestOf } from "../store/install.ts";
import { withProgress } from "../terminal/with_progress.ts";
import type { ContentInstall } from "./install_content.ts";
import { printResult, type StoreFlags } from "./pack_store.ts";

/** Only when needed. The cast keeps Deno from reading it before it starts, as in `load.ts`. */
const loadContent = (): Promise<typeof import("./install_content.ts")> =>
  import("./install_content.ts" as string);

/** Several sources are the parts of one OpenBVE route or train, and are imported together. */
export async function install(sources: string[], flags: StoreFlags & DownloadFlags): Promise<void> {
  const source = sources[0]!;
  using held = new DisposableStack();
  const beginContent = async (): Promise<ContentInstall> =>
    held.use(new (await loadContent()).ContentInstall(flags));
  if (sources.length > 1 || (exists(source) && await isDownload(source))) {
    return await (await beginContent()).run(sources);
  }

  const forContent = (["route", "train", "encoding", "seed"] as const).find((flag) =>
    flag in flags
  );
  let content: ContentInstall | undefined;
  const installed = await withProgress((job) =>
    installPack(installRequestOf(source), flags.index, job, async (path, label) => {
      if (await isDownload(path, label)) {
        await (content = await beginContent()).add(path, label, job);
      } else if (forContent) {
        throw new InputError(`--${forContent} is for an OpenBVE download, and ${label} is none`);
      }
      return content !== undefined;
    })
  );
  if (content) return await content.run([]);
  printResult(
    flags,
    { ok: true, installed },
    describeChanges(installed).map(english).join("\n") || `${source} is already installed`,
  );
}
