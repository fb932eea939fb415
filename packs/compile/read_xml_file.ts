import { type Problems, quoted } from "../diagnostics/problems.ts";
import { decodeText } from "../files/decode_text.ts";
import { FileError, type PackFiles } from "../files/pack_files.ts";
import { LIMITS, megabytes } from "../limits.ts";
import { messageOf, msg, oneOf } from "../messages/mod.ts";
import { FILE_TYPES } from "../schema/file_elements.ts";
import type { XmlElement } from "../xml/parse_elements.ts";
import { parseXml } from "../xml/parse_xml.ts";
import { wholeBudget, type XmlBudget } from "../xml/xml_budget.ts";

const SHOWN_CHARACTERS = 1000;

export type XmlFile =
  | {
    readonly kind: (typeof FILE_TYPES)[number] | "scenes";
    readonly text: string;
    readonly tree: XmlElement;
  }
  /** `foreign` is some other program's XML. */
  | { readonly kind: "broken" | "foreign"; readonly text: string };

function readBytes(files: PackFiles, path: string, budget: XmlBudget): Uint8Array {
  const sizeBytes = files.sizeOf(path);
  if (sizeBytes <= Math.min(LIMITS.xmlFileBytes, budget.bytes)) return files.read(path);
  throw new FileError(
    sizeBytes > LIMITS.xmlFileBytes
      ? msg("it is {size}, and the limit for XML is {limit}", {
        size: megabytes(sizeBytes),
        limit: megabytes(LIMITS.xmlFileBytes),
      })
      : msg("with it the pack passes the limit of {limit} of XML", {
        limit: megabytes(LIMITS.xmlBytes),
      }),
  );
}

/** Decodes and parses the file at `path`, and tells its kind. Problems are reported under `source`. It takes its share of `budget`. */
export function readXmlFile(
  files: PackFiles,
  path: string,
  source: string,
  problems: Problems,
  budget = wholeBudget(),
): XmlFile {
  let bytes: Uint8Array;
  try {
    bytes = readBytes(files, path, budget);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    problems.error(
      { source, sourceOffset: 0 },
      msg("Cannot read the file: {reason}", { reason: messageOf(error) }),
    );
    return { kind: "broken", text: "" };
  }

  const { text, guess } = decodeText(bytes);
  const xml = readXmlText(text, source, problems, budget);
  if (xml.kind === "foreign") return xml;
  budget.bytes -= bytes.length;
  if (guess) {
    problems.warn(
      { source, sourceOffset: text.search(/\P{ASCII}/u) },
      msg(
        "The file is not valid UTF-8, so it was read as {guess}. Save it as UTF-8, or name its encoding in the <?xml?> line",
        { guess },
      ),
    );
  }
  return xml;
}

/** The same, for a file that is already text. */
export function readXmlText(
  text: string,
  source: string,
  problems: Problems,
  budget = wholeBudget(),
): XmlFile {
  const { root, faults, budget: left } = parseXml(text, budget);
  const rootName = root?.name.toLowerCase();
  if (root && rootName !== "file" && rootName !== "scenes") {
    const message = msg(
      "The root is <{root}>, not <file> or <scenes>, so the file is passed over",
      { root: root.name },
    );
    problems.warn({ source, sourceOffset: root.offset }, message);
    // Only enough is kept to show the warning. A copy lets go of the rest, as a slice would not.
    return {
      kind: "foreign",
      text: structuredClone(text.slice(0, root.offset + SHOWN_CHARACTERS)),
    };
  }
  const tree = faults.length === 0 ? root : undefined;
  if (tree) Object.assign(budget, left);
  for (const { offset, reason } of faults) {
    problems.error({ source, sourceOffset: offset }, reason);
  }
  if (!tree) return { kind: "broken", text };
  if (rootName === "scenes") return { kind: "scenes", text, tree };

  const type = tree.attributes.find(([name]) => name.toLowerCase() === "type")?.[1].trim();
  const kind = FILE_TYPES.find((known) => known === type?.toLowerCase());
  if (kind) return { kind, text, tree };
  const found = type === undefined ? msg("none") : quoted(type);
  problems.error(
    { source, sourceOffset: tree.offset },
    msg("Bad type of <file>: expected {expected}, found {found}", {
      expected: oneOf(FILE_TYPES),
      found,
    }),
    "type",
  );
  return { kind: "broken", text };
}
