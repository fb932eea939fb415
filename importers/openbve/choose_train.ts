import {
  FileError,
  foldName,
  joinPath,
  type Message,
  msg,
  type OpenPack,
} from "../../packs/mod.ts";
import { ImportError } from "../source/import_error.ts";
import type { Download } from "./conversion/download.ts";
import { ImportReport } from "./conversion/import_report.ts";
import { describeScript, type RouteDescription } from "./route/describe_route.ts";
import { readRouteScript } from "./script/read_route_script.ts";
import { chooseStandIn } from "./stock/choose_stand_in.ts";
import { type ReadyTrain, trainsOf } from "./stock/ready_train.ts";
import { routeDemands } from "./stock/route_demands.ts";
import { type Collection, distinctPlaces } from "./survey/collection.ts";
import { placesNamed } from "./survey/find_named.ts";
import { readTrainDat } from "./train/dat/read_train_dat.ts";
import { describeTrain } from "./train/describe_train.ts";
import { TRAIN_ID_START, trainPackId } from "./wrapping/pack_id.ts";

/** The packs that are here. */
export interface TrainSources {
  readonly builtIn: readonly OpenPack[];
  readonly installed: readonly OpenPack[];
}

export interface TrainWishes {
  /** The folder that the user chose. */
  readonly train?: string;
  /** The route was picked out of a whole installation, whose other trains have nothing to do with it. */
  readonly isSingledOut?: boolean;
  readonly seed: number;
}

/** Why a route has a train that is not its own. */
export interface Substitution {
  readonly wanted?: string;
  readonly note: Message;
}

/** A folder of the collection, or a train that is ready. */
export interface TrainChoice {
  readonly train: string | ReadyTrain;
  /** The route's. */
  readonly gaugeM: number;
  /** If it is not the one that the route asks for. */
  readonly substitution?: Substitution;
}

function lettersOf(path: string): string {
  return foldName(path.split(/[\\/]/).at(-1)!).replace(/[^\p{L}\p{N}]/gu, "");
}

/** `trouble` is why the train that it asks for, though here, cannot be converted. */
function substitutionOf(
  { trainFolder: wanted, trainAddress }: RouteDescription,
  trouble: Message | undefined,
  used: string,
): Substitution {
  if (!wanted) return { note: msg("The route names no train, so it has {used}", { used }) };
  const note = trouble
    ? msg("{trouble}. So the route has {used}", { trouble, used })
    : msg("The route asks for the train {wanted}, which is not here, so it has {used}", {
      wanted: trainAddress ? `${wanted} (${trainAddress})` : wanted,
      used,
    });
  return { wanted, note };
}

function troubleWith(download: Download, folder: string): Message | undefined {
  const file = joinPath(folder, "train.dat");
  try {
    readTrainDat(download.lines(file), file, new ImportReport());
    return undefined;
  } catch (error) {
    if (error instanceof ImportError || error instanceof FileError) return error.reason;
    throw error;
  }
}

export function installedTrain(
  id: string,
  { builtIn, installed }: TrainSources,
): ReadyTrain | undefined {
  const pack = installed.find(({ manifest }) => manifest.id === id);
  return pack && trainsOf(pack, [...builtIn, ...installed])[0];
}

/** The route's own if it can be had; or else another that came with it; or else a built-in one. */
export function chooseTrain(
  collection: Collection,
  route: string,
  { train: chosen, isSingledOut, seed }: TrainWishes,
  sources: TrainSources,
): TrainChoice {
  const download = collection.open();
  const script = readRouteScript(download, route, seed, new ImportReport());
  const described = describeScript(script, download);
  const { trainFolder: wanted, gaugeM } = described;
  if (chosen !== undefined) return { train: chosen, gaugeM };
  const own = wanted ? placesNamed(collection.trains, wanted)[0] : undefined;
  const trouble = own === undefined ? undefined : troubleWith(download, own);
  if (own !== undefined && !trouble) return { train: own, gaugeM };
  const exact = wanted ? installedTrain(trainPackId(wanted), sources) : undefined;
  if (exact) return { train: exact, gaugeM };

  const instead = (train: string | ReadyTrain, used: string): TrainChoice => ({
    train,
    gaugeM,
    substitution: substitutionOf(described, trouble, used),
  });
  // Players rename a train's folder, and authors add to its name with each edition.
  const letters = lettersOf(wanted ?? "");
  const isAlike = (name: string): boolean =>
    letters.length > 2 && lettersOf(name).includes(letters);
  const isSound = (folder: string): boolean => !troubleWith(download, folder);
  const folders = distinctPlaces(collection.trains);
  const alike = folders.filter(isAlike).find(isSound);
  const earlierId = sources.installed.map(({ manifest }) => manifest.id)
    .find((id) => id.startsWith(TRAIN_ID_START) && isAlike(id.slice(TRAIN_ID_START.length)));
  const earlier = alike === undefined && earlierId && installedTrain(earlierId, sources);
  if (earlier) return instead(earlier, earlier.title);

  const other = alike ?? (isSingledOut && folders.length > 1 ? undefined : folders.find(isSound));
  if (other !== undefined) return instead(other, describeTrain(download, other).title);
  const standIn = chooseStandIn(sources.builtIn, routeDemands(script));
  if (!standIn) throw new ImportError(msg("No built-in pack has a passenger train for the route"));
  return instead(standIn, `${standIn.title} (${standIn.consist.name})`);
}
