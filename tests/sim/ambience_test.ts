import { deepStrictEqual, equal, notEqual, ok } from "node:assert/strict";
import { Acoustics } from "../../audio/world/acoustics.ts";
import { NoticeSounds } from "../../audio/world/notice_sounds.ts";
import { translation } from "../../geometry/mod.ts";
import { blendInForce } from "../../packs/mod.ts";
import { carVariables, worldVariables } from "../../render/inputs/train_variables.ts";
import { fogAt } from "../../render/light/fog_at.ts";
import { fingerprintOf } from "../../sim/keyframes/fingerprint.ts";
import { startPlay } from "../../sim/mod.ts";
import { stepViewpoint } from "../../ui/kit/live/step_viewpoint.ts";
import { assertClose } from "../support/close.ts";
import { drive, FULL_POWER, level, runFor } from "../support/drive.ts";
import { assertProblem, railwayOf, worldOf } from "../support/packs.ts";

/** The train's three cars of 20 m have their fronts at 100, 80 and 60 m. */
const along = (body) => `${level()}<ambience rail="main">${body}</ambience>`;
const ambienceOf = async (body) => (await worldOf(along(body))).ambiences.get(0);
const standing = async (body) =>
  runFor(startPlay(await railwayOf(along(body)), { service: "1" }), 0.1).trains[0];

Deno.test("each car reads the brightness and the rails' sounds at its own front", async () => {
  const view = await standing(`<brightness at="110" value="0"/><brightness at="70" value="1"/>
    <surface at="70" run-sound="3" flange-sound="2"/><surface at="90" run-sound="4"/>`);
  const cars = [0, 1, 2].map((car) => carVariables(view, car, false));
  assertClose(cars.map(({ BRIGHTNESS }) => BRIGHTNESS), [0.25, 0.75, 1], 1e-6);
  deepStrictEqual(cars.map((car) => [car.RUN_SOUND, car.FLANGE_SOUND]), [[4, 2], [3, 2], [0, 0]]);
});

Deno.test("grip multiplies adhesion, and a cover keeps the rain off the rails", async () => {
  const adhesionOn = async (body, weather) =>
    (await drive(along(body), { weather, untilS: 1, inputs: [] })).last.adhesion;
  assertClose(await adhesionOn('<surface grip="0.5"/>', "dry"), 0.15, 1e-6);
  assertClose(await adhesionOn('<surface grip="0.5"/>', "wet"), 0.1, 1e-6);
  assertClose(await adhesionOn('<surface grip="0.5"/><cover to="200"/>', "wet"), 0.15, 1e-6);
});

Deno.test("the automatic driver stops on the mark at the end of a slippery stretch", async () => {
  const { last } = await drive(along('<surface at="4000" grip="0.2"/>'));
  assertClose(last.front.atM, 4900, 0.5);
});

Deno.test("a save notices a change of grip, but not of how the line looks or sounds", async () => {
  const [plain, louder, slippery] = await Promise.all(
    ["", '<fog end="90"/><surface run-sound="2"/>', '<surface grip="0.9"/>']
      .map(async (body) => fingerprintOf(await railwayOf(along(body)))),
  );
  equal(louder, plain);
  notEqual(slippery, plain);
});

Deno.test("rough rails rock a body by no more than their roughness, and wheels meet a knock", async () => {
  const { rows } = await drive(along('<surface roughness="10 mm"/><knock at="150"/>'), {
    inputs: FULL_POWER,
    untilS: 15,
  });
  const asideM = Math.max(...rows.map(({ cars }) => Math.abs(cars[0].body.origin[0])));
  ok(asideM > 0.002 && asideM <= 0.01, `${asideM} m`);
  const { bumps, front } = rows.find(({ front }) => front.atM > 160);
  assertClose(bumps.find(({ kind }) => kind === "switch").backM, front.atM - 150, 1e-6);
});

Deno.test("lights take turns by the clock, over midnight too, and give way along the rail", async () => {
  const world = await worldOf(along(`<light time="6:00" fade="2 h" shade="#fff"/>
    <light time="23:30" fade="1 h" shade="#222" daylight="0"/><light at="1000" shade="#888" daylight="0.4"/>`));
  const daylightAt = (hour, atM = 0) =>
    worldVariables(world, hour * 3600, "dry", { rail: 0, atM }).DAYLIGHT;
  assertClose([3, 7, 12, 24, 25].map((hour) => daylightAt(hour)), [0, 0.5, 1, 0.5, 0], 1e-9);
  assertClose([999, 1012.5, 1030].map((atM) => daylightAt(12, atM)), [1, 0.7, 0.4], 1e-9);
  deepStrictEqual(blendInForce([], 0, 0), []);
});

Deno.test("fog thickens evenly out of clear air, in its own colour", async () => {
  const { fogs } = await ambienceOf(
    '<fog at="100"/><fog at="200" start="50" end="150" hex="#f00"/>',
  );
  const shareAt = (atM, awayM) => fogAt(fogs, atM).atEye + fogAt(fogs, atM).perM * awayM;
  assertClose([50, 150, 900].map((atM) => shareAt(atM, 150)), [0, 0.5, 1], 1e-9);
  assertClose(shareAt(900, 50), 0, 1e-9);
  deepStrictEqual(fogAt(fogs, 110).colour, [1, 0, 0]);
});

Deno.test("a cover echoes for a listener in it, and not for one above it", async () => {
  const acoustics = new Acoustics(await worldOf(along('<cover from="300" to="600"/>')));
  const tubeAt = (point) => acoustics.roomOf({ listener: translation(point) }).tube;
  deepStrictEqual([[0, 2, -290], [0, 2, -310], [0, 30, -400]].map(tubeAt), [0, 1, 0]);
});

Deno.test("a notice sounds once each time it comes up, but not after a cut or the wrong way", async () => {
  const { ambiences } = await worldOf(along(`<notice from="200" to="300" direction="forward"
    when="SPEED > 5"><sound><voice wave="sine" pitch="440"/></sound></notice>`));
  const notices = new NoticeSounds(ambiences);
  const heard = ([atM, speed, direction = "forward", isCut = false]) =>
    notices.update({
      trains: [{ view: { front: { rail: 0, atM, direction } }, readCab: () => speed }],
    }, isCut).length;
  const moments = [[190, 9], [210, 9], [220, 9], [230, 0], [240, 9], [310, 9], [
    290,
    9,
    "backward",
  ]];
  deepStrictEqual([...moments, [250, 9, "forward", true]].map(heard), [0, 1, 0, 0, 1, 0, 0, 0]);
});

Deno.test("the viewpoint key goes to the nearest titled camera, and then round them", async () => {
  const world = await worldOf(`${level()}<camera name="a" title="A" rail="main" at="100"/>
    <camera name="unlisted" rail="main" at="480"/><camera name="b" title="B" rail="main" at="400"/>
    <camera name="c" title="C" rail="main" at="400" direction="backward"/>`);
  let eye = translation([0, 0, -500]);
  const titles = [1, 1, 1, -1].map((way) => {
    const { title, frame } = stepViewpoint(world, eye, way);
    eye = frame;
    return title;
  });
  deepStrictEqual(titles, ["B", "C", "A", "C"]);
});

Deno.test("a faulty ambience says what is wrong", async () => {
  await assertProblem(along('<fog start="90" end="90"/>'), "error", /end must be beyond/);
  await assertProblem(along('<backdrop top="-9"/>'), "error", /top must be above/);
  await assertProblem(
    along('<brightness at="6000" value="1"/>'),
    "error",
    /off the end of the rail/,
  );
  await assertProblem(along("<notice/>"), "warning", /no text, picture or sound/);
  await assertProblem(along("") + '<ambience rail="main"/>', "error", /this is a second/);
});
