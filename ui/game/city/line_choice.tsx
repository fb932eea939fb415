import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type Level, LEVELS, type MappedRoute, matchesSearch, plural } from "../../../packs/mod.ts";
import { phrase, t } from "../../kit/text/t.ts";
import { Select } from "../../kit/widgets/select.tsx";
import { installedTrains } from "../packs/installed_trains.ts";
import type { PackManager } from "../packs/pack_manager.ts";
import { NetworkMap, PLAIN_COLOUR } from "./network_map.tsx";

interface Props {
  readonly packManager: PackManager;
  readonly routes: readonly MappedRoute[];
}

const LEVEL_NAMES = {
  tunnel: phrase("In tunnel"),
  surface: phrase("On the ground"),
  elevated: phrase("On viaduct"),
} as const;

const MODE_NAMES = new Map([
  ["metro", phrase("Metro")],
  ["light-rail", phrase("Light rail")],
  ["tram", phrase("Trams")],
  ["monorail", phrase("Monorail")],
  ["funicular", phrase("Funicular")],
  ["rail", phrase("Trains")],
]);
/** More routes than this are a country's, or a great tramway's: then only the first kind is chosen to begin with. */
const MOST_AT_FIRST = 40;
/** With more routes than this, the list can be searched. */
const LONG_LIST = 12;

function byMode(routes: readonly MappedRoute[]): [string, MappedRoute[]][] {
  const modes = [...MODE_NAMES.keys()];
  const rank = (mode: string): number => modes.includes(mode) ? modes.indexOf(mode) : modes.length;
  return [...Map.groupBy(routes, ({ mode }) => mode)].sort(([a], [b]) => rank(a) - rank(b));
}

function firstChoice(routes: readonly MappedRoute[]): Set<string> {
  const onRails = routes.filter(({ mode }) => MODE_NAMES.has(mode));
  const chosen = [onRails, byMode(onRails)[0]?.[1] ?? []].find(({ length }) =>
    length <= MOST_AT_FIRST
  );
  return new Set(chosen?.map(({ id }) => id));
}

/** The network on a map, to pick the lines from. */
export function LineChoice({ packManager, routes }: Props): JSX.Element {
  const chosen = useSignal<ReadonlySet<string>>(firstChoice(routes));
  const words = useSignal("");
  const level = useSignal<Level | undefined>(undefined);
  const consist = useSignal<string | undefined>(undefined);
  const isBusy = packManager.progress.value !== undefined;
  const toggle = (ids: readonly string[]): void => {
    const some = new Set(ids);
    if (isBusy) return;
    chosen.value = some.isSubsetOf(chosen.value)
      ? chosen.value.difference(some)
      : chosen.value.union(some);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const onRails = new Set(routes.filter(({ mode }) => MODE_NAMES.has(mode)).map(({ id }) => id));
    const isAll = onRails.symmetricDifference(chosen.value).size === 0;
    packManager.importCity([
      ...isAll ? [] : [...chosen.value].map((id) => ["route", id]),
      ["level", level.value ?? ""],
      ["consist", consist.value ?? ""],
    ]);
  };
  const listed = routes.filter(({ id, ref, name }) =>
    matchesSearch({ id, title: ref, description: name }, words.value)
  );
  return (
    <div class="pack-lists import">
      <NetworkMap routes={routes} chosen={chosen.value} onToggle={(id) => toggle([id])} />
      <form onSubmit={submit}>
        <h3>{t("Choose the lines")}</h3>
        {routes.length > LONG_LIST && (
          <input
            type="search"
            aria-label={t("Search")}
            placeholder={t("Search")}
            onInput={({ currentTarget }) => words.value = currentTarget.value}
            onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          />
        )}
        <div class="notes">
          {byMode(listed).map(([mode, group]) => {
            const count = group.filter(({ id }) => chosen.value.has(id)).length;
            return (
              <div key={mode} role="group">
                <label class="route mode">
                  <input
                    type="checkbox"
                    disabled={isBusy}
                    checked={count === group.length}
                    indeterminate={count > 0 && count < group.length}
                    onChange={() => toggle(group.map(({ id }) => id))}
                  />
                  <b>{MODE_NAMES.has(mode) ? t(MODE_NAMES.get(mode)!) : mode}</b>
                </label>
                {group.map(({ id, ref, name, colour }) => (
                  <label key={id} class="route">
                    <input
                      type="checkbox"
                      disabled={isBusy}
                      checked={chosen.value.has(id)}
                      onChange={() => toggle([id])}
                    />
                    <i style={{ background: colour ?? PLAIN_COLOUR }} />
                    <b>{ref}</b> {name || (ref ? "" : id)}
                  </label>
                ))}
              </div>
            );
          })}
        </div>
        <Select
          label={t("Train")}
          options={[
            [undefined, t("One that fits each line")],
            ...installedTrains(packManager.library.value),
          ]}
          value={consist.value}
          onChoose={(reference) => consist.value = reference}
        />
        <Select
          label={t("Build it")}
          options={[
            [undefined, t("As the data has it")],
            ...LEVELS.map((each) => [each, t(LEVEL_NAMES[each])] as const),
          ]}
          value={level.value}
          onChoose={(each) => level.value = each}
        />
        <div class="buttons">
          <button type="submit" class="primary" disabled={isBusy || chosen.value.size === 0}>
            {t(plural(chosen.value.size, "Build {count:,} line", "Build {count:,} lines"))}
          </button>
        </div>
      </form>
    </div>
  );
}
