/** Runs in the page: the game's own simulation and sound, rendered on an `OfflineAudioContext`. */
import {
  Mixer,
  Music,
  MusicPlayer,
  PublicAddress,
  Recordings,
  SAMPLE_RATE_HZ as RATE_HZ,
  Soundscape,
  variablesOf,
} from "../../audio/mod.ts";
import { multiply, translation } from "../../geometry/mod.ts";
import { english } from "../../packs/messages/mod.ts";
import { ConsistBook, withConditions } from "../../packs/mod.ts";
import { blendTrains, driverEye } from "../../render/inputs/shown_train.ts";
import { buildLayout, Places, ticksIn } from "../../sim/mod.ts";
import { readVariables } from "../../ui/kit/cab/read_variables.ts";
import { assetAddress } from "../../packs/protocol/asset_address.ts";
import { DEFAULT_SETTINGS } from "../../ui/kit/settings/settings.ts";
import { audioFrameOf } from "../../ui/kit/sound/audio_frame_of.ts";
import { loadWorld } from "../../ui/kit/start/arrange_drive.ts";
import { usualService } from "../../ui/kit/start/usual_service.ts";
import { SimulationHost } from "../../ui/kit/worker/simulation_host.ts";

const STEP_S = 0.05;
const PLAYER = { settings: () => DEFAULT_SETTINGS, notice: () => undefined, keyFor: () => "" };

/** `actions` are `[seconds, function]`. */
async function render(context, actions) {
  let scriptMs = 0;
  const failure = Promise.withResolvers();
  for (const [atS, action] of actions) {
    context.suspend(atS).then(async () => {
      const startMs = performance.now();
      await action();
      scriptMs += performance.now() - startMs;
      await context.resume();
    }).catch(failure.reject);
  }
  const startMs = performance.now();
  const buffer = await Promise.race([context.startRendering(), failure.promise]);
  const renderMs = performance.now() - startMs;
  const channels = [0, 1].map((side) =>
    new Uint8Array(buffer.getChannelData(side).buffer).toBase64()
  );
  return { channels, renderMs, scriptMs };
}

function steps(seconds, stepS) {
  return Array.from({ length: Math.ceil(seconds / stepS - 1e-9) }, (_, step) => step * stepS);
}

/** `camera` is `cab`, `seat`, `headOut` or a point; `commands` are `[seconds, command]`. */
async function ride(options) {
  const { pack, seconds, skipS = 0, camera = "cab", driver = "auto", commands = [], weather } =
    options;
  const world = withConditions((await loadWorld({ pack })).world, { weather });
  const consists = new ConsistBook(world);
  const host = new SimulationHost(world);
  await host.start({ service: usualService(world.services).name, driver, ...options.start });
  const places = new Places({ ...buildLayout(world), world });
  const moments = [];
  const waiting = [...commands];
  for (const atS of steps(skipS + seconds, STEP_S)) {
    while (waiting[0]?.[0] <= atS) await host.command(waiting.shift()[1]);
    const frame = await host.step(atS > 0 ? ticksIn(STEP_S) : 0);
    if (atS < skipS - 1e-6) continue;
    const trains = blendTrains({ ...frame, blend: 1 }, consists);
    const followed = trains.find(({ service }) => service === frame.after.cab.service);
    const { heading, body, vehicle } = followed.cars[0];
    const { variables } = readVariables(frame, PLAYER, world, []);
    const frameData = {
      trains,
      followed,
      variables,
      readerAt: places.at({ ...frame, ...frame.after }, (name) => variables[name] ?? 0),
      camera: Array.isArray(camera)
        ? translation(camera)
        : camera === "seat"
        ? multiply(body, translation(vehicle.seat.eye))
        : multiply(heading, translation(driverEye(vehicle))),
    };
    moments.push({ atS: atS - skipS, frameData, after: frame.after });
  }

  const context = new OfflineAudioContext(2, seconds * RATE_HZ, RATE_HZ);
  const warnings = [];
  const captions = [];
  const spoken = [];
  const voices = [];
  const rooms = [];
  const access = {
    addressOf: (file) => assetAddress(pack, file),
    warn: (message) => warnings.push(english(message)),
  };
  const mixer = new Mixer(context, {
    master: 1,
    train: 1,
    world: 1,
    voice: 1,
    music: 0,
    ...options.volumes,
  });
  const soundscape = new Soundscape(world, mixer, access);
  const music = new MusicPlayer(mixer.music, new Recordings(context, access));
  const scenes = options.volumes?.music ? world.score.ride : [];
  const names = [...variablesOf(scenes)];
  await soundscape.ready;
  for (const scene of scenes) {
    music.add(scene);
    await music.play(scene.name);
  }
  const address = new PublicAddress(world, {
    caption: (text) => text && captions.push([context.currentTime, text]),
    play: (sounds) => soundscape.announce(sounds),
    lengthOf: (file) => soundscape.recordings.get(file)?.duration,
    speak: (text) => spoken.push(text),
    translate: () => undefined,
  });
  const rendered = await render(
    context,
    moments.map(({ atS, frameData, after }) => [Math.max(0, atS), () => {
      const { timeS, cab } = after;
      const { view: train, cars: [{ vehicle }] } = frameData.followed;
      address.update({
        timeS,
        cab,
        train,
        vehicle,
        read: (name) => frameData.variables[name] ?? 0,
      });
      music.setAll(Object.fromEntries(names.map((name) => [name, frameData.variables[name]])));
      const audioFrame = audioFrameOf(frameData, Array.isArray(camera) ? "free" : camera, after);
      soundscape.update({ ...audioFrame, guidesStop: options.guidesStop });
      const { sounding, wanted, room } = soundscape.stats;
      voices.push([sounding, wanted]);
      rooms.push(room);
    }]),
  );
  const speedsKmh = moments.map(({ frameData }) => frameData.variables.SPEED);
  const fronts = moments.map(({ frameData }) => frameData.followed.view.position);
  return {
    ...rendered,
    warnings,
    captions,
    spoken,
    voices,
    rooms,
    speedsKmh,
    fronts,
    log: music.log,
  };
}

/** The music library on its own. `calls` are `[seconds, method, …arguments]`. */
async function perform({ address, seconds, calls, updateS = 0.25 }) {
  const context = new OfflineAudioContext(2, seconds * RATE_HZ, RATE_HZ);
  const warnings = [];
  const music = new Music({ output: context.destination, warn: (text) => warnings.push(text) });
  await music.load(address);
  const call = async (atS) => {
    for (const [, method, ...values] of calls.filter(([dueS]) => dueS === atS)) {
      await music[method](...values);
    }
  };
  await call(0);
  const timesS = new Set([...steps(seconds, updateS), ...calls.map(([atS]) => atS)]);
  const rendered = await render(
    context,
    [...timesS].filter((atS) => atS > 0).map((
      atS,
    ) => [atS, () => call(atS).then(() => music.update())]),
  );
  return { ...rendered, warnings, log: music.log };
}

/** Each file's two channels, as a browser that cannot read Ogg would have them. */
async function decodeWithoutOgg(files) {
  const context = new OfflineAudioContext(2, 1, RATE_HZ);
  const decodeAudioData = context.decodeAudioData.bind(context);
  context.decodeAudioData = (bytes) =>
    new TextDecoder().decode(bytes.slice(0, 4)) === "OggS"
      ? Promise.reject()
      : decodeAudioData(bytes);
  const warnings = [];
  const recordings = new Recordings(context, {
    addressOf: (file) => `own/${file}`,
    warn: (message) => warnings.push(english(message)),
  });
  await recordings.loadAll(files);
  const buffers = files.flatMap((file) => recordings.get(file) ?? []);
  return {
    warnings,
    sounds: buffers.map((buffer) => [0, 1].map((side) => [...buffer.getChannelData(side)])),
  };
}

Object.assign(globalThis, { offline: { ride, perform, decodeWithoutOgg } });
