import { folderOf, joinPath } from "../../../packs/mod.ts";
import type { Download } from "../conversion/download.ts";

const OWN_PARTS = /^(extensions\.cfg|train\.xml|sound\.(cfg|xml)|.*\.wav)$/i;
const MOST_NEIGHBOURS = 200;

function isWhole(download: Download, folder: string): boolean {
  return download.files.list(folder).some(({ name }) => OWN_PARTS.test(name));
}

/** The curves and the motor tables, which no two kinds of train have alike. */
function signatureOf(download: Download, folder: string): string | undefined {
  const file = download.find("train.dat", folder);
  if (file === undefined) return undefined;
  const text = download.lines(file).map((line) => line.split(";", 1)[0]).join("");
  return text.replace(/\s/g, "").split("#").filter((section) =>
    /^(acceleration|motor)/i.test(section)
  )
    .join();
}

/**
 * An add-on, such as a new cab, is meant to be copied into its train's folder, and has no exterior and no
 * sounds. If `folder` is one and that train is beside it under another name, this gives the train's folder.
 */
export function findBaseTrain(download: Download, folder: string): string | undefined {
  if (folder === "" || isWhole(download, folder)) return undefined;
  const signature = signatureOf(download, folder);
  const parent = folderOf(folder);
  return download.files.list(parent).filter(({ kind }) => kind === "folder")
    .map(({ name }) => joinPath(parent, name)).sort().slice(0, MOST_NEIGHBOURS)
    .find((other) => isWhole(download, other) && signatureOf(download, other) === signature);
}
