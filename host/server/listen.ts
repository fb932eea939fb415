import { InputError, reasonOf } from "../input_error.ts";

/** Listens on loopback. With no `port` it takes the usual one, or any when that is taken. */
export function listen(
  handler: (request: Request) => Response | Promise<Response>,
  port: number | undefined,
  usualPort: number,
): Deno.HttpServer<Deno.NetAddr> {
  try {
    return Deno.serve(
      { hostname: "127.0.0.1", port: port ?? usualPort, onListen() {} },
      (request) => handler(request),
    );
  } catch (error) {
    if (port === undefined) return listen(handler, 0, 0);
    const reason = error instanceof Deno.errors.AddrInUse
      ? "another program is using it"
      : reasonOf(error);
    throw new InputError(
      `Cannot listen on port ${port}: ${reason}. Choose another with --port, or use --port 0 for any free one`,
    );
  }
}
