/**
 * Each command's code, loaded only when it is used, so that help and a wrong call are answered at once.
 * Deno reads and resolves the whole of any module whose name is a plain literal before it starts. The
 * casts hide the names from that, and the package's bundler still sees through them.
 */
export const LOAD = {
  serveUntilStopped: (): Promise<typeof import("./serve_until_stopped.ts")> =>
    import("./serve_until_stopped.ts" as string),
  check: (): Promise<typeof import("./check.ts")> => import("./check.ts" as string),
  import: (): Promise<typeof import("./import.ts")> => import("./import.ts" as string),
  importOpenBve: (): Promise<typeof import("./import_openbve.ts")> =>
    import("./import_openbve.ts" as string),
  inspect: (): Promise<typeof import("./inspect.ts")> => import("./inspect.ts" as string),
  install: (): Promise<typeof import("./install.ts")> => import("./install.ts" as string),
  music: (): Promise<typeof import("./music.ts")> => import("./music.ts" as string),
  play: (): Promise<typeof import("./play.ts")> => import("./play.ts" as string),
  publish: (): Promise<typeof import("./publish.ts")> => import("./publish.ts" as string),
  run: (): Promise<typeof import("./run.ts")> => import("./run.ts" as string),
  schema: (): Promise<typeof import("./schema.ts")> => import("./schema.ts" as string),
  store: (): Promise<typeof import("./pack_store.ts")> => import("./pack_store.ts" as string),
  studio: (): Promise<typeof import("../studio/start_studio.ts")> =>
    import("../studio/start_studio.ts" as string),
  translate: (): Promise<typeof import("./translate.ts")> => import("./translate.ts" as string),
  viewer: (): Promise<typeof import("../studio/start_viewer.ts")> =>
    import("../studio/start_viewer.ts" as string),
  importers: (): Promise<typeof import("../../importers/mod.ts")> =>
    import("../../importers/mod.ts" as string),
  packs: (): Promise<typeof import("../../packs/mod.ts")> => import("../../packs/mod.ts" as string),
  sim: (): Promise<typeof import("../../sim/mod.ts")> => import("../../sim/mod.ts" as string),
};
