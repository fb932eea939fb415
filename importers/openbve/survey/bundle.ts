import type { PackFiles } from "../../../packs/mod.ts";

/** One folder or archive that the user has brought. */
export interface Bundle {
  /** Of the folder, or of the archive without its ending. */
  readonly name: string;
  readonly files: PackFiles;
  /** It is only the folder that a route file lies in, which may hold anything else of the user's. */
  readonly isShared?: boolean;
  /** The bundle that this one was an archive in. */
  readonly wrapper?: BundlePath;
}

/** A file or a folder of a bundle. */
export interface BundlePath {
  readonly bundle: Bundle;
  readonly path: string;
}

/** A folder of a bundle, and where it would lie in an OpenBVE installation. */
export interface Mount extends BundlePath {
  readonly at: string;
}
