import { foldName, type ImportRoute, type Message, msg, quoted } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";

const MOST_NAMED = 40;

function describe(routes: readonly ImportRoute[]): Message | string {
  const named = routes.slice(0, MOST_NAMED).map(({ id, ref, name }) => {
    const others = [...new Set([ref, name])].filter((text) => text !== "" && text !== id);
    return others.length > 0 ? `${quoted(id)} (${others.join(", ")})` : quoted(id);
  });
  const more = routes.length - named.length;
  const list = named.join(", ");
  return more > 0
    ? msg("{list}, and {more} more: leave out --route to list them", { list, more })
    : list;
}

export function runsOnRails({ mode }: ImportRoute): boolean {
  return !["bus", "ferry", "lift", "other"].includes(mode);
}

/** Metros first, then other railways, and each kind in the order of its numbers. */
export function inListOrder<Route extends ImportRoute>(routes: Iterable<Route>): Route[] {
  const rankOf = (route: Route): number => route.mode === "metro" ? 0 : runsOnRails(route) ? 1 : 2;
  const order = new Intl.Collator("en", { numeric: true });
  return [...routes].sort((a, b) =>
    rankOf(a) - rankOf(b) || order.compare(a.ref || a.id, b.ref || b.id)
  );
}

/** By its id; or else by a name, which railways have the first claim to. */
function routesCalled<Route extends ImportRoute>(
  routes: readonly Route[],
  wanted: string,
  otherNamesOf: (route: Route) => readonly string[],
): Route[] {
  const exact = routes.find(({ id }) => id === wanted);
  if (exact) return [exact];
  const named = routes.filter((route) =>
    [route.id, route.ref, route.name, ...otherNamesOf(route)].some((name) =>
      name !== "" && foldName(name) === foldName(wanted.trim())
    )
  );
  return named.some(runsOnRails) ? named.filter(runsOnRails) : named;
}

export function findRoute<Route extends ImportRoute>(
  routes: readonly Route[],
  wanted: string,
  otherNamesOf: (route: Route) => readonly string[] = () => [],
): Route {
  const found = routesCalled(routes, wanted, otherNamesOf);
  if (found.length === 1) return found[0]!;
  throw new ImportError(
    found.length > 1
      ? msg("Several routes are called {wanted}. Choose one of {found}", {
        wanted: quoted(wanted),
        found: describe(found),
      })
      : msg("There is no route {wanted}. The routes are {routes}", {
        wanted: quoted(wanted),
        routes: describe(routes),
      }),
  );
}

/**
 * The routes that were asked for, in the order of the list. What is no route's name is split at its
 * commas. A name stands for all the routes that have it, if `lineOf` says that they are parts of one line.
 */
export function findRoutes<Route extends ImportRoute>(
  routes: readonly Route[],
  wanted: readonly string[] | "all",
  otherNamesOf: (route: Route) => readonly string[] = () => [],
  lineOf: (route: Route) => string = ({ id }) => id,
): Route[] {
  if (wanted === "all") {
    if (routes.some(runsOnRails)) return routes.filter(runsOnRails);
    throw new ImportError(
      msg("No route here runs on rails. --route builds any of them as a railway: {routes}", {
        routes: describe(routes),
      }),
    );
  }
  const names = wanted.flatMap((name) =>
    routesCalled(routes, name, otherNamesOf).length > 0
      ? name
      : name.split(",").map((part) => part.trim()).filter((part, index) => part || index === 0)
  );
  const found = new Set(names.flatMap((name) => {
    const named = routesCalled(routes, name, otherNamesOf);
    return new Set(named.map(lineOf)).size === 1 ? named : [findRoute(routes, name, otherNamesOf)];
  }));
  return routes.filter((route) => found.has(route));
}
