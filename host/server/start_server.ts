import { InputError, reasonOf } from "../input_error.ts";
import type { LoadedWorld } from "../store/load_world.ts";
import { bundlePage } from "./bundle_page.ts";
import { createApp } from "./create_app.ts";
import { WorldSource } from "./world_source.ts";

const USUAL_PORT = 7340;

export interface ServerOptions {
  /** If absent: the usual port, or any when that is taken. */
  readonly port?: number;
  /** The pack that Play starts. */
  readonly pack?: string;
  /** Called each time that a world is read. */
  readonly onLoad?: (loaded: LoadedWorld) => void;
}

export interface GameServer {
  readonly address: string;
  readonly finished: Promise<void>;
  stop(): Promise<void>;
}

function listen(
  handler: Deno.ServeHandler,
  port: number | undefined,
): Deno.HttpServer<Deno.NetAddr> {
  try {
    return Deno.serve({ hostname: "127.0.0.1", port: port ?? USUAL_PORT, onListen() {} }, handler);
  } catch (error) {
    if (port === undefined) return listen(handler, 0);
    const reason = error instanceof Deno.errors.AddrInUse
      ? "another program is using it"
      : reasonOf(error);
    throw new InputError(
      `Cannot listen on port ${port}: ${reason}. Choose another with --port, or use --port 0 for any free one`,
    );
  }
}

/** Serves the game on loopback. It resolves once the page is built. */
export async function startServer(
  { port, pack, onLoad = () => {} }: ServerOptions,
): Promise<GameServer> {
  const worlds = new WorldSource(pack, onLoad);
  const page = Promise.withResolvers<Awaited<ReturnType<typeof bundlePage>>>();
  const app = createApp(page.promise, worlds);
  const server = listen((request) => app.fetch(request), port);
  const bundling = bundlePage();
  if (pack !== undefined) await worlds.world(worlds.catalogue().first!.id);
  page.resolve(await bundling);
  return {
    address: `http://127.0.0.1:${server.addr.port}/`,
    finished: server.finished,
    stop: () => server.shutdown(),
  };
}
