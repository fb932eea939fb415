import { deepStrictEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { decodePng } from "../../../importers/openbve/media/pictures/decode_png.ts";
import { blendInForce, brightnessAt, noticesDue, surfaceAt } from "../../../packs/mod.ts";
import { fogAt } from "../../../render/light/fog_at.ts";
import { assertClose } from "../../support/close.ts";
import { routeOf } from "../../support/openbve_route.ts";
import { bmp } from "../../support/pictures.ts";
import { sine, wav } from "../../support/sound.ts";

const FILES = {
  "Object/sky.bmp": bmp([0, 0, 255], [0, 255, 0]),
  "Object/town.bmp": bmp([255, 0, 0], [64, 64, 64]),
  "Sound/bell.wav": wav(0.01, sine(440)),
};
const xml = (body) => `<?xml version="1.0"?><openBVE>${body}</openBVE>`;

async function route(head, track, files = {}, time = "8.00") {
  const converted = await routeOf(
    `${head}\nWith Track\n0, .Sta A;;${time};;1, 100, .Stop 1\n${track}
    With Track\n1900, .Sta B;;T;;1;;;bell.wav;;;;1, 2000, .Stop 1`,
    { files: { ...FILES, ...files } },
  );
  return { ...converted, ...converted.world.ambiences.get(0) };
}

Deno.test("backgrounds lie on OpenBVE's cylinder, and change at the start of a block", async () => {
  const { backdrops, said } = await route(
    "With Texture, .Background(0) SKY.bmp, .Background(1) town.bmp, .Background(1).X 4, .Background(1).Aspect 1",
    "510, .Back 1, 700, .Back 1, 800, .Back 9",
  );
  deepStrictEqual(backdrops.map(({ atM, repeat }) => [atM, repeat]), [[0, 6], [500, 4]]);
  const slopes = backdrops.flatMap(({ bottomRad, topRad }) => [bottomRad, topRad].map(Math.tan));
  // A square picture that goes a quarter of the way round is π/2 radii high.
  assertClose(slopes, [-0.125, 0.375, -Math.PI / 8, (3 * Math.PI) / 8], 1e-3);
  ok(said.some(({ what, outcome }) => outcome === "left-out" && /does not define/.test(what)));
});

Deno.test("an object that is a background is painted as it is seen from its middle", async () => {
  const { backdrops, pack } = await route("Texture.Background(0) back.xml", "", {
    "Object/back.xml": xml("<Background><Object>east.b3d</Object></Background>"),
    "Object/east.b3d": `[MeshBuilder]\nVertex 100,40,50\nVertex 100,40,-50\nVertex 100,0,-50
      Vertex 100,0,50\nFace 0,1,2,3\n[Texture]\nLoad sky.bmp
      Coordinates 0,0,0\nCoordinates 1,1,0\nCoordinates 2,1,1\nCoordinates 3,0,1`,
  });
  const [{ file, topRad, bottomRad }] = backdrops;
  const { width, height, rgba } = decodePng(pack[file.replace(/^[^/]*\//, "")]);
  const seen = ([turn, slope]) => {
    const down = (Math.tan(topRad) - slope) / (Math.tan(topRad) - Math.tan(bottomRad));
    const at = 4 * (Math.floor(down * height) * width + turn * width);
    return [...rgba.subarray(at, at + 4)];
  };
  deepStrictEqual([[0.25, 0.3], [0.25, 0.1]].map(seen), [[0, 0, 255, 255], [0, 255, 0, 255]]);
  deepStrictEqual([[0.25, 0.5], [0.75, 0.1]].map((each) => seen(each)[3]), [0, 0]);
});

Deno.test("the sun stands opposite the way that the light shines, and a dim route is night", async () => {
  const { lights: [light] } = await route(
    "Route.AmbientLight 40;40;40, Route.DirectionalLight 11;11;11, Route.LightDirection 30;90",
    "",
  );
  assertClose(light.sunDirection, [-Math.sqrt(0.75), 0.5, 0], 1e-6);
  assertClose([light.shade[0], light.sun[0], light.daylight], [40 / 255, 0.2, 0.25], 1e-6);
});

Deno.test("a file's lights are each reached at their time", async () => {
  const light = (time, byte) =>
    `<Brightness><Time>${time}</Time><AmbientLight>${byte},0,0</AmbientLight></Brightness>`;
  const { lights } = await route("Route.DynamicLight day.xml", "", {
    "Route/day.xml": xml(light("12.00", 153) + light("00.00", 51)),
  });
  const redAt = (hour) =>
    blendInForce(lights, 0, hour * 3600).reduce(
      (sum, each) => sum + each.weight * each.item.shade[0],
      0,
    );
  assertClose([0, 6, 12, 18].map(redAt), [0.2, 0.4, 0.6, 0.4], 1e-6);
});

Deno.test("fog comes on over its block, or with the option all the way from the last", async () => {
  const track = "500, .Fog 0;100, 1000, .Fog 0;0";
  const perMAt = ({ fogs }) => [250, 512.5, 750, 1030].map((atM) => fogAt(fogs, atM).perM);
  assertClose(perMAt(await route("", track)), [0, 0.005, 0.01, 0], 1e-9);
  assertClose(
    perMAt(await route("Options.FogBehavior 1", track)),
    [0.005, 0.00975, 0.005, 0],
    1e-9,
  );
});

Deno.test("a long dark stretch is a tunnel by day, and a short one only a bridge", async () => {
  const dip = (fromM, toM) =>
    `${fromM - 10}, .Brightness 255, ${fromM}, .Brightness 0, ${toM}, .Brightness 0, ${
      toM + 10
    }, .Brightness 255\n`;
  const day = await route("", dip(300, 310) + dip(600, 900));
  deepStrictEqual(day.covers, [{ fromM: 596, toM: 904 }]);
  equal(brightnessAt(day, 295), 0.5);
  deepStrictEqual((await route("", dip(600, 900), {}, "23.00")).covers, []);
});

Deno.test("rail types choose sounds, adhesion is grip, and a rail that joins is a knock", async () => {
  const ambience = await route(
    "Train.Run(1) 5, Train.Flange(1) 2",
    "300, .RailType 0;1, .Adhesion 50, .Accuracy 0, 500, .Rail 1;0, 525, .Rail 1;4, 600, .RailEnd 1",
  );
  const { grip, roughnessM, runSound, flangeSound } = surfaceAt(ambience, 310);
  deepStrictEqual([grip, roughnessM, runSound, flangeSound], [0.5, 0, 5, 2]);
  equal(surfaceAt(ambience, 290).runSound, 0);
  deepStrictEqual(ambience.knocks, [{ atM: 512.5 }]);
});

Deno.test("rain over much of a route is its weather, and takes no more grip than the route says", async () => {
  const wet = await route("", "200, .Rain 50");
  deepStrictEqual([wet.world.weather, surfaceAt(wet, 0).grip], ["wet", 1.5]);
  equal((await route("", "200, .Rain 50, 300, .Rain 0")).world.weather, "dry");
});

Deno.test("markers, timetables and sounds come up where the route has them", async () => {
  const { world } = await route(
    "Train.Timetable(0).Day.Load sky.bmp, Train.Timetable(1).Day.Load town.bmp",
    "400, .Marker town.bmp;100, .TextMarker Whistle;-50;red, 600, .Marker m.xml, 800, .Announce bell.wav;60",
    {
      "Object/m.xml": xml(`<TextMarker><Early><Time>8.05</Time><Text>Early</Text></Early>
        <OnTime><Text>Good</Text></OnTime><Distance>100</Distance></TextMarker>`),
    },
  );
  const due = (atM, variables = {}) =>
    noticesDue(
      world.ambiences,
      { rail: 0, atM, direction: "forward" },
      (name) => variables[name] ?? -1,
    )
      .map(({ text, file, isDocument, sounds }) =>
        text ?? sounds[0]?.voices[0].pitch.join() ?? `${isDocument} ${/sky|town/.exec(file)}`
      );
  deepStrictEqual(due(350), ["false town", "true sky"]);
  deepStrictEqual(due(420), ["Whistle", "true sky"]);
  deepStrictEqual([0, 9 * 3600].map((TIME) => due(650, { TIME })[0]), ["Early", "Good"]);
  deepStrictEqual(due(810), ["true sky", "SPEED / 60"]);
  deepStrictEqual([due(2000), due(2000, { DOORS: 1 }).length], [["true town"], 2]);
});

Deno.test("a point of interest is a titled camera, turned clockwise by its yaw", async () => {
  const { world } = await route("", "300, .POI 0;-5;2;90;0;0;The bridge, .Doppler bell.wav;3;1");
  const { role, transform } = world.entities.find(({ role }) => role);
  equal(role.title, "The bridge");
  assertClose([...transform.origin, ...transform.z], [-5, 2, -300, -1, 0, 0], 1e-6);
  assertClose(world.entities.find(({ sounds }) => sounds).transform.origin, [3, 1, -300], 1e-6);
});

Deno.test("any commands and XML files of ambience give a pack with no error", async () => {
  const value = fc.constantFrom(
    ..."|0|1|-1|0.001|255|1e9|-1e9|1e300|25.61|99.9999|1,2,3|0,0,0|x|a.xml|sky.bmp|bell.wav|None"
      .split("|"),
  );
  const names =
    `Back Fog Brightness Marker TextMarker POI Announce Doppler Adhesion Accuracy Rain Snow
    DynamicLight AmbientLight DirectionalLight LightDirection`.split(/\s+/);
  const command = fc.tuple(
    fc.nat(3000),
    fc.constantFrom(...names),
    fc.array(value, { maxLength: 7 }),
  )
    .map(([atM, name, args]) => `${atM}, .${name} ${args.join(";")}`);
  const fields = `Time Texture Object Repetitions TransitionTime Mode AmbientLight LightDirection
    SphericalLightDirection CabLighting Distance Timeout Text Image`.split(/\s+/);
  const leaves = fc.array(fc.tuple(fc.constantFrom(...fields), value), {
    size: "max",
    maxLength: 14,
  })
    .map((all) => all.map(([name, text]) => `<${name}>${text}</${name}>`).join(""));
  const section = fc.tuple(fc.constantFrom("Background", "Brightness", "TextMarker"), leaves)
    .map(([name, body]) =>
      `<${name}>${body}<Late>${body}</Late><OnTime>${body}</OnTime></${name}>`
    );
  const head =
    `Texture.Background(0) a.xml, Texture.Background(1) sky.bmp, Texture.Background(1).Aspect 1
    Structure.DynamicLight(0) a.xml, Route.LoadingScreen ..\\Object\\sky.bmp`;
  await fc.assert(
    fc.asyncProperty(
      fc.array(command, { maxLength: 30, size: "max" }),
      fc.array(
        fc.oneof({ arbitrary: section, weight: 30 }, { arbitrary: fc.constant("<"), weight: 1 }),
      ),
      value,
      async (commands, sections, repeats) => {
        await route(`${head}\nTexture.Background(1).X ${repeats}`, commands.join("\n"), {
          "Object/a.xml": xml(sections.join("")),
        });
      },
    ),
    { seed: 22, numRuns: 40 },
  );
});
