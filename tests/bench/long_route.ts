/** A pack such as an import writes: thousands of small GLBs that share their pictures, placed along one line. */
import { encode } from "fast-png";
import { shapeTriangles } from "../../geometry/mod.ts";
import { GlbWriter } from "../../importers/openbve/objects/meshes/glb_writer.ts";
import { folderOf, mapOf } from "../support/packs.ts";
import { straight } from "../support/xml.ts";

export const ROUTE_M = 30_000;
const PLACEMENTS = 50_000;
const MESHES = 2600;
const PICTURES = 1000;
/** These are used all along the line. Each of the others belongs to one part of it. */
const COMMON_MESHES = 100;
const COMMON_PICTURES = 60;
const SIDES_PX = [32, 64, 64, 128, 128, 256, 256, 512];

function seeded() {
  let state = 1;
  return (count) => Math.floor((state = state * 48_271 % 2_147_483_647) / 2_147_483_647 * count);
}

const alphaModeOf = (picture) =>
  picture % 25 === 1 ? "BLEND" : picture % 4 === 0 ? "MASK" : "OPAQUE";

function pictureOf(number, pick) {
  const [width, height] = [0, 1].map(() =>
    number % 100 === 99 ? 1024 : SIDES_PX[pick(SIDES_PX.length)]
  );
  const tint = [pick(128), pick(128), pick(128)];
  const mode = alphaModeOf(number);
  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    const grain = pick(8) * 16;
    for (let part = 0; part < 3; part++) data[at * 4 + part] = tint[part] + grain;
    data[at * 4 + 3] = mode === "BLEND" ? 128 : mode === "MASK" && at % 8 > 2 ? 0 : 255;
  }
  return encode({ width, height, data }, { zlib: { level: 1 } });
}

/** One of the common ones, or of those that belong round a share of the way along. */
function pickNear(share, count, common, pick) {
  if (pick(2) === 0) return pick(common);
  return common +
    (Math.floor(share * (count - common)) + pick(Math.floor(count / 40))) % (count - common);
}

/** Three surfaces, of about 120 triangles in all. */
function meshOf(number, pick) {
  const writer = new GlbWriter();
  const shapes = [
    { kind: "box", sizeM: [1 + pick(6), 2 + pick(8), 2 + pick(23)], roundingM: 0 },
    { kind: "cylinder", radiusM: 0.3, heightM: 8 + pick(8) },
    { kind: "panel", widthM: 8, heightM: 4 + pick(10) },
  ];
  for (const shape of shapes) {
    const { positions, normals, uvs, indices } = shapeTriangles(shape);
    const picture = number < COMMON_MESHES ? pick(COMMON_PICTURES) : pickNear(
      (number - COMMON_MESHES) / (MESHES - COMMON_MESHES),
      PICTURES,
      COMMON_PICTURES,
      pick,
    );
    writer.add({ positions, normals, uvs: uvs.map((part) => part * 3), indices }, [{
      pbrMetallicRoughness: {
        baseColorTexture: writer.texture(`../pictures/${picture}.png`, [true, true]),
        metallicFactor: 0,
      },
      alphaMode: alphaModeOf(picture),
    }]);
  }
  return writer.bytes();
}

export function longRoute() {
  const pick = seeded();
  const numbered = (count, make) => Array.from({ length: count }, (_, number) => make(number));
  const placements = numbered(PLACEMENTS, (number) => {
    const share = number / PLACEMENTS;
    const x = (8 + pick(6000) / 100) * (number % 2 ? 1 : -1);
    return {
      mesh: pickNear(share, MESHES, COMMON_MESHES, pick),
      at: `<at x="${x.toFixed(2)}" z="${(-share * ROUTE_M).toFixed(3)}" yaw="${
        pick(2000) / 100
      }"/>`,
    };
  });
  const instances = Array.from(
    Map.groupBy(placements, ({ mesh }) => mesh),
    ([mesh, all]) =>
      `<instances><model use="m${mesh}"/>${all.map(({ at }) => at).join("\n")}</instances>`,
  );
  const stopsM = numbered(11, (number) => 200 + number * (ROUTE_M - 300) / 10);
  return folderOf({
    "pack.xml":
      `<file type="pack" id="long-route" version="1.0.0"><requires id="metro-stock"/></file>`,
    "map.xml": mapOf(`${straight(ROUTE_M)} <signals rail="main" every="600"/>
      ${
      stopsM.map((atM) => `<station name="${atM}"><stop rail="main" at="${atM}"/></station>`).join(
        "",
      )
    }
      <service name="1" consist="metro-stock:five-car" depart="8:00">
        ${stopsM.map((atM) => `<call station="${atM}"/>`).join("")}
      </service>
      ${
      numbered(MESHES, (mesh) => `<model name="m${mesh}"><mesh src="meshes/${mesh}.glb"/></model>`)
        .join("\n")
    }
      ${instances.join("\n")}`),
    ...Object.fromEntries([
      ...numbered(MESHES, (number) => [`meshes/${number}.glb`, meshOf(number, pick)]),
      ...numbered(PICTURES, (number) => [`pictures/${number}.png`, pictureOf(number, pick)]),
    ]),
  });
}
