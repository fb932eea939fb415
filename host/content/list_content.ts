import { type Collection, listRouteOffers, listTrainOffers } from "../../importers/openbve/mod.ts";
import { type ContentOffer, msg } from "../../packs/mod.ts";
import { InputError } from "../input_error.ts";
import type { Job } from "../store/job.ts";

/** Its routes and then its trains. */
export async function listContent(collection: Collection, job: Job): Promise<ContentOffer[]> {
  return [...await listRouteOffers(collection, job), ...listTrainOffers(collection)];
}

export function nothingToDrive({ bundles }: Collection): InputError {
  return new InputError(
    msg(
      "{names} holds no OpenBVE route or train. If it is a route's objects, give it together with that route",
      { names: bundles.map(({ name }) => name).join(", ") },
    ),
  );
}
