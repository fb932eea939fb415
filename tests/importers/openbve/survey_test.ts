import { deepStrictEqual, equal, notEqual, ok } from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { Collection, listRouteOffers, listTrainOffers } from "../../../importers/openbve/mod.ts";
import { findAuthor } from "../../../importers/openbve/wrapping/find_author.ts";
import { routePackId } from "../../../importers/openbve/wrapping/pack_id.ts";
import { jobOf } from "../../../host/store/job.ts";
import { isPackId, memoryFiles } from "../../../packs/mod.ts";
import {
  FERRY_DOWNLOAD,
  RAILCAR,
  renamed,
  SHED,
  shortRoute,
} from "../../support/openbve_download.ts";

function collectionOf(bundles) {
  return new Collection(
    Object.entries(bundles).map(([name, files]) => ({
      name,
      files: memoryFiles(
        new Map(
          Object.entries(files).map(([path, content]) => {
            const bytes = Buffer.from(content);
            return [path, { sizeBytes: bytes.length, read: () => bytes }];
          }),
        ),
      ),
    })),
  );
}

async function pathsIn(collection) {
  const offers = [...await listRouteOffers(collection, jobOf()), ...listTrainOffers(collection)];
  return offers.map(({ path }) => path);
}

function shedIn(collection) {
  const download = collection.open();
  const path = download.find("shore\\SHED.b3d", "Railway/Object");
  return path && download.decode(download.files.read(path));
}

Deno.test("a route, its objects and its train are found under wrappers, in any case, and without Railway", async () => {
  const layouts = [
    (path) => path,
    (path) => `Ferry v2/Route/${path.replace(/^\w+\/(Route|Object)/, (top) => top.toUpperCase())}`,
    (path) => path.replace(/^(Railway|Train)\//, ""),
  ];
  for (const layout of layouts) {
    const collection = collectionOf({ Ferry: renamed(FERRY_DOWNLOAD, layout) });
    deepStrictEqual(await pathsIn(collection), ["Railway/Route/Ferry/Day.csv", "Train/Railcar"]);
    equal(shedIn(collection), SHED);
  }
});

Deno.test("a route in no Route folder has the objects beside it, and they are not taken for routes", async () => {
  const collection = collectionOf({
    Ferry: {
      "v1/Day.csv": shortRoute(),
      "v1/Shore/Shed.b3d": SHED,
      "v1/Shore/Post.csv": "CreateMeshBuilder\n; beside the track.left\nCube, 1",
    },
    Railcar: { "TRAIN.DAT": RAILCAR },
  });
  deepStrictEqual(await pathsIn(collection), ["Railway/Route/Ferry/v1/Day.csv", "Train/Railcar"]);
  equal(shedIn(collection), SHED);
});

Deno.test("a file that a route includes is no route, and nor is a notice with one station", async () => {
  const [head, track] = shortRoute().split("With Track");
  const collection = collectionOf({
    Ferry: {
      "Route/Day.csv": `${head}$Include(parts\\line.csv)`,
      "Route/Parts/Line.csv": `With Track${track}`,
      "Route/Parts/Go back.csv": "0, Track.Sta Wrong folder",
    },
  });
  deepStrictEqual(await pathsIn(collection), ["Railway/Route/Day.csv"]);
});

Deno.test("an object pack is found however it is wrapped, and a later download replaces a file", () => {
  const packs = [
    { Shore: { "Shed.b3d": SHED } },
    { Pack: { "Shore/Shed.b3d": SHED, "Readme.txt": "" } },
    { Pack: { "Pack 2/Shore/Shed.b3d": SHED } },
    { Old: { "Object/Shore/Shed.b3d": "" }, New: { "railway/object/SHORE/shed.B3D": SHED } },
  ];
  for (const pack of packs) {
    equal(shedIn(collectionOf({ Ferry: { "Route/Day.csv": shortRoute() }, ...pack })), SHED);
  }
});

Deno.test("whatever is offered of any tree of folders can be read at the path that it is offered by", async () => {
  const folder = fc.constantFrom(
    "Railway",
    "route",
    "ROUTE",
    "Object",
    "Sound",
    "Train",
    "a",
    "駅",
  );
  const file = fc.constantFrom("train.dat", "x.csv", "X.CSV", "Package.xml");
  const path = fc.tuple(fc.array(folder, { maxLength: 4 }), file).map((names) =>
    names.flat().join("/")
  );
  const property = fc.asyncProperty(
    folder,
    fc.array(path, { maxLength: 6 }),
    async (name, paths) => {
      const files = Object.fromEntries(paths.map((each) => [each, shortRoute()]));
      const collection = collectionOf({ [name]: files });
      for (const { at } of collection.routes) ok(collection.files.sizeOf(at) > 0);
      for (const { at } of collection.trains) ok(collection.open().find("train.dat", at), at);
      await pathsIn(collection);
    },
  );
  await fc.assert(property, { seed: 22, numRuns: 150 });
});

Deno.test("routes whose names are in another script get ids of their own", () => {
  const ids = ["海岸線/普通.csv", "海岸線/急行.csv"].map((path) =>
    routePackId(`Railway/Route/${path}`)
  );
  ok(ids.every(isPackId));
  notEqual(ids[0], ids[1]);
});

Deno.test("an author is named only where a text is plainly signed", () => {
  const texts = [
    "My line\nBy Ada Quill 2002-2010 [example.org]",
    "Copyright (c) 2009 Ada Quill. All rights reserved",
    "Ferry line v2 by Ada Quill",
    "作者：Ada Quill",
    "By the sea, the line turns north",
    "Copyright (C) 2007 Free Software Foundation, Inc.",
  ];
  deepStrictEqual(texts.map(findAuthor), [...Array(4).fill("Ada Quill"), undefined, undefined]);
});
