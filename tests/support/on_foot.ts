import { transformPoint } from "../../geometry/mod.ts";
import { SimulationHost } from "../../ui/kit/worker/simulation_host.ts";
import { worldOf } from "./packs.ts";
import { train } from "./xml.ts";

export const FLOOR_M = 1.1;

/** Cars with doorways 5 m each side of their middles, and six seats between. */
export const SALOON_CARS = {
  top: 80,
  vehicle: 'payload="14 t"',
  inside: `<doors/><cab><eye y="2.4" z="-9"/></cab>
    <saloon floor="${FLOOR_M}" width="2.6"><doorway z="-5" step="10" count="2"/><seats x="1.05" z="-0.5" count="3"/><gangway/></saloon>`,
};

export function box([x, y, z], [atX, atY, atZ] = [0, 0, 0], more = "") {
  return `<box><size x="${x}" y="${y}" z="${z}"/><position x="${atX}" y="${atY}" z="${atZ}"/>${more}</box>`;
}

export const solid = (...parts) => `<entity><collider>${parts.join("")}</collider></entity>`;

export function dynamic(name, [x, y, z], shape, attributes = "") {
  return `<entity type="dynamic" name="${name}" ${attributes}><position x="${x}" y="${y}" z="${z}"/><collider>${shape}</collider></entity>`;
}

export function player([x, y, z], yawDeg = 0) {
  return `<player><position x="${x}" y="${y}" z="${z}"/><rotation yaw="${yawDeg}"/></player>`;
}

/**
 * A line that starts `eastM` from the origin and heads for −z. The train stands at A with its front at z = −100, and
 * a platform on its right; then it goes through a canted curve and over a hill to B, 2.6 km on.
 */
export function line({ eastM = 0, passengers = "", side = "right" } = {}) {
  const station = (name, atM) =>
    `<station name="${name}"><stop rail="main" at="${atM}" side="${side}" length="70"/>${passengers}</station>
    <entity rail="main" at="${atM - 35}"><collider>${
      box([5, FLOOR_M, 80], [side === "right" ? 3.95 : -3.95, FLOOR_M / 2, 0])
    }</collider></entity>`;
  return `<track><alignment name="main"><start x="${eastM}"/><straight length="700"/>
    <clothoid length="80"/><curve radius="600" length="400" turn="right" cant="100 mm"/><clothoid length="80"/>
    <straight length="1600"/><grade at="1400" permille="25" length="100"/><grade at="2000" permille="0" length="100"/></alignment></track>
    ${train(SALOON_CARS)}${station("A", 100)}${station("B", 2700)}
    <service name="1" consist="train" appear="8:00" depart="8:00:40"><call station="A"/><call station="B"/></service>`;
}

/** A player on foot, worked as the page works them. */
export async function setOut(
  files,
  { mayWait = false, setup = { service: "1", driver: "manual", leadS: 40 } } = {},
) {
  const host = new SimulationHost(await worldOf(files));
  return walkerOn(host, await host.start(setup, { at: "player", mayWait }));
}

export function walkerOn(host, first) {
  const it = {
    host,
    frame: first,
    walkNotices: [...first.walkNotices],
    get me() {
      return it.frame.vicinity?.pedestrian;
    },
    get train() {
      return it.frame.after.trains[0];
    },
    /** Where a dynamic entity is, in its car's frame or the world's. */
    thing: (index = 0) => it.frame.vicinity.things[index],
    async take(promise) {
      it.frame = await promise;
      it.walkNotices.push(...it.frame.walkNotices);
    },
    use: () => it.take(host.use()),
    /** In frames of 50 ms, until the time is up or `until` says so. `yawDeg` 90 faces −x. */
    async go(seconds, { yawDeg, until, ...intent } = {}) {
      for (let step = 0; step < seconds * 20 && !until?.(); step++) {
        const { yawRad = 0, turn } = it.me ?? {};
        await it.take(host.step(5, {
          intent: {
            forward: Number(yawDeg !== undefined),
            right: 0,
            runs: false,
            jumps: false,
            yawRad: yawDeg === undefined ? yawRad : (yawDeg * Math.PI) / 180,
            turn,
            ...intent,
          },
        }));
      }
    },
    get feetInWorld() {
      const { car, feet } = it.me;
      return car ? transformPoint(it.train.cars[car.order].body, feet) : feet;
    },
  };
  return it;
}
