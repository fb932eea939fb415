import { FileError, foldName, msg, type PackFiles } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import { Download } from "../conversion/download.ts";
import type { Bundle, Mount } from "./bundle.ts";
import { MountedFiles } from "./mounted_files.ts";
import { type BundleSurvey, surveyBundle } from "./survey_bundle.ts";

function surveyed(bundle: Bundle): BundleSurvey {
  try {
    return surveyBundle(bundle);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    throw new ImportError(
      msg("Cannot read {name}: {reason}", { name: bundle.name, reason: error.reason }),
    );
  }
}

/** Downloads that are used together, as if each had been installed in OpenBVE over those before it. */
export class Collection {
  readonly bundles: readonly Bundle[];
  readonly files: MountedFiles;
  /** Files that may be routes, and the folders of trains. Several bundles may give the same one. */
  readonly routes: readonly Mount[];
  readonly trains: readonly Mount[];
  readonly #encoding: string | undefined;

  /** `encoding` is the user's word for that of every text. */
  constructor(bundles: readonly Bundle[], encoding?: string) {
    const surveys = bundles.map(surveyed);
    this.bundles = bundles;
    this.files = new MountedFiles(surveys.flatMap(({ mounts }) => mounts));
    this.routes = surveys.flatMap(({ routes }) => routes);
    this.trains = surveys.flatMap(({ trains }) => trains);
    this.#encoding = encoding;
  }

  /** The same, with these installed before it. */
  over(earlier: readonly Bundle[]): Collection {
    return new Collection([...earlier, ...this.bundles], this.#encoding);
  }

  /** `onRead` hears of each file that is read. */
  open(onRead?: (path: string) => void): Download {
    const files: PackFiles = {
      list: (folder) => this.files.list(folder),
      sizeOf: (path) => this.files.sizeOf(path),
      read: (path) => {
        const bytes = this.files.read(path);
        onRead?.(path);
        return bytes;
      },
    };
    return new Download(files, this.#encoding);
  }
}

/** Where they lie, each once. */
export function distinctPlaces(found: readonly Mount[]): string[] {
  return [...Map.groupBy(found, ({ at }) => foldName(at)).values()].map(([first]) => first!.at);
}
