import type { BenchmarkOutcome } from "../../packs/mod.ts";
import type { LoadedWorld } from "../store/load_world.ts";
import type { PageFiles } from "../pages/page.ts";
import { pageFiles } from "../pages/page_files.ts";
import { createApp } from "./create_app.ts";
import { WorldSource } from "./world_source.ts";
import { listen, type LocalServer } from "./listen.ts";

const USUAL_PORT = 7340;

export interface ServerOptions {
  /** If absent: the usual port, or any when that is taken. */
  readonly port?: number;
  /** The pack that Play starts. */
  readonly pack?: string;
  /** The day of its timetable that is offered first. */
  readonly day?: string;
  /** Called each time that a world is read. */
  readonly onLoad?: (loaded: LoadedWorld) => void;
  readonly onBenchmark?: (outcome: BenchmarkOutcome) => void;
}

/** Serves the game on loopback. It resolves once the page is built. */
export async function startServer(
  { port, pack, day, onLoad = () => {}, onBenchmark = () => {} }: ServerOptions,
): Promise<LocalServer> {
  const worlds = new WorldSource(pack, onLoad, day);
  const page = Promise.withResolvers<PageFiles>();
  const app = createApp(page.promise, worlds, onBenchmark);
  const server = listen(app.fetch, port, USUAL_PORT);
  const bundling = pageFiles("game");
  try {
    const id = (pack ?? day) === undefined ? undefined : (await worlds.catalogue()).first?.id;
    // A day that the pack lacks is refused now.
    if (id !== undefined && day !== undefined) await worlds.load(id, undefined, day);
    if (id !== undefined) await worlds.world(id);
    page.resolve(await bundling);
    return server;
  } catch (error) {
    page.resolve(await bundling.catch(() => new Map()));
    await server.stop();
    throw error;
  }
}
