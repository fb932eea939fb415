import validVersion from "semver/functions/valid.js";
import validRange from "semver/ranges/valid.js";
import { locationOf, type Problems, quoted, type SourceLocation } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import { readElement } from "../read/read_element.ts";
import { FORMAT_VERSION } from "../schema/schema.ts";
import type { XmlElement } from "../xml/parse_elements.ts";
import type { Manifest } from "./compiled_pack.ts";

const PACK_ID = /^[a-z\d][a-z\d-]{0,99}$/;

export function isPackId(text: string): boolean {
  return PACK_ID.test(text);
}

/** What a pack with no `pack.xml` goes by, from the name of its folder or file. */
export function impliedManifest(name: string): Manifest {
  const id = name.normalize("NFD").toLowerCase().replace(/\p{M}/gu, "").replace(/[^a-z\d]+/g, "-")
    .slice(0, 60).replace(/^-|-$/g, "");
  return { id: id || "pack", title: name, requires: [] };
}

function checkId(id: string, place: SourceLocation, problems: Problems): boolean {
  if (id !== "" && !isPackId(id)) {
    problems.error(
      place,
      msg("Bad id: expected up to 100 lower-case letters, digits and hyphens, found {id}", {
        id: quoted(id),
      }),
      "id",
    );
  }
  return isPackId(id);
}

/** Reads `<file type="pack">`. Where its id is no good, that of `implied` stands in. */
export function readManifest(
  tree: XmlElement,
  source: string,
  implied: Manifest,
  problems: Problems,
): Manifest {
  const pack = readElement(tree, "pack", {
    source,
    problems,
    qualify: (name) => name,
    findAsset: (written) => ({ written }),
  });
  if (pack.format > FORMAT_VERSION) {
    const message = msg(
      "The pack is in format {format}, and this Thirdrail reads up to format {newest}: update Thirdrail",
      { format: pack.format, newest: FORMAT_VERSION },
    );
    problems.error(pack, message, "format");
  }
  const version = validVersion(pack.version) ?? undefined;
  if (pack.version !== "" && !version) {
    problems.error(
      pack,
      msg("Bad version: expected one such as 1.2.0, found {version}", {
        version: quoted(pack.version),
      }),
      "version",
    );
  }

  const requires = pack.requires.flatMap((written) => {
    const { id, version: range = "*" } = written;
    const place = locationOf(written);
    const isRange = validRange(range) !== null;
    if (!isRange) {
      problems.error(
        place,
        msg("Bad version: expected a range such as ^1.2.0, found {range}", {
          range: quoted(range),
        }),
        "version",
      );
    }
    return checkId(id, place, problems) ? [{ ...place, id, range: isRange ? range : "*" }] : [];
  });
  const id = checkId(pack.id, pack, problems) ? pack.id : implied.id;
  return {
    id,
    version: version ?? "0.0.0",
    title: pack.title?.value || id,
    author: pack.author?.value,
    license: pack.license?.value,
    description: pack.description?.value.replace(/\s+/g, " "),
    requires,
  };
}
