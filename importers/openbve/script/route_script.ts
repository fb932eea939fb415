import type { RouteCommand } from "./route_command.ts";

/** Where a route's files are in its download. */
export interface RouteFolders {
  readonly route: string;
  readonly objects: string;
  readonly sounds: string;
}

/** The commands of a CSV or RW route, in the order of their track positions. */
export class RouteScript {
  readonly path: string;
  readonly folders: RouteFolders;
  readonly isRw: boolean;
  /** An RW route's text before its first section. */
  readonly preamble: string;
  readonly commands: readonly RouteCommand[];
  readonly #asked = new Set<string>();

  constructor(facts: Pick<RouteScript, "path" | "folders" | "isRw" | "preamble" | "commands">) {
    this.path = facts.path;
    this.folders = facts.folders;
    this.isRw = facts.isRw;
    this.preamble = facts.preamble;
    this.commands = facts.commands;
  }

  named(...names: readonly string[]): RouteCommand[] {
    for (const name of names) this.#asked.add(name);
    return this.commands.filter(({ name }) => names.includes(name));
  }

  last(name: string): RouteCommand | undefined {
    return this.named(name).at(-1);
  }

  /** The last of that name for each index. */
  byIndex(name: string): Map<number, RouteCommand> {
    return new Map(this.named(name).map((command) => [command.index, command]));
  }

  /** Those of a name that nothing has asked for, and which the pack therefore lacks. */
  unread(): RouteCommand[] {
    return this.commands.filter(({ name }) => !this.#asked.has(name));
  }
}
