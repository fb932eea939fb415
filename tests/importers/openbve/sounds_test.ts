import { deepStrictEqual, equal, ok, throws } from "node:assert/strict";
import * as fc from "fast-check";
import { FactorEvaluator } from "../../../audio/world/factor_evaluator.ts";
import { convertSound } from "../../../importers/openbve/media/sounds/convert_sound.ts";
import { FileError } from "../../../packs/mod.ts";
import { assertClose } from "../../support/close.ts";
import { trainDat, trainOf, wavFile } from "../../support/openbve_train.ts";

const samplesOf = (file) => [...new Int16Array(convertSound(file).bytes.buffer, 44)];

/** A format, its bytes, and the samples that libsndfile makes of them. */
const CODINGS = {
  "8-bit PCM": [[1, 1, 8000, 1, 8], [0, 128, 192], [-32768, 0, 16384]],
  "24-bit stereo": [[1, 2, 8000, 6, 24], [9, 0, 0x40, 9, 0, 0x20], [12288]],
  "µ-law": [[7, 1, 8000, 1, 8], [37, 65, 182, 160, 145], [-6652, -1820, 3132, 7932, 15484]],
  "A-law": [[6, 1, 8000, 1, 8], [12, 105, 157, 139, 187], [-6528, -1824, 3136, 7808, 15616]],
  "IMA ADPCM": [
    [0x11, 1, 8000, 256, 4],
    [253, 57, 66, 0, 2, 160, 218, 188],
    [14845, 17361, 17818, 18233, 16343, 14626, 11191, 7074, 3200],
  ],
  "Microsoft ADPCM": [
    [2, 1, 8000, 256, 4],
    [1, 64, 0, 157, 253, 107, 236, 15, 137, 237, 204],
    [-5013, -611, 3791, 8136, 12073, 14939, 17073, 18223, 18197, 16763],
  ],
};

Deno.test("each coding of WAV becomes the samples that another decoder gives", () => {
  for (const [name, [format, data, samples]] of Object.entries(CODINGS)) {
    assertClose(samplesOf(wavFile(data, format)), samples, 4, name);
  }
});

Deno.test("a WAV plays whatever its header says of its length, and an MP3 is taken out of one", () => {
  for (const size of [0, 0xffffffff]) {
    const file = wavFile([0, 128, 192]);
    for (const at of [4, 40]) new DataView(file.buffer).setUint32(at, size, true);
    deepStrictEqual(samplesOf(file), [-32768, 0, 16384]);
  }
  const unpadded = wavFile([0, 128, 192]);
  unpadded[16] = 17;
  equal(samplesOf(unpadded).length, 3);
  const { bytes, extension } = convertSound(wavFile([0, 0xff, 0xfb, 0x90], [0x55, 1, 44100, 1, 0]));
  deepStrictEqual([[...bytes], extension], [[0xff, 0xfb, 0x90], "mp3"]);
  throws(() => convertSound(wavFile([1], [0x31, 1, 8000, 65, 0])), /coding 49/);
});

Deno.test("a WAV with bytes changed at random is read or refused", () => {
  const changes = fc.array(fc.tuple(fc.nat(60), fc.nat(255)), { maxLength: 6 });
  const coding = fc.constantFrom(...Object.values(CODINGS));
  fc.assert(
    fc.property(coding, changes, fc.nat(20), ([format, data], changed, cut) => {
      const file = wavFile([...data, ...data], format);
      for (const [at, byte] of changed) file[at] = byte;
      try {
        ok((convertSound(file.subarray(0, file.length - cut))?.bytes.length ?? 0) < 10_000);
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
      }
    }),
    { seed: 22, numRuns: 1000 },
  );
});

const seconds = (lengthS) => wavFile(new Uint8Array(8000 * lengthS));
const recordings = (...names) => Object.fromEntries(names.map((name) => [name, seconds(0.01)]));

/** The loops that sound, as `{ name: [volume, pitch] }`. A whole volume is 1. */
function loopsOf({ sounds }, variables) {
  const evaluator = new FactorEvaluator();
  evaluator.read = (name) => variables[name] ?? 0;
  const heard = sounds.filter(({ fire }) => !fire).flatMap(({ volume, voices }) =>
    voices.map((voice) => [/(\w+)\.wav/.exec(voice.source.file)[1], [
      evaluator.product([...volume.slice(0, -1), ...voice.volume]),
      evaluator.product(voice.pitch),
    ]])
  );
  return Object.fromEntries(heard.filter(([, [volume]]) => volume > 0));
}

Deno.test("motors sound as their tables say, by a fifth of a km/h, under power and in braking", async () => {
  const rows = Array.from({ length: 300 }, (_, row) => row < 100 ? `0,${50 + row},128` : "1,80,8");
  const { vehicles: [motor, trailer] } = await trainOf({
    "train.dat": trainDat({ MOTOR_P1: rows.join(" "), MOTOR_B2: "-1,100,128 2,120,128" }),
    ...recordings("motor0.wav", "Motor1.WAV", "motor2.wav"),
  });
  const only = (name, variables) => {
    const loops = loopsOf(motor, variables);
    deepStrictEqual(Object.keys(loops), [name]);
    return loops[name];
  };
  assertClose(only("motor0", { SPEED: 10, CAR_CURRENT: 400 }), [1, 1], 0.01);
  assertClose(only("motor0", { SPEED: 16, CAR_CURRENT: 25 }), [0.5, 1.3], 0.01);
  assertClose(only("motor1", { SPEED: 90, CAR_CURRENT: 400 }), [0.5, 0.8], 0.01);
  assertClose(only("motor2", { SPEED: 30, CAR_CURRENT: -400 }), [1, 1.2], 0.01);
  deepStrictEqual([loopsOf(motor, { SPEED: 30 }), trailer.sounds], [{}, []]);
});

Deno.test("the track chooses the run sound, and the first serves for one that the train lacks", async () => {
  const { vehicles: [car], report, pack } = await trainOf({
    "sound.cfg":
      "Version 1.0\n[Run]\n0 = Wav\\open.wav\n02 = wav/TUNNEL.wav ; new\n3 = absent.wav\n4 =",
    ...recordings("Wav/open.wav", "Wav/tunnel.wav", "loop.wav"),
  });
  deepStrictEqual(loopsOf(car, { SPEED: 45, RUN_SOUND: 2 }), { tunnel: [1, 0.5] });
  deepStrictEqual(loopsOf(car, { SPEED: 90, RUN_SOUND: 7 }), { open: [1, 1] });
  deepStrictEqual([report.missingFiles.size, "train/sounds/loop.wav" in pack], [1, false]);
});

Deno.test("a sound.xml gives horns and doors, and the doors take as long as their recordings", async () => {
  const file = (name) => `<FileName>${name}.wav</FileName>`;
  const { vehicles: [car], consist } = await trainOf({
    "sound.xml": `<openBVE><CarSounds><Run><Sound><Index>0</Index>${file("run")}</Sound></Run>
      <Horn><Secondary><Loop>${file("low")}</Loop><End>${file("low")}</End></Secondary></Horn>
      <Doors><OpenLeft>${file("open")}</OpenLeft><CloseLeft>${file("shut")}</CloseLeft></Doors>
      </CarSounds></openBVE>`,
    ...recordings("run.wav", "low.wav"),
    "open.wav": seconds(3),
    "shut.wav": seconds(5),
  });
  deepStrictEqual([car.doors.travelS, car.doors.warningS], [3, 2]);
  ok(consist.desk.some(({ name }) => name === "second-horn"));
  deepStrictEqual(car.cab.sounds.flatMap(({ fire }) => fire ?? []), ["!SECOND_HORN"]);
});

Deno.test("a train with no recordings has a shipped train's sounds", async () => {
  const { facts, vehicles } = await trainOf({});
  deepStrictEqual(facts.requires, ["metro-stock"]);
  ok(vehicles.every(({ sounds }) => sounds.length > 0));
});
