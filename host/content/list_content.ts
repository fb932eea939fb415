import { type Collection, listRouteOffers, listTrainOffers } from "../../importers/openbve/mod.ts";
import { type ContentOffer, msg, walkFiles } from "../../packs/mod.ts";
import { InputError } from "../input_error.ts";
import type { Job } from "../store/job.ts";

/** Its routes and then its trains. */
export async function listContent(collection: Collection, job: Job): Promise<ContentOffer[]> {
  return [...await listRouteOffers(collection, job), ...listTrainOffers(collection)];
}

/** For downloads with nothing to drive, which may be because one is a pack in a 7z or a rar. */
export function requireNoPack({ bundles }: Collection): void {
  const packed = bundles.find(({ files }) =>
    walkFiles(files).some(({ path }) => /(^|\/)pack\.xml$/i.test(path))
  );
  if (packed) {
    throw new InputError(
      msg("{name} is a Thirdrail pack: install it as a zip or a folder", { name: packed.name }),
    );
  }
}

export function nothingToDrive(collection: Collection): InputError {
  requireNoPack(collection);
  return new InputError(
    msg(
      "{names} holds no OpenBVE route or train. If it is a route's objects, give it together with that route",
      { names: collection.bundles.map(({ name }) => name).join(", ") },
    ),
  );
}

export function pathsOf(offers: readonly ContentOffer[], kind: ContentOffer["kind"]): string[] {
  return offers.filter((offer) => offer.kind === kind).map(({ path }) => path);
}
