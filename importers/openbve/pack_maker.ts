import {
  type ContentReport,
  type Dependency,
  english,
  FileError,
  GAUGE_TOLERANCE_M,
  joined,
  type Message,
  msg,
  plural,
} from "../../packs/mod.ts";
import { ImportError } from "../source/import_error.ts";
import { pause } from "../source/pause.ts";
import type { Task } from "../source/task.ts";
import type { Substitution } from "./choose_train.ts";
import type { Conversion, PackOutput } from "./conversion/conversion.ts";
import { ImportReport } from "./conversion/import_report.ts";
import { convertRoute } from "./route/convert_route.ts";
import type { ReadyTrain, TrainMeasures } from "./stock/ready_train.ts";
import type { BundlePath } from "./survey/bundle.ts";
import type { Collection } from "./survey/collection.ts";
import { routeTitle } from "./survey/route_title.ts";
import { convertTrain } from "./train/convert_train.ts";
import { describeMissing, foldMissingFiles } from "./wrapping/fold_missing_files.ts";
import { gatherCredits, type OwnWords } from "./wrapping/gather_credits.ts";
import { manifestXml } from "./wrapping/manifest_xml.ts";
import { REPORT_FILE, wholeReport } from "./wrapping/report_text.ts";
import { writePicture } from "./wrapping/write_picture.ts";

/** The route or the train that a pack is named for. */
interface Subject
  extends Pick<ContentReport, "kind" | "title" | "size" | "missingTrain" | "trainPack"> {
  readonly description: string;
  readonly picture?: string;
}

const MOST_HEADING_LINES = 20;

/** The comments that a route begins with, where its author signs it. */
function headingOf(lines: readonly string[]): string {
  const end = lines.findIndex((line) => !/^\s*(;|$)/.test(line));
  return lines.slice(0, Math.min(Math.max(0, end), MOST_HEADING_LINES))
    .map((line) => line.replace(/^[\s;]+/, "")).join("\n");
}

/** Makes one pack, of a train, a route, or a train and then a route. */
export class PackMaker {
  readonly #collection: Collection;
  readonly #shared: Omit<Conversion, "prefix">;
  readonly #used = new Set<BundlePath>();
  readonly #requires = new Map<string, Dependency>();
  readonly #words: OwnWords[] = [];
  readonly #notes: Message[] = [];
  #plugin: Message | undefined;
  #subject: Subject | undefined;

  constructor(collection: Collection, output: PackOutput, task: Task) {
    const download = collection.open((path) => this.#used.add(collection.files.originOf(path)));
    this.#collection = collection;
    this.#shared = { download, output, report: new ImportReport(), task };
  }

  async addTrain(folder: string, gaugeM: number): Promise<TrainMeasures & { title: string }> {
    const name = folder.split("/").at(-1)!;
    await pause(this.#shared.task, { doing: msg("Converting the train {name}", { name }) });
    const facts = await this.#convert(
      folder,
      () => convertTrain({ ...this.#shared, prefix: "train" }, folder, { gaugeM }),
    );
    const { title, description = "", picture, missingPlugin, requires, ...measures } = facts;
    for (const id of requires) this.#requires.set(id, { id, range: "^1.0.0" });
    this.#words.push({ from: folder, text: description });
    if (missingPlugin !== undefined) {
      this.#plugin = msg("{train} lacks what its plug-in {plugin} does, since that is never run", {
        train: title,
        plugin: missingPlugin,
      });
      this.#notes.push(this.#plugin);
    }
    const size = plural(facts.cars, "{count} car, {length:0} m", "{count} cars, {length:0} m", {
      length: facts.lengthM,
    });
    this.#subject = { kind: "train", title, description, picture, size };
    return { ...measures, title, gaugeM };
  }

  /** `train` is in another pack, or else has been added to this one. */
  async addRoute(
    path: string,
    seed: number,
    train: ReadyTrain | TrainMeasures,
    substitution: Substitution | undefined,
  ): Promise<void> {
    const { download, report, task } = this.#shared;
    const title = routeTitle(path);
    await pause(task, { doing: msg("Converting the route {name}", { name: title }) });
    if ("pack" in train) this.#requires.set(train.pack.id, train.pack);
    if (substitution) this.#notes.unshift(substitution.note);
    const facts = await this.#convert(
      path,
      () =>
        convertRoute({ ...this.#shared, prefix: "route" }, path, {
          seed,
          consist: "pack" in train ? train.reference : "train",
          trainLengthM: train.lengthM,
          cars: train.cars,
          topSpeedKmh: train.topSpeedKmh,
          gaugeM: train.gaugeM,
          receivers: train.receivers,
        }),
    );
    if (Math.abs(facts.gaugeM - train.gaugeM) > GAUGE_TOLERANCE_M) {
      report.approximated(msg("The gauge of {gauge:0} mm is taken as the train's, {other:0} mm", {
        gauge: facts.gaugeM * 1000,
        other: train.gaugeM * 1000,
      }));
    }
    const { description, picture, stations, lengthM } = facts;
    this.#words.unshift({ from: path, text: `${headingOf(download.lines(path))}\n${description}` });
    const size = plural(
      stations.length,
      "{count:,} station, {length:1} km",
      "{count:,} stations, {length:1} km",
      { length: lengthM / 1000 },
    );
    this.#subject = {
      kind: "route",
      title,
      description,
      picture,
      size,
      missingTrain: substitution?.wanted,
      trainPack: "pack" in train ? train.pack.id : undefined,
    };
  }

  /** Writes the manifest, the picture, the credits and the report. */
  async finish(id: string): Promise<ContentReport> {
    const { download, output, report } = this.#shared;
    const { kind, title, size, description, picture, ...ofItsTrain } = this.#subject!;
    const credits = gatherCredits(this.#words, this.#used, download, output);
    await writePicture([
      () => picture === undefined ? undefined : download.files.read(picture),
      () => credits.picture,
    ], output);
    const lead = english(joined(this.#plugin ? [size, this.#plugin] : [size], ". "));
    const words = description || (credits.packages[0]?.description ?? "");
    const requires = [...this.#requires.values()];
    output.write(
      "pack.xml",
      manifestXml({ id, title, description: `${lead}. ${words}`, requires }, credits),
    );

    const missing = foldMissingFiles(report.missingFiles, this.#collection.files);
    const notes = [...this.#notes, ...describeMissing(missing)];
    const needs = credits.packages.flatMap((each) => each.needs);
    if (needs.length > 0 && missing.some(({ isAbsent }) => isAbsent)) {
      notes.push(msg("Its package says that it needs: {names}", { names: needs.join(", ") }));
    }
    const entries = report.entries.toSorted((a, b) => b.count - a.count);
    const whole = { id, title, kind, size, notes, missing, ...ofItsTrain, entries };
    output.write(REPORT_FILE, wholeReport(whole));
    return whole;
  }

  async #convert<Facts>(path: string, work: () => Promise<Facts>): Promise<Facts> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      throw new ImportError(
        msg("Cannot read {name}: {reason}", { name: path, reason: error.reason }),
      );
    }
  }
}
