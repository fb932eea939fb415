/** From a survey of open data to the files of a pack, stage by stage. */
import {
  describeDiagnostic,
  type Diagnostic,
  type ImportSummary,
  type Message,
  msg,
  type OpenPack,
} from "../../packs/mod.ts";
import { ImportError } from "../source/import_error.ts";
import { pause } from "../source/pause.ts";
import type { SeekableFile } from "../source/source_file.ts";
import type { Task } from "../source/task.ts";
import { packOf } from "../writing/pack_of.ts";
import { findKit } from "./find_kit.ts";
import { readGround } from "./ground/read_ground.ts";
import type { TrackPlan } from "./layout/layout.ts";
import type { LaidRailway } from "./railway/laid_railway.ts";
import { layRails } from "./rails/lay_rails.ts";
import { describeImport } from "./report/describe_import.ts";
import { planSvg } from "./report/plan_svg.ts";
import { reportText } from "./report/summary_text.ts";
import { wrapPack } from "./report/wrap_pack.ts";
import { writeScenery } from "./scenery/write_scenery.ts";
import { chooseStock } from "./stock/choose_stock.ts";
import { fittingOf } from "./stock/installed_consists.ts";
import type { Brief, WrittenFiles } from "./survey/brief.ts";
import type { ImportChoices } from "./survey/choices.ts";
import type { MappedTown } from "./town/town.ts";
import { writeTown } from "./town/write_town.ts";
import { planWorks } from "./works/plan_works.ts";
import { writeOperation } from "./works/write_operation.ts";

/** What a format gives. */
export interface Source extends Pick<Brief, "survey" | "notes"> {
  readonly elevation: readonly SeekableFile[];
  lay(brief: Brief): TrackPlan;
  townAround(laid: LaidRailway): Promise<MappedTown | undefined>;
}

/** The packs that an import builds on. */
export interface PackLibrary {
  /** The built-in ones first. */
  packs(): Iterable<OpenPack>;
  /** What `check` says of a pack, among those that it requires. */
  check(pack: OpenPack): Promise<readonly Diagnostic[]>;
}

export interface BuiltPack {
  readonly files: WrittenFiles;
  readonly summary: ImportSummary;
}

/** The rest are for `check` to list. */
const MOST_DIAGNOSTICS = 10;

/** Gives what `check` warns of. */
async function requireSound(pack: OpenPack, library: PackLibrary): Promise<Message[]> {
  const diagnostics = await library.check(pack);
  const fault = diagnostics.find(({ severity }) => severity === "error");
  if (fault) {
    throw new ImportError(
      msg("No sound pack could be made of these routes: {reason}", { reason: fault.message }),
    );
  }
  const warnings = diagnostics.slice(0, MOST_DIAGNOSTICS).map(describeDiagnostic);
  const count = diagnostics.length - warnings.length;
  return count > 0 ? [...warnings, msg("{count:,} more, which check lists", { count })] : warnings;
}

export async function buildPack(
  source: Source,
  choices: ImportChoices,
  library: PackLibrary,
  task: Task,
): Promise<BuiltPack> {
  const step = (doing: Message): Promise<void> => pause(task, { doing });
  const { survey, notes } = source;
  const packs = [...library.packs()];
  const { kit, requires } = findKit(packs, choices.kit);
  const fitting = choices.consist === undefined ? undefined : fittingOf(packs, choices.consist);
  const brief: Brief = { survey, choices, kit, fitting, packs, notes };

  await step(msg("Laying out the track"));
  const layout = source.lay(brief);
  await step(msg("Planning the trains"));
  const stock = chooseStock(brief, layout);
  const works = planWorks(brief, layout, stock.trains);
  await step(msg("Finding the heights"));
  const land = await readGround(brief, works.layout, source.elevation, task);
  const rails = layRails(brief, works.layout, stock.trains, land.ground);
  const { laid } = rails;
  await step(msg("Writing the timetable"));
  const operation = writeOperation(brief, works, laid, stock.trains);
  await step(msg("Building tunnels and stations"));
  const scenery = writeScenery(brief, laid, stock.trains);
  await step(msg("Building the town"));
  const town = writeTown(brief, laid, await source.townAround(laid), scenery.keepClear);

  const summary = describeImport(brief, laid, works.services);
  const files = new Map([
    ...wrapPack(brief, summary, [...requires, ...stock.requires]),
    ...stock.files,
    ...land.files,
    ...rails.files,
    ...operation,
    ...scenery.files,
    ...town,
    ["picture.svg", planSvg(survey, laid)],
  ]);
  await step(msg("Checking the pack"));
  const warnings = [...summary.warnings, ...await requireSound(packOf(files, summary.id), library)];
  const checked = { ...summary, warnings };
  files.set("import.txt", reportText(checked));
  return { files, summary: checked };
}
