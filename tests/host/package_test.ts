import { deepStrictEqual, equal, match, ok } from "node:assert";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { PRODUCT_FOLDER, VERSION } from "../../host/product.ts";
import { cli } from "../support/cli.ts";
import { filesOf, riverFeed } from "../support/city.ts";
import { sevenZipOf } from "../support/archives.ts";
import { FERRY_DOWNLOAD } from "../support/openbve_download.ts";
import { scratchWith } from "../importers/imported.ts";

async function run(command, args, options) {
  const { code, stdout, stderr } = await new Deno.Command(command, { args, ...options }).output();
  const [out, err] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  equal(code, 0, `${command} ${args.join(" ")}: ${err}`);
  return out;
}

/** The working tree as a repository of its own. */
async function copyCheckout(folder) {
  const listed = await run("git", ["ls-files", "-z", "-co", "--exclude-standard"], {
    cwd: PRODUCT_FOLDER,
  });
  for (const file of listed.split("\0").filter(Boolean)) {
    await Deno.mkdir(dirname(join(folder, file)), { recursive: true });
    await Deno.copyFile(join(PRODUCT_FOLDER, file), join(folder, file)).catch((error) => {
      if (!(error instanceof Deno.errors.NotFound)) throw error;
    });
  }
  const author = [
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.org",
    "-c",
    "commit.gpgsign=false",
  ];
  for (const args of [["init", "-q"], ["add", "-A"], [...author, "commit", "-qm", "Copy"]]) {
    await run("git", args, { cwd: folder });
  }
}

function listing(folder) {
  return Array.from(Deno.readDirSync(folder)).flatMap(({ name, isDirectory }) => {
    const path = join(folder, name);
    return isDirectory ? listing(path) : `${path} ${Deno.lstatSync(path).mtime.getTime()}`;
  });
}

async function tryInstalled(root, source) {
  const [project, work, bare] = ["project", "work", "bin"].map((part) =>
    join(root, `Jiří ${part}`)
  );
  for (const folder of [project, work, bare]) await Deno.mkdir(folder);
  await Deno.writeTextFile(join(project, "package.json"), "{}");
  await run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", source], {
    cwd: project,
  });
  const before = listing(project);
  ok(!before.some((line) => /thirdrail.(dist|host|bin).*\.ts /.test(line.slice(project.length))));

  // Nothing but Node is on the path, and the working folder has a configuration of another project's.
  await Deno.symlink((await run("node", ["-p", "process.execPath"])).trim(), join(bare, "node"));
  await Deno.writeTextFile(join(work, "deno.json"), "not JSON");
  const command = join(project, "node_modules", ".bin", "thirdrail");
  const options = { cwd: work, clearEnv: true, env: { PATH: bare, HOME: work } };
  const thirdrail = (...args) => run(command, args, options);
  equal((await thirdrail("--version")).trim(), VERSION);
  const scripted = ["run", "lantern-line", "--scenario", "signal-failure", "--json"];
  deepStrictEqual(JSON.parse(await thirdrail(...scripted)), (await cli(...scripted)).json());
  await thirdrail("pack", "new", "mine");
  await thirdrail("export", "mine", "-o", "site");
  await using feed = await scratchWith(filesOf(riverFeed()));
  match(await thirdrail("import", "gtfs", feed.path, "--route", "R", "-o", "city"), /5 stations/);
  await Deno.writeFile(join(work, "ferry.7z"), await sevenZipOf(FERRY_DOWNLOAD));
  match(await thirdrail("pack", "install", "ferry.7z"), /2 stations/);

  const server = new Deno.Command(command, {
    args: ["play", "--no-open", "--port", "0"],
    ...options,
    stdout: "piped",
  }).spawn();
  const reader = server.stdout.getReader();
  const [address] = /http\S+/.exec(new TextDecoder().decode((await reader.read()).value));
  try {
    for (const path of ["", "main.js", "worker.js", "lua.wasm", "worlds/lantern-line/world.json"]) {
      const response = await fetch(address + path);
      ok(response.ok && (await response.bytes()).length > 100, path);
    }
  } finally {
    server.kill();
    await Promise.all([server.status, reader.cancel()]);
  }
  equal(await fetch(address).catch(() => "stopped"), "stopped");
  deepStrictEqual(listing(project), before);
}

Deno.test({
  name:
    "the package, packed and installed from git, gives a command that needs only Node and writes nothing beside itself",
  ignore: Deno.build.os === "windows",
  async fn() {
    await using root = await scratchWith({});
    const checkout = join(root.path, "checkout");
    await copyCheckout(checkout);
    // npm installs a repository by packing a clone of it, as `npm pack` does but for other scripts.
    const { scripts } = JSON.parse(await Deno.readTextFile(join(checkout, "package.json")));
    deepStrictEqual(Object.keys(scripts), ["prepare"]);
    await tryInstalled(root.path, `git+${pathToFileURL(checkout)}`);
  },
});
