import { deepStrictEqual, equal } from "node:assert/strict";
import { withConditions, withTrain } from "../../packs/mod.ts";
import { buildRailway } from "../../sim/mod.ts";
import { assertProblem, load, worldOf } from "../support/packs.ts";
import { LINE, NETWORK, standing, stock, working } from "../support/workings.ts";
import { station } from "../support/xml.ts";

const STABLE = 'stable="true"';
const T = standing("t", "main", 200);
const EVERY = (until) => `|<headway every="10 min" until="${until}"/>`;
const dividing = (attributes, more = "") =>
  working("1", `consist="long" ${more}`, "A", `B ${attributes}`, "C");
const REAR = working("2", '-depart="0:05"', "B", "D");
const COUPLERS = `<vehicle name="tight" use="car"><coupler type="tightlock"/></vehicle>
  <vehicle name="hook" use="car"><coupler type="screw"/></vehicle>
  <consist name="tight"><car use="tight"/></consist><consist name="hook"><car use="hook"/></consist>
  <consist name="both"><car use="tight"/><car use="hook"/></consist>`;
const TRAM =
  `<vehicle name="hung" use="car"><bogie offset="-7"/><articulation end="front"/></vehicle>
  <consist name="tram"><car use="car"/><car use="car"/><car use="hung"/></consist>`;

/** The one error of each is on the line that follows the `!`. */
const FAULTS = [
  [/No service is named "9"/, "!", working("1", 'join="9"', "A", "B")],
  [/No train is named "u"/, T, "!", working("1", 'train="u"', "A", "B")],
  [/No service is named "9"/, "!", dividing('detach="2" becomes="9"')],
  [/Two <train> elements/, T, "!", standing("t", "main", 600)],
  [/has no cars: expected a consist or a train/, "!", REAR],
  [/either a consist or a train/, T, "!", working("1", 'train="t" consist="train"', "A", "B")],
  [/needs becomes=/, "!", dividing('detach="2"')],
  [/needs detach=/, "!", dividing('becomes="2"'), REAR],
  [/has 5 cars here.*below 5, found 5/, "!", dividing('detach="5" becomes="2"'), REAR],
  [/has 5 cars here.*found 9/, "!", dividing('detach="9" becomes="2"'), REAR],
  [
    /cannot pass a call where it divides/,
    "!",
    dividing('detach="1" becomes="2" pass="true"'),
    REAR,
  ],
  [/cannot pass a call where it is stabled/, "!", working("1", STABLE, "A", 'B pass="true"')],
  [
    /"1" already becomes "2"/,
    working("1", 'next="2"', "A", "B"),
    "!",
    working("3", "", "A", 'B detach="1" becomes="2"', "C"),
    REAR,
  ],
  [
    /between its cars 2 and 3.*articulated/,
    TRAM,
    "!",
    working("1", 'consist="tram"', "A", 'B detach="1" becomes="2"', "C"),
    REAR,
  ],
  [
    /expected stable on that one's service/,
    "!",
    working("1", `join="2" ${STABLE}`, "A", "B"),
    working("2", "", "B", "C"),
  ],
  [
    /expected next on that one's service/,
    "!",
    working("1", 'join="2" next="2"', "A", "B"),
    working("2", "", "B", "C"),
  ],
  [/cannot join itself/, "!", working("1", 'join="1"', "A", "B")],
  [
    /ends at "B".*does not stop there/,
    "!",
    working("1", 'join="2"', "A", "B"),
    working("2", "", "A", 'B pass="true"', "C"),
  ],
  [
    /would wait for this one for ever/,
    working("1", 'join="2"', "A", "B"),
    "!",
    working("2", 'join="1"', "A", "B"),
  ],
  [
    /would wait for this one for ever/,
    working("1", 'next="2"', "A", "B", "D"),
    "!",
    working("2", 'join="1"', "D", "B"),
  ],
  [/follows from itself/, "!", working("1", "-", "A", 'B detach="1" becomes="1"', "C")],
  [
    /types "tightlock" and "screw"/,
    COUPLERS,
    "!",
    working("1", 'consist="hook" join="2"', "A", "B"),
    working("2", 'consist="tight"', "B", "C"),
  ],
  [
    /"t" is used by two services at once/,
    T,
    working("1", 'train="t"', "A", "B"),
    "!",
    working("2", 'train="t"', "A", "C"),
  ],
  [
    /used by two services at once/,
    T,
    working("1", `train="t" ${STABLE}`, "A", 'B arrive="0:05"'),
    "!",
    working("2", 'train="t" depart="0:04"', "B", "C"),
  ],
  [
    /two services at once: "1" cannot end before 0:01/,
    T,
    working("1", `train="t" ${STABLE}`, "A", "C"),
    "!",
    working("2", 'train="t" depart="0:00:40"', "A", "B"),
  ],
  [
    /takes it out of the world: expected stable/,
    T,
    working("1", 'train="t"', "A", "B"),
    "!",
    working("2", 'train="t" depart="1:00"', "B", "C"),
  ],
  [
    /its train is not "t"/,
    T,
    working("1", 'next="2"', "B", "D"),
    "!",
    working("2", 'train="t"', "D", "C"),
  ],
  [
    /No run of "2" is left for the cars of "1-0020"/,
    "!",
    working("1", EVERY("0:20"), "A", 'B detach="1" becomes="2"', "C"),
    working("2", `-depart="0:05" ${EVERY("0:15")}`, "B", "D"),
  ],
  [/"u" and "t" are placed on the same track/, T, "!", standing("u", "main", 150)],
  [/same track/, T, "!", standing("u", "main", 190, 'direction="backward"')],
  [/off the end of the rail/, "!", standing("t", "main", 2100)],
  [/60 m long, and there is not that much track/, "!", standing("t", "main", 30)],
  [/through a buffer stop/, '<buffer rail="main" at="170"/>', "!", T],
  [
    /No track leads from where the train of "1" stands/,
    '<buffer rail="main" at="1700"/>',
    standing("t", "main", 1900),
    "!",
    working("1", 'train="t"', "A", "B"),
  ],
];

async function assertFault(line, [pattern, ...parts]) {
  const text = line + stock() + parts.join("");
  const found = await assertProblem(text.replace("!", ""), "error", pattern);
  equal(found.line, text.slice(0, text.indexOf("!")).split("\n").length + 2, String(pattern));
}

Deno.test("what is wrong with a train's day is one error, at its line", async () => {
  for (const fault of FAULTS) await assertFault(LINE, fault);
});

Deno.test("a standing train may share its name only with a service that takes it", async () => {
  const said = async (...parts) =>
    (await load(LINE + stock() + parts.join(""))).diagnostics.map(({ severity }) => severity);
  deepStrictEqual(await said(standing("1", "main", 1700), working("1", "", "A", "B")), ["warning"]);
  deepStrictEqual(await said(standing("1", "main", 200), working("1", 'train="1"', "A", "B")), []);
});

Deno.test("trains may stand buffer to buffer, or side by side, but not foul of each other", async () => {
  const beside = standing("t", "main", 1400) + standing("u", "siding", 200);
  await worldOf(NETWORK + stock() + beside + standing("v", "main", 1340));
  await assertFault(NETWORK, [
    /"u" stands foul of "t"/,
    standing("t", "main", 1270),
    "!",
    standing("u", "siding", 70),
  ]);
});

Deno.test("couplers and joints are judged at the ends that really meet and part", async () => {
  const errorsOf = async (...parts) =>
    (await load(NETWORK + stock() + COUPLERS + TRAM + parts.join(""))).diagnostics.length;
  const joined = working("2", 'consist="both"', "B", "D");
  const joining = (from) => working("1", 'consist="tight" join="2"', from, "B");
  deepStrictEqual([await errorsOf(joining("C"), joined), await errorsOf(joining("A"), joined)], [
    0,
    1,
  ]);

  // It comes back by another station, so only the track tells that it has changed ends.
  const turned = (cars) =>
    errorsOf(
      working("0", 'consist="tram" next="1"', "B", "C"),
      working("1", '-depart="0:05"', "C", `D detach="${cars}" becomes="2"`, "A"),
      working("2", '-depart="0:09"', "D", "B"),
    );
  deepStrictEqual([await turned(1), await turned(2)], [0, 1]);
});

Deno.test("a service that no track leads up to the other cannot join it", () =>
  assertFault(LINE, [
    /No track leads this service to where "2" stands at "X"/,
    '<track><path name="far"><point x="50"/><point x="50" z="-900"/></path></track>',
    station("X", ["main", 600], ["far", 300]) + station("Y", ["far", 800]),
    "!",
    working("1", 'join="2"', "A", "X"),
    working("2", "", "X", "Y"),
  ]));

Deno.test("repeated services join, divide and take a train run by run", async () => {
  const { services } = await worldOf(
    LINE + stock() + T +
      working("J", `join="K" depart="0:02" ${EVERY("0:12")}`, "A", "B") +
      working("K", EVERY("0:10"), "A", "B", 'D detach="2" becomes="L"', "C") +
      working("L", `-depart="0:08" ${EVERY("0:18")}`, "D", "C") +
      working("R", `train="t" depart="1:00" ${STABLE} ${EVERY("1:10")}`, "A", "B"),
  );
  deepStrictEqual(
    services.map(({ name, join, next, train, calls, consist }) =>
      [name, consist.cars.length, join ?? next ?? calls[2]?.detach.becomes, train].filter(Boolean)
        .join(" ")
    ),
    [
      "J-0002 3 K-0000",
      "J-0012 3 K-0010",
      "K-0000 3 L-0008",
      "K-0010 3 L-0018",
      "L-0008 2",
      "L-0018 2",
      "R-0100 3 R-0110 t",
      "R-0110 3",
    ],
  );
});

Deno.test("as many runs of each service pair in order, however far apart their times are", async () => {
  const { services } = await worldOf(
    LINE + stock() + working("K", EVERY("0:10"), "A", 'B detach="1" becomes="L"', "C") +
      working("L", `-depart="0:25" ${EVERY("0:35")}`, "B", "D"),
  );
  deepStrictEqual(services.slice(0, 2).map(({ calls }) => calls[1].detach.becomes), [
    "L-0025",
    "L-0035",
  ]);
});

Deno.test("other cars, or another load, go on the standing train that a later service takes", async () => {
  const world = await worldOf(
    LINE + stock() + T + standing("u", "main", 1900).replace('"train"', '"long"') +
      working("1", `train="t" ${STABLE}`, "A", "B") +
      working("2", 'train="t" depart="1:00"', "B", "D"),
  );
  const carsOf = (changed) =>
    buildRailway(changed).railway.stock.map(({ consist }) => consist.cars);
  deepStrictEqual(
    carsOf(withTrain(world, "2", world.trains[1].consist)).map(({ length }) => length),
    [5, 5, 5, 5],
  );
  deepStrictEqual(
    carsOf(withConditions(world, { load: 0.5 }, "2")).map(([{ load }]) => load),
    [0.5, 0.5, 0.5, undefined],
  );
});
