import { type ContentOffer, FileError, foldName, type Message, msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import { pause } from "../../source/pause.ts";
import type { Task } from "../../source/task.ts";
import { describeRoute } from "../route/describe_route.ts";
import { describeTrain } from "../train/describe_train.ts";
import { type Collection, distinctPlaces } from "./collection.ts";
import { looksLikeRoute } from "./looks_like_route.ts";
import { routeTitle } from "./route_title.ts";

type RouteOffer = ContentOffer & { readonly stationCount?: number };

const MOST_CHARACTERS = 2000;

/** `included` is given the files that it includes. */
function routeOffer(collection: Collection, path: string, included: Set<string>): RouteOffer {
  const named = { kind: "route", path, title: routeTitle(path) } as const;
  const troubled = (trouble: Message): ContentOffer => ({ ...named, description: "", trouble });
  const read: string[] = [];
  try {
    const route = describeRoute(collection.open((file) => read.push(foldName(file))), path);
    for (const file of read) if (file !== foldName(path)) included.add(file);
    return {
      ...named,
      description: route.description.slice(0, MOST_CHARACTERS),
      picture: route.picture,
      stationCount: route.stationCount,
      train: route.trainFolder,
    };
  } catch (error) {
    if (error instanceof ImportError || error instanceof FileError) return troubled(error.reason);
    throw error;
  }
}

/**
 * The routes of a collection, without the files that they include. One with fewer than two stations
 * is a test or a notice, so it is offered only for want of any other.
 */
export async function listRouteOffers(collection: Collection, task: Task): Promise<ContentOffer[]> {
  const paths = distinctPlaces(collection.routes);
  const included = new Set<string>();
  const offers: RouteOffer[] = [];
  for (const [index, path] of paths.entries()) {
    await pause(task, { doing: msg("Looking for routes"), share: index / paths.length });
    if (looksLikeRoute(collection.files, path)) offers.push(routeOffer(collection, path, included));
  }
  const whole = offers.filter(({ path, description, train }) =>
    !included.has(foldName(path)) || (description !== "" && train !== undefined)
  );
  const drivable = whole.filter(({ stationCount = 2 }) => stationCount >= 2);
  return (drivable.length > 0 ? drivable : whole).map(({ stationCount: _, ...offer }) => offer);
}

export function listTrainOffers(collection: Collection): ContentOffer[] {
  const download = collection.open();
  return distinctPlaces(collection.trains).map((path) => {
    const { title, description = "", picture } = describeTrain(download, path);
    return { kind: "train", path, title, description, picture };
  });
}
