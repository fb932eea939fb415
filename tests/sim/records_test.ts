import { deepStrictEqual, equal, match, ok, throws } from "node:assert/strict";
import {
  hashState,
  Playback,
  readRecord,
  Recorder,
  restoreKeyframe,
  saveOf,
  startPlay,
  takeSnapshot,
  writeRecord,
} from "../../sim/mod.ts";
import { findPack } from "../../host/store/library.ts";
import { loadWorld } from "../../host/store/load_world.ts";
import { hashText } from "../../sim/hash_state.ts";
import { STATE_VERSION } from "../../sim/records/keyframe.ts";
import { assertClose } from "../support/close.ts";
import { runFor } from "../support/drive.ts";
import { railwayOf } from "../support/packs.ts";
import { shuttles } from "../support/xml.ts";

const PROVENANCE = { drive: { pack: "test" }, versions: {} };
const railway = await railwayOf(shuttles());

/** 70 s of driving by hand, with other trains about. */
function recorded() {
  const recorder = new Recorder(startPlay(railway, { service: "up-0806", driver: "manual" }));
  for (const [value, seconds] of [[1, 12], [0, 23], [-0.2, 10], [0, 25]]) {
    recorder.command({ control: "master", value });
    const untilTick = recorder.simulation.state.tick + seconds * 100;
    while (recorder.simulation.state.tick < untilTick) recorder.advance(untilTick);
  }
  return recorder;
}

const own = (simulation) =>
  takeSnapshot(simulation).trains.find(({ service }) => service === "up-0806");
const resume = (onto, text) => {
  const { setup, fingerprint, keyframe, gone } = readRecord(text);
  return restoreKeyframe(onto, setup, fingerprint, keyframe, gone);
};
const { simulation: original } = recorded();
const SAVE = writeRecord(saveOf(original, PROVENANCE));

Deno.test("a save goes on to the same bits, even after the pack's looks have changed", async () => {
  const [unbroken, resumed] = [
    recorded().simulation,
    resume(await railwayOf(`<entity/>${shuttles()}`), SAVE),
  ];
  for (const simulation of [unbroken, resumed.simulation]) runFor(simulation, 200);
  deepStrictEqual([hashState(resumed.simulation.state), resumed.notices], [
    hashState(unbroken.state),
    [],
  ]);
});

Deno.test("a save survives a new rail, signal and service, with its trains where they were", async () => {
  const edits =
    '<track><path name="new"><point x="90"/><point x="90" z="-500"/></path></track><signal rail="west" at="1234"/>' +
    '<service name="extra" consist="train" depart="12:00"><call station="A"/><call station="M"/></service>';
  const { simulation, notices } = resume(await railwayOf(edits + shuttles()), SAVE);
  const places = (scene) =>
    takeSnapshot(scene).trains
      .map((view, index) => ({ ...view, speedMps: scene.state.running[index].train.speedMps }))
      .sort((a, b) => a.service.localeCompare(b.service))
      .flatMap(({ distanceM, speedMps }) => [distanceM, speedMps]);
  assertClose(places(simulation), places(original), 0.2);
  assertClose(own(simulation).position, own(original).position, 1e-6);
  equal(notices.length, 1);
  simulation.state.running.forEach((journey) => journey.driver = "auto");
  ok(runFor(simulation, 200).cab.finished);
  deepStrictEqual(simulation.events, []);
});

Deno.test("a train whose rail has been renamed is put back at its last station", async () => {
  const { simulation, notices } = resume(
    await railwayOf(shuttles().replaceAll('"west"', '"up"')),
    SAVE,
  );
  match(notices.join(), /"up-0806" was put at "A"/);
  deepStrictEqual([own(simulation).front.atM, own(simulation).speedMps], [100, 0]);
});

Deno.test("a file that is torn, altered, later or no longer fits is named as such", async () => {
  throws(() => readRecord(SAVE.slice(0, 500)), /torn/);
  throws(() => readRecord(SAVE.replace('"tick":', '"tick":1')), /damaged/);
  throws(() => readRecord(SAVE.replace('"version":1', '"version":2')), /later Thirdrail/);
  throws(() => readRecord("[1]"), /not a Thirdrail save/);
  const without = await railwayOf(shuttles().replaceAll('"up"', '"north"'));
  throws(() => resume(without, SAVE), /no longer fits its pack: there is no service "up-0806"/);
});

Deno.test("a replay ends as its run did, and seeks to the same bits forwards and back", () => {
  const playback = new Playback(railway, readRecord(writeRecord(recorded().replay(PROVENANCE))));
  const hashes = [];
  for (const afterS of [20, 65, 20, 65]) {
    playback.seek(playback.fromS + afterS);
    hashes.push(hashState(playback.simulation.state));
  }
  while (playback.advance(Infinity));
  deepStrictEqual(hashes.slice(2), hashes.slice(0, 2));
  deepStrictEqual([hashState(playback.simulation.state), [...playback.notices]], [
    hashState(original.state),
    [],
  ]);
});

Deno.test("when the physics has changed, a replay goes on from its keyframes and says so", async () => {
  const playback = new Playback(
    await railwayOf(shuttles().replace("30 kN", "25 kN")),
    recorded().replay(PROVENANCE),
  );
  while (playback.advance(Infinity));
  match([...playback.notices].join(), /physics has changed/);
  assertClose(own(playback.simulation).position, own(original).position, 1e-6);
});

Deno.test("a rewind forgets what came after its mark, in the replay too", () => {
  const recorder = recorded();
  const mark = recorder.mark();
  recorder.command({ control: "emergency", value: 1 });
  for (let tick = 0; tick < 4000; tick++) recorder.advance(Infinity);
  recorder.rewind(mark);
  deepStrictEqual(recorder.replay(PROVENANCE), recorded().replay(PROVENANCE));
});

Deno.test("the first version of a save still opens, and its train finishes", () => {
  const { simulation } = resume(
    railway,
    Deno.readTextFileSync(new URL("save_v1.txt", import.meta.url)),
  );
  assertClose([own(simulation).distanceM, own(simulation).speedMps], [708, 10], 0.01);
  simulation.state.running.forEach((journey) => journey.driver = "auto");
  ok(runFor(simulation, 200).cab.finished);
});

Deno.test("the state has the shape that STATE_VERSION stands for: if not, raise that, and then mend this", () => {
  const keys = new Set();
  JSON.stringify(
    readRecord(SAVE).keyframe.exact,
    (key, value) => (isNaN(key) && keys.add(key), value),
  );
  deepStrictEqual([STATE_VERSION, hashText([...keys].sort().join())], [1, "671a48e4d67c7510"]);
});

Deno.test("an hour on a busy line makes a replay of a few megabytes, which plays to the same end", async () => {
  const { railway } = await loadWorld(await findPack("lantern-line"));
  const recorder = new Recorder(startPlay(railway, { service: "N-0800", driver: "auto" }));
  const endTick = recorder.simulation.state.tick + 360_000;
  while (recorder.simulation.state.tick < endTick) recorder.advance(endTick);
  const text = writeRecord(recorder.replay(PROVENANCE));
  ok(text.length < 4e6, `It has ${text.length} characters`);
  const playback = new Playback(railway, readRecord(text));
  playback.seek(playback.toS - 1);
  while (playback.advance(Infinity));
  deepStrictEqual([...playback.notices], []);
  equal(hashState(playback.simulation.state), hashState(recorder.simulation.state));
});
