import { type DownloadPlace, msg } from "../../../packs/mod.ts";
import type { Conversion } from "../conversion/conversion.ts";
import type { RouteLine } from "../line/route_line.ts";
import type { Media } from "../media/media.ts";
import type { RouteCommand } from "../script/route_command.ts";
import type { RouteScript } from "../script/route_script.ts";
import { XmlNode } from "../conversion/xml_node.ts";

/** One an hour is usual, in a file of lights or backgrounds. */
const MOST_SECTIONS = 100;

/** A route, and the files that it names. What is missing or unreadable is reported, and is undefined. */
export class AmbienceSource {
  readonly conversion: Conversion;
  readonly media: Media;
  readonly script: RouteScript;
  readonly line: RouteLine;
  readonly #sections = new Map<string, XmlNode[]>();

  constructor(conversion: Conversion, media: Media, script: RouteScript, line: RouteLine) {
    this.conversion = conversion;
    this.media = media;
    this.script = script;
    this.line = line;
  }

  atM({ positionM }: RouteCommand): number {
    return this.line.grid.atM(positionM);
  }

  /** For a command that takes effect from the start of its block. */
  blockStartM({ positionM }: RouteCommand): number {
    const { grid } = this.line;
    return grid.blockOf(positionM) * grid.blockM;
  }

  /** In the first of `folders` that has it. */
  find(
    written: string | undefined,
    place: DownloadPlace,
    ...folders: string[]
  ): string | undefined {
    const { download, report } = this.conversion;
    if (!written) return undefined;
    const path = folders.map((folder) => download.find(written, folder)).find(Boolean);
    if (path === undefined) report.missingFile(written, folders.at(-1)!, place);
    return path;
  }

  /** Its `src`. */
  sound(written: string | undefined, place: DownloadPlace): string | undefined {
    const path = this.find(written, place, this.script.folders.sounds);
    return path && this.media.sound(path);
  }

  /** The children of an XML file's root. */
  sections(path: string): XmlNode[] {
    if (!this.#sections.has(path)) this.#sections.set(path, this.#readSections(path));
    return this.#sections.get(path)!;
  }

  #readSections(file: string): XmlNode[] {
    const sections = XmlNode.read(this.conversion, file)?.children ?? [];
    if (sections.length <= MOST_SECTIONS) return sections;
    const reason = msg("it has more than {limit:,} sections", { limit: MOST_SECTIONS });
    this.conversion.report.leftOut(msg("An XML file that cannot be read: {reason}", { reason }), {
      file,
    });
    return [];
  }
}
