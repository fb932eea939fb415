import { equal, match, ok, rejects } from "node:assert/strict";
import { gzipSync, zipSync } from "fflate";
import { writeArrayBuffer } from "geotiff";
import { readGround } from "../../importers/network/ground/read_ground.ts";
import { Projection } from "../../importers/network/maths/projection.ts";
import { packOf } from "../../importers/writing/pack_of.ts";
import { compilePack, english, link } from "../../packs/mod.ts";
import { pngHeights } from "../../render/assets/png_heights.ts";
import { Heightfield } from "../../render/terrain/heightfield.ts";
import { latLonOf, trackOf } from "../support/city.ts";
import { assertClose } from "../support/close.ts";
import { layoutOf, noNotes, trackAlong } from "../support/layouts.ts";

/** On the middle meridian of UTM zone 32, where its northing is 5,371,875 m. */
const ORIGIN = [48.5, 9];
const ON_ORIGIN = new Projection([{ lat: ORIGIN[0], lon: ORIGIN[1] }]);
const ACROSS = trackOf([[600]], { x: -300, z: 0, heading: Math.PI / 2 });
const PLACES = [{ x: -250, z: 0 }, { x: 250, z: -400 }, { x: 900, z: 700 }];
const task = { signal: new AbortController().signal, report() {} };

/** A plane, which rises 1 in 111 to the north and 1 in 37 to the east. */
const slopeM = (lat, lon) => 300 + 1000 * (lat - ORIGIN[0]) + 2000 * (lon - ORIGIN[1]);

function fileOf([name, content]) {
  const bytes = typeof content === "string"
    ? new TextEncoder().encode(content)
    : new Uint8Array(content);
  return {
    name,
    sizeBytes: bytes.length,
    chunks: () => [bytes],
    bytesAt: (offset, count) => bytes.slice(offset, offset + count),
  };
}

async function groundOf(
  given,
  layout = layoutOf([trackAlong("main", ACROSS)]),
  projection = ON_ORIGIN,
) {
  const notes = noNotes();
  const brief = { notes, choices: {}, survey: { projection }, kit: { town: { ground: "grass" } } };
  const read = await readGround(brief, layout, Object.entries(given).map(fileOf), task);
  const datumM = Number(/is (-?\d+) m above/.exec(read.files.get("terrain.xml"))?.[1]);
  const aboveSeaM = (point) => read.ground.heightAtM(point) + datumM;
  return { ...read, aboveSeaM, warnings: notes.warnings.map(english) };
}

function assertSlope({ aboveSeaM }, toleranceM = 0.1) {
  const wanted = PLACES.map((place) => latLonOf(place, ORIGIN)).map(({ lat, lon }) =>
    slopeM(lat, lon)
  );
  assertClose(PLACES.map(aboveSeaM), wanted, toleranceM);
}

function gridOf(side, heightAt) {
  return Array.from(
    { length: side * side },
    (_, cell) => heightAt(cell % side, Math.floor(cell / side)),
  );
}

function ascOf(header, side, heightAt) {
  const words = gridOf(side, heightAt).map((heightM, cell) =>
    heightM.toFixed(2) + ((cell + 1) % side ? " " : "\n")
  );
  return `ncols ${side}\nnrows ${side}\n${header}\nNODATA_value -99\n${words.join("")}`;
}

const IN_DEGREES = "xllcorner 8.95\nyllcorner 48.45\ncellsize 0.002";
const inDegreesM = (column, row) => slopeM(48.549 - 0.002 * row, 8.951 + 0.002 * column);

function inUtmM(column, row) {
  const { lat, lon } = latLonOf({ x: 100 * column - 2950, z: 100 * row - 2950 }, ORIGIN);
  return slopeM(lat, lon);
}

function tiffOf(side, heightAt, tags) {
  return writeArrayBuffer(new Float32Array(gridOf(side, heightAt)), {
    width: side,
    height: side,
    ...tags,
  });
}

function utmTiff(code) {
  return tiffOf(60, inUtmM, {
    GTModelTypeGeoKey: 1,
    ProjectedCSTypeGeoKey: code,
    ModelPixelScale: [100, 100, 0],
    ModelTiepoint: [0, 0, 0, 497_000, 5_374_875, 0],
  });
}

function hgtOf(west) {
  const view = new DataView(new ArrayBuffer(2 * 201 ** 2));
  gridOf(201, (column, row) => slopeM(49 - row / 200, west + column / 200))
    .forEach((heightM, cell) => view.setInt16(2 * cell, Math.round(heightM)));
  return new Uint8Array(view.buffer);
}

/** As the game would draw it. */
function drawnLand({ files }) {
  const library = '<file type="lib"><material name="grass"/></file>';
  const { pack } = compilePack(packOf(new Map([...files, ["grass.xml", library]]), "land"));
  const { world } = link([pack]);
  const heights = files.has("terrain.png") ? pngHeights(files.get("terrain.png")) : undefined;
  const tunnels = { index: { pieces: { overlapping: () => [] } } };
  const field = new Heightfield({ ...world, heights }, tunnels);
  return ({ x, z }) => field.patch([x, z], 0, 3).naturalM([x, z]);
}

Deno.test("a text grid in degrees gives the land, and the game draws the very same", async () => {
  const read = await groundOf({ "a.asc": ascOf(IN_DEGREES, 50, inDegreesM) });
  assertSlope(read);
  assertClose(PLACES.map(drawnLand(read)), PLACES.map(read.ground.heightAtM), 0.001);
});

Deno.test("a GeoTIFF is placed by its own coordinate system", async () => {
  const tags = {
    GTModelTypeGeoKey: 2,
    GeographicTypeGeoKey: 4326,
    ModelPixelScale: [0.002, 0.002, 0],
    ModelTiepoint: [0, 0, 0, 8.95, 48.55, 0],
  };
  assertSlope(await groundOf({ "a.tif": tiffOf(50, inDegreesM, tags) }));
  assertSlope(await groundOf({ "a.tif": utmTiff(32632) }));
});

/** A peak at these coordinates of a system, which PROJ gives for the place. */
async function peakAt([lat, lon], [x, y], keys) {
  const tiff = tiffOf(41, (column, row) => 500 - 10 * Math.hypot(column - 20, row - 20), {
    GTModelTypeGeoKey: 1,
    ModelPixelScale: [50, 50, 0],
    ModelTiepoint: [0, 0, 0, x - 1025, y + 1025, 0],
    ...keys,
  });
  const layout = layoutOf([trackAlong("main", ACROSS)]);
  return await groundOf({ "a.tif": tiff }, layout, new Projection([{ lat, lon }]));
}

Deno.test("a GeoTIFF in feet, or on a national datum, lies in its place or is warned of", async () => {
  const feet = await peakAt([40.7, -74], [984_250, 194_305], {
    ProjectedCSTypeGeoKey: 2263,
    ProjLinearUnitsGeoKey: 9003,
  });
  const british = (datum) =>
    peakAt([51.5, -0.1], [531_979, 179_607], {
      ProjectedCSTypeGeoKey: 27700,
      GeogCitationGeoKey: datum,
    });
  for (const { aboveSeaM } of [feet, await british("OSGB36")]) {
    assertClose(aboveSeaM({ x: -100, z: -100 }), aboveSeaM({ x: 100, z: 100 }), 1.5);
    ok(aboveSeaM({ x: 0, z: 0 }) > 485);
  }
  match((await british("Elsewhere")).warnings.join(), /a.tif is on an old datum/);
});

Deno.test("a text grid in metres is placed by its .prj, and refused without it", async () => {
  const asc = ascOf("xllcenter 497050\nyllcenter 5368925\ncellsize 100", 60, inUtmM);
  const prj =
    'PROJCS["WGS_1984_UTM_Zone_32N",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",500000.0],PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",9.0],PARAMETER["Scale_Factor",0.9996],PARAMETER["Latitude_Of_Origin",0.0],UNIT["Meter",1.0]]';
  assertSlope(await groundOf({ "a.asc": asc, "a.prj": prj }));
  await rejects(groundOf({ "a.asc": asc }), /a.asc is not in degrees.*\.prj/);
});

Deno.test("SRTM tiles meet without a seam, packed as they are published", async () => {
  assertSlope(
    await groundOf({
      "N48E008.SRTMGL1.hgt.zip": zipSync({ "N48E008.hgt": hgtOf(8) }),
      "tiles/n48e009.hgt.gz": gzipSync(hgtOf(9)),
      "S10W020.hgt": hgtOf(9),
    }),
    0.5,
  );
});

Deno.test("a void is filled from the land around it, and reported if the track is on it", async () => {
  const isVoid = (column, row) => Math.abs(column - 26) < 2 && Math.abs(row - 24.5) < 2;
  const holed = (column, row) => isVoid(column, row) ? -99 : inDegreesM(column, row);
  const read = await groundOf({ "a.asc": ascOf(IN_DEGREES, 50, holed) });
  assertSlope(read, 4);
  match(
    read.warnings.join(),
    /no heights for \d+% of the track, as at latitude 48.50?, longitude 9/,
  );
});

Deno.test("an elevation file that cannot be used is refused by name and cause", async () => {
  const asc = ascOf(IN_DEGREES, 50, inDegreesM);
  for (
    const [name, content, reason] of [
      ["a.tif", utmTiff(31), /a.tif is in a coordinate system that is not known \(EPSG:31\)/],
      ["a.tif", utmTiff(32632).slice(0, 5000), /a.tif is damaged or cut short/],
      ["a.tif", "<html>", /a.tif is damaged/],
      ["a.png", "", /a.png is no elevation file/],
      ["hills.hgt", hgtOf(9), /hills.hgt does not say where it lies/],
      ["N48E009.hgt", hgtOf(9).slice(6), /N48E009.hgt is damaged/],
      ["N10E010.hgt", hgtOf(9), /no heights in N10E010.hgt.*latitude 48.5/],
      ["a.asc", asc.slice(0, 5000), /a.asc is cut short: expected 50 rows, found 1\d/],
      [
        "a.asc",
        asc.replaceAll("303.00", "x"),
        /a.asc:\d+: expected a height, found "x"/,
      ],
      ["a.asc", asc.replace("nrows", "rows"), /expected nrows/],
    ]
  ) await rejects(groundOf({ [name]: content }), reason, String(reason));
});

Deno.test("with no file the land is level, but falls under a bridge between two tunnels", async () => {
  const tags = (atM) => ({ level: atM >= 100 && atM < 500 ? "elevated" : "tunnel" });
  const read = await groundOf({}, layoutOf([trackAlong("main", ACROSS, { tags })]));
  const places = [0, 150, 400].map((x) => ({ x, z: 0 }));
  const heightsM = places.map(read.ground.heightAtM);
  ok(heightsM[0] < -15 && heightsM[1] > heightsM[0]);
  equal(heightsM[2], 0);
  assertClose(places.map(drawnLand(read)), heightsM, 1e-9);
});
