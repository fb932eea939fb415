import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { LIMITS } from "../../packs/mod.ts";
import { InputError } from "../input_error.ts";
import { writeNewPack } from "../publish/new_pack.ts";
import { isVacant } from "../publish/output_folder.ts";
import type { LocalServer } from "../server/listen.ts";
import { exists, statOf } from "../store/disk.ts";
import { findPackById } from "../store/library.ts";
import { readSettings } from "../store/settings_file.ts";
import { serveTool } from "./serve_tool.ts";
import { StudioFolder } from "./studio_folder.ts";
import { WorldSource } from "../server/world_source.ts";

const USUAL_PORT = 7342;
const CONFLICT = 409;

/** A folder that is empty, or not there yet, gets a small line to begin from. */
function prepare(path: string): void {
  const installed = exists(path) ? undefined : findPackById(path);
  if (installed) {
    throw new InputError(
      `The studio edits a folder. To change the pack ${path}, copy ${installed.path} and open the copy`,
    );
  }
  if (exists(path) && !statOf(path)?.isDirectory) {
    throw new InputError(
      `The studio edits a folder, and ${path} is ${
        statOf(path) ? "a file" : "a link that leads nowhere"
      }. Give the folder that it is in, or unpack it`,
    );
  }
  if (isVacant(path)) writeNewPack(path);
}

export function startStudio(path: string, port?: number): Promise<LocalServer> {
  prepare(path);
  const [folder, worlds, routes] = [
    new StudioFolder(path),
    new WorldSource(path, () => {}),
    new Hono(),
  ];
  routes.get("/project.json", async (context) => {
    const isThorough = context.req.query("thorough") !== undefined;
    const project = await folder.project(context.req.query("known"), {
      clearance: isThorough,
      drive: isThorough,
    });
    return project ? context.json(project) : context.text("");
  });
  routes.on(
    ["PUT", "DELETE"],
    "/files",
    bodyLimit({ maxSize: LIMITS.xmlFileBytes }),
    async (context) => {
      const { path = "", version = "" } = context.req.query();
      const { isSaved, file } = folder.save(
        path,
        context.req.method === "PUT" ? await context.req.text() : undefined,
        version,
      );
      return context.json({ ...file, isSaved }, isSaved ? 200 : CONFLICT);
    },
  );
  // These two are how the game finds a train for a line that has no service.
  routes.get("/library.json", (context) => context.json(worlds.library()));
  routes.get("/worlds/:id/world.json", async (context) => {
    const world = await worlds.world(context.req.param("id"), context.req.query("consist"));
    return world ? context.json(world) : context.notFound();
  });
  routes.get("/settings.json", async (context) => context.text(await readSettings() ?? "{}"));
  return serveTool(
    {
      page: "studio",
      usualPort: USUAL_PORT,
      folder: folder.root,
      routes,
      asset: (id, file) => folder.asset(file) ?? worlds.asset(id, file),
    },
    port,
  );
}
