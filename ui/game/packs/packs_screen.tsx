import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { describeDependency, type LibraryEntry, matchesSearch } from "../../../packs/mod.ts";
import type { Shell } from "../../kit/shell/shell.ts";
import type { GameDialogs } from "../navigation/game_dialogs.ts";
import type { GameSite } from "../navigation/game_site.ts";
import type { DriveSelection } from "../navigation/drive_selection.ts";
import type { PackManager } from "./pack_manager.ts";
import { phrase, t } from "../../kit/text/t.ts";
import { translated } from "../../kit/text/translate.ts";
import { ChangeStatus } from "./change_status.tsx";
import { LazyContentPanel } from "./lazy_content_panel.tsx";
import { PackCredits } from "./pack_credits.tsx";
import { PackCard } from "./pack_card.tsx";
import { PackSources } from "./pack_sources.tsx";

interface Props extends Pick<Shell, "mount"> {
  readonly site: GameSite;
  readonly selection: DriveSelection;
  readonly packManager: PackManager;
}

const ORIGINS = {
  "built-in": phrase("Built in"),
  installed: undefined,
  path: phrase("From the command line"),
} as const;

function InstalledCard(
  { mount, site, selection, packManager, entry }: Props & { entry: LibraryEntry },
): JSX.Element {
  const { id, origin, hasMap, missing, trouble } = entry;
  const isBusy = packManager.progress.value !== undefined;
  const update = packManager.offers.value?.packs.find((offer) => offer.id === id)?.updateTo;
  const description = translated(mount.live.value?.world, entry.description ?? "") ??
    entry.description;
  const note = site.hasServer ? ORIGINS[origin] : undefined;
  const lacks = missing.length > 0
    ? t("Needs {packs}", { packs: missing.map(describeDependency).join(", ") })
    : undefined;
  return (
    <PackCard
      pack={{ ...entry, description }}
      note={note && t(note)}
      problem={trouble ? t(trouble) : lacks}
      details={entry.hasCredits && <PackCredits id={id} />}
    >
      {hasMap && !trouble && !lacks && (
        <button type="button" onClick={() => selection.offer(id)}>{t("Drive")}</button>
      )}
      {missing.map((need) => (
        <button
          key={need.id}
          type="button"
          class="primary"
          disabled={isBusy}
          onClick={() => packManager.install(need)}
        >
          {t("Install {pack}", { pack: need.id })}
        </button>
      ))}
      {update && (
        <button
          type="button"
          class="primary"
          disabled={isBusy}
          onClick={() => packManager.update(id)}
        >
          {t("Update to {version}", { version: update })}
        </button>
      )}
      {origin === "installed" && (
        <button
          type="button"
          disabled={isBusy}
          onClick={() => packManager.remove(id)}
        >
          {t("Remove")}
        </button>
      )}
    </PackCard>
  );
}

function Available(
  { packManager, words }: { packManager: PackManager; words: string },
): JSX.Element {
  const isInstalled = (id: string): boolean =>
    packManager.library.value?.packs.some((pack) => pack.id === id) ?? false;
  const offers = packManager.offers.value?.packs.filter((offer) =>
    !isInstalled(offer.id) && matchesSearch(offer, words)
  );
  return (
    <section>
      <h3>{t("Available")}</h3>
      {!offers?.length && (
        <p class="aside">
          {!offers || packManager.offers.value!.awaited.length > 0
            ? t("Reading the indexes…")
            : words
            ? t("None matches.")
            : t(
              "Nothing more here. Add an index above, or drop a pack or an OpenBVE download on this window.",
            )}
        </p>
      )}
      <ul class="packs">
        {offers?.map((offer) => {
          const brought = offer.requires.filter((id) => !isInstalled(id));
          return (
            <PackCard
              key={offer.id}
              pack={offer}
              note={brought.length > 0
                ? t("Brings {packs}", { packs: brought.join(", ") })
                : undefined}
            >
              <button
                type="button"
                class="primary"
                disabled={packManager.progress.value !== undefined}
                onClick={() => packManager.install({ id: offer.id, range: "*" })}
              >
                {t("Install")}
              </button>
            </PackCard>
          );
        })}
      </ul>
    </section>
  );
}

export function PacksScreen(
  { mount, dialogs, site, selection, packManager }: Props & { dialogs: GameDialogs },
): JSX.Element {
  const canChange = site.hasServer;
  const words = useSignal("");
  useEffect(() => {
    void packManager.readLibrary();
    if (canChange) void packManager.readOffers();
  }, []);
  useLayoutEffect(() => () => packManager.forgetOutcome(), []);
  const entries = packManager.library.value?.packs.filter((pack) =>
    matchesSearch(pack, words.value)
  )
    .toSorted((a, b) => Number(a.origin === "built-in") - Number(b.origin === "built-in"));
  const content = packManager.content.answer.value;
  // What was searched for before would hide the pack that an import has made.
  useEffect(() => void (content && (words.value = "")), [content]);
  if (content) {
    return (
      <>
        <div class="toolbar">
          <ChangeStatus packManager={packManager} />
        </div>
        <LazyContentPanel {...{ selection, packManager }} />
      </>
    );
  }
  return (
    <>
      <div class="toolbar">
        <input
          type="search"
          aria-label={t("Search")}
          placeholder={t("Search")}
          value={words.value}
          onInput={({ currentTarget }) => words.value = currentTarget.value}
        />
        {canChange && <PackSources {...{ dialogs, packManager }} />}
        <ChangeStatus packManager={packManager} />
      </div>
      <div class="pack-lists">
        <section>
          <h3>{canChange ? t("Installed") : t("On this site")}</h3>
          {entries?.length === 0 && <p class="aside">{t("None matches.")}</p>}
          <ul class="packs">
            {entries?.map((entry) => (
              <InstalledCard key={entry.id} {...{ mount, site, selection, packManager, entry }} />
            ))}
          </ul>
        </section>
        {canChange && <Available packManager={packManager} words={words.value} />}
      </div>
    </>
  );
}
