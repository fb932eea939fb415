import { type ContentReport, joined, type Message, msg } from "../../packs/mod.ts";
import { ImportError } from "../source/import_error.ts";
import type { Task } from "../source/task.ts";
import {
  chooseTrain,
  installedTrain,
  type TrainSources,
  type TrainWishes,
} from "./choose_train.ts";
import type { PackOutput } from "./conversion/conversion.ts";
import { STANDARD_GAUGE_M } from "./line/route_line.ts";
import { PackMaker } from "./pack_maker.ts";
import type { ReadyTrain } from "./stock/ready_train.ts";
import type { Collection } from "./survey/collection.ts";
import { otherPackId, routePackId, trainPackId } from "./wrapping/pack_id.ts";

export interface ContentSelection extends TrainWishes {
  readonly routes: readonly string[];
  /** Beside those that the routes use. */
  readonly trains: readonly string[];
}

export interface ImportedPack<Output> {
  readonly report: ContentReport;
  readonly output: Output;
}

export interface ImportedPacks<Output> {
  /** A train comes before the routes that require it. */
  readonly packs: ImportedPack<Output>[];
  /** Why each route or train that has no pack has none. */
  readonly refusals: Message[];
}

class Batch<Output extends PackOutput> {
  readonly made: ImportedPacks<Output> = { packs: [], refusals: [] };
  readonly #collection: Collection;
  readonly #sources: TrainSources;
  readonly #openOutput: () => Output;
  readonly #trains = new Map<string, Promise<ReadyTrain>>();

  constructor(collection: Collection, sources: TrainSources, openOutput: () => Output) {
    this.#sources = sources;
    this.#collection = collection;
    this.#openOutput = openOutput;
  }

  /** Each is converted once, however many routes use it. */
  train(folder: string, gaugeM: number, task: Task): Promise<ReadyTrain> {
    if (!this.#trains.has(folder)) this.#trains.set(folder, this.#convert(folder, gaugeM, task));
    return this.#trains.get(folder)!;
  }

  async route(path: string, wishes: TrainWishes, task: Task): Promise<void> {
    const { train, gaugeM, substitution } = chooseTrain(
      this.#collection,
      path,
      wishes,
      this.#sources,
    );
    const ready = typeof train === "string" ? await this.train(train, gaugeM, task) : train;
    const output = this.#openOutput();
    const maker = new PackMaker(this.#collection, output, task);
    await maker.addRoute(path, wishes.seed, ready, substitution);
    const report = await maker.finish(this.#freeId(routePackId(path), path));
    this.made.packs.push({ report, output });
  }

  async #convert(folder: string, gaugeM: number, task: Task): Promise<ReadyTrain> {
    const output = this.#openOutput();
    const maker = new PackMaker(this.#collection, output, task);
    const id = this.#freeId(trainPackId(folder), folder);
    // A train has no gauge of its own, and routes may have been laid to the one that it was given before.
    const earlier = installedTrain(id, this.#sources);
    const measures = await maker.addTrain(folder, earlier?.gaugeM ?? gaugeM);
    this.made.packs.push({ report: await maker.finish(id), output });
    return { ...measures, reference: `${id}:train`, pack: { id, range: "^1.0.0" } };
  }

  #freeId(id: string, path: string): string {
    return this.made.packs.some(({ report }) => report.id === id) ? otherPackId(id, path) : id;
  }
}

/** The task of one of several, whose progress is a part of the whole. */
function partOf(task: Task, index: number, count: number): Task {
  return count === 1 ? task : {
    signal: task.signal,
    report: ({ doing, share = 0 }) =>
      task.report({
        doing: msg("{doing} ({number} of {count})", { doing, number: index + 1, count }),
        share: (index + share) / count,
      }),
  };
}

/** Makes a pack of each route and of each train, so that any line can have any of the trains. */
export async function importEach<Output extends PackOutput>(
  collection: Collection,
  selection: ContentSelection,
  sources: TrainSources,
  openOutput: () => Output,
  task: Task,
): Promise<ImportedPacks<Output>> {
  const batch = new Batch(collection, sources, openOutput);
  const paths = [...selection.routes, ...selection.trains];
  for (const [index, path] of paths.entries()) {
    const part = partOf(task, index, paths.length);
    try {
      if (index < selection.routes.length) await batch.route(path, selection, part);
      else await batch.train(path, STANDARD_GAUGE_M, part);
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      batch.made.refusals.push(joined([path.split("/").at(-1)!, error.reason], ": "));
    }
  }
  return batch.made;
}
