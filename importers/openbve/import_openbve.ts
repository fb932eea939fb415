import type { ContentReport } from "../../packs/mod.ts";
import type { Task } from "../source/task.ts";
import { chooseTrain, type TrainSources, type TrainWishes } from "./choose_train.ts";
import type { PackOutput } from "./conversion/conversion.ts";
import { STANDARD_GAUGE_M } from "./line/route_line.ts";
import { PackMaker } from "./pack_maker.ts";
import type { Collection } from "./survey/collection.ts";
import { routePackId, trainPackId } from "./wrapping/pack_id.ts";

export interface ContentChoices extends TrainWishes {
  /** With none, the pack is of `train` alone. */
  readonly route?: string;
  readonly id?: string;
}

/** Makes one pack of a route with its train, or of a train. Throws an `ImportError` if it cannot. */
export async function importOpenBve(
  collection: Collection,
  choices: ContentChoices,
  sources: TrainSources,
  output: PackOutput,
  task: Task,
): Promise<ContentReport> {
  const { route, seed, id } = choices;
  const maker = new PackMaker(collection, output, task);
  if (route === undefined) {
    await maker.addTrain(choices.train!, STANDARD_GAUGE_M);
    return await maker.finish(id ?? trainPackId(choices.train!));
  }
  const { train, gaugeM, substitution } = chooseTrain(collection, route, choices, sources);
  const measures = typeof train === "string" ? await maker.addTrain(train, gaugeM) : train;
  await maker.addRoute(route, seed, measures, substitution);
  return await maker.finish(id ?? routePackId(route));
}
