/** The busy railway of `traffic.ts` in SUMO's rail model, at its usual step for trains. It needs `sumo` and bash. */
import { join } from "node:path";
import { PRODUCT_FOLDER } from "../../host/product.ts";
import { onPath } from "../support/programs.ts";
import { folderOf, mapOf } from "../support/packs.ts";
import { median, report, run } from "./measure.ts";
import { busyRailway, range } from "./traffic.ts";

const TRAINS = 200;
const LINES = 10;
const BLOCKS = 112;
const RUN_S = 600;

function sumoFiles() {
  const onEachLine = (count, write) =>
    range(LINES, (line) => range(count, (index) => write(line, index))).flat().join("\n");
  const edge = (line, block) => `${line}-${block}`;
  const joints = onEachLine(
    BLOCKS + 1,
    (line, joint) =>
      `<node id="${edge(line, joint)}" type="rail_signal" x="${line * 50}" y="${joint * 500}"/>`,
  );
  const blocks = onEachLine(
    BLOCKS,
    (line, block) =>
      `<edge id="${edge(line, block)}" from="${edge(line, block)}" to="${
        edge(line, block + 1)
      }" allow="rail" speed="22.22"/>`,
  );
  const trains = onEachLine(TRAINS / LINES, (line, train) => {
    const edges = range(31, (block) => edge(line, 4 * train + block));
    const stops = range(
      15,
      (call) => `<stop edge="${edges[2 * call + 2]}" endPos="300" duration="20"/>`,
    );
    return `<trip id="${line}/${train}" type="five-car" depart="0" departPos="300" from="${
      edges[0]
    }" to="${edges.at(-1)}">${stops.join("")}</trip>`;
  });
  const type =
    '<vType id="five-car" vClass="rail" carFollowModel="Rail" trainType="RB425" length="100" maxSpeed="22.22" speedDev="0"/>';
  return {
    "nodes.sumo": `<nodes>${joints}</nodes>`,
    "edges.sumo": `<edges>${blocks}</edges>`,
    "trains.sumo": `<routes>${type}${trains}</routes>`,
  };
}

/** The median processor time of a whole process, and what it printed. */
async function processorS(...command) {
  const runs = [];
  for (let count = 0; count < 3; count++) {
    runs.push(
      await run("bash", "-c", 'TIMEFORMAT="%U %S"; { time "$@"; } 2>&1', "bash", ...command),
    );
  }
  const timesS = runs.map((said) =>
    said.trim().split("\n").at(-1).split(" ").reduce((sum, part) => sum + Number(part), 0)
  );
  return { timeS: median(timesS), said: runs[0] };
}

export async function benchSumo() {
  if (!onPath("sumo")) {
    return report("Against SUMO", "not measured: it is not installed", "10 times");
  }
  using folder = folderOf({ "map.xml": mapOf(busyRailway(TRAINS)), ...sumoFiles() });
  const [nodes, edges, trains, network] = ["nodes", "edges", "trains", "network"].map((name) =>
    join(folder.path, `${name}.sumo`)
  );
  const unchecked = ["--xml-validation", "never"];
  await run(
    "netconvert",
    ...unchecked,
    "--no-internal-links",
    "--node-files",
    nodes,
    "--edge-files",
    edges,
    "--output-file",
    network,
  );
  const runTheirs = () =>
    processorS(
      "sumo",
      ...unchecked,
      "--xml-validation.net",
      "never",
      "--xml-validation.routes",
      "never",
      "--net-file",
      network,
      "--route-files",
      trains,
      "--step-length",
      "0.1",
      "--end",
      `${RUN_S}`,
      "--time-to-teleport",
      "-1",
      "--no-step-log",
      "--duration-log.statistics",
    );
  const runOurs = () =>
    processorS(
      Deno.execPath(),
      "run",
      "-A",
      join(PRODUCT_FOLDER, "main.ts"),
      "run",
      folder.path,
      "--until",
      `${RUN_S}`,
    );
  const theirsS = [];
  const oursS = [];
  for (let run = 0; run < 5; run++) {
    const theirs = await runTheirs();
    if (!theirs.said.includes(`Running: ${TRAINS}`)) {
      throw new Error(`SUMO did not run every train: ${theirs.said}`);
    }
    theirsS.push(theirs.timeS);
    oursS.push((await runOurs()).timeS);
  }
  report(
    `${TRAINS} trains (${median(oursS).toFixed(2)} s of processor time), against SUMO`,
    `${(median(theirsS) / median(oursS)).toFixed(1)} times`,
    "10",
  );
}
