import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { ContentAnswer, ContentOffer } from "../../../packs/mod.ts";
import { t } from "../../kit/text/t.ts";
import { ContentButtons } from "./content_buttons.tsx";
import { ContentPicture } from "./content_picture.tsx";
import { EncodingChoice } from "./encoding_choice.tsx";
import type { PackManager } from "./pack_manager.ts";

interface Props {
  readonly packManager: PackManager;
  readonly answer: ContentAnswer;
  /** What the player has ticked or cleared, by path. */
  readonly ticks: Signal<ReadonlyMap<string, boolean>>;
}

/** Routes are listed by their folders, whose names would otherwise be in every title. */
function headingOf({ kind, path }: ContentOffer): string {
  if (kind === "train") return t("Trains");
  return path.split("/").slice(2, -1).join(" / ").replaceAll("_", " ") || t("Routes");
}

function labelOf({ kind, path, title }: ContentOffer): string {
  const name = path.split("/").at(-1)!;
  return kind === "route"
    ? name.replace(/\.\w+$/, "").replaceAll("_", " ")
    : title === name
    ? name
    : `${title} (${name})`;
}

interface PreviewProps {
  readonly offer: ContentOffer;
  readonly picture?: string;
  readonly children: ComponentChildren;
}

function Preview({ offer, picture, children }: PreviewProps): JSX.Element {
  const { title, path, description, train, trouble } = offer;
  const facts = [
    train && t("Its train: {train}", { train }),
    path,
  ];
  return (
    <section class="content-preview">
      <ContentPicture address={picture} />
      <h3>{title}</h3>
      <p class="aside">{facts.filter(Boolean).join(" · ")}</p>
      {trouble && <p class="problem">{t(trouble)}</p>}
      <p class="notes" tabIndex={0}>{description}</p>
      {children}
    </section>
  );
}

export function ContentChoice({ packManager, answer, ticks }: Props): JSX.Element {
  const { offers = [], downloads = [], kept = [] } = answer;
  const shownPath = useSignal<string | undefined>(undefined);
  const names = downloads.join(", ");
  if (offers.length === 0) {
    return (
      <div class="pack-lists import content-waiting">
        <section>
          <h3>{t("{names} holds no route or train", { names })}</h3>
          {kept.length > 0 && (
            <p>
              {t(
                "Its objects and sounds are kept for every route that you install from now on. If a route lacked them, drop that route on this window again.",
              )}
            </p>
          )}
          <ContentButtons packManager={packManager} />
        </section>
      </div>
    );
  }

  const isBusy = packManager.progress.value !== undefined;
  const first = offers.find(({ trouble }) => !trouble);
  const isTicked = (offer: ContentOffer): boolean => ticks.value.get(offer.path) ?? offer === first;
  const tick = (some: readonly ContentOffer[], isOn: boolean): void => {
    ticks.value = new Map([...ticks.value, ...some.map(({ path }) => [path, isOn] as const)]);
  };
  const chosen = offers.filter(isTicked);
  const shown = offers.find(({ path }) => path === shownPath.value) ?? chosen[0] ?? offers[0]!;
  const picture = shown.picture && packManager.content.pictureAddress(shown.picture);
  const submit = (event: Event): void => {
    event.preventDefault();
    packManager.installContent(chosen.map(({ path }) => path));
  };
  return (
    <div class="pack-lists import content">
      <Preview offer={shown} picture={picture}>
        <EncodingChoice packManager={packManager} />
      </Preview>
      <form onSubmit={submit}>
        <h3>{t("Choose from {names}", { names })}</h3>
        <div class="notes">
          {Array.from(Map.groupBy(offers, headingOf), ([heading, all]) => {
            const usable = all.filter(({ trouble }) => !trouble);
            return (
              <fieldset key={heading} disabled={isBusy} aria-label={heading}>
                <label class="route all">
                  <input
                    type="checkbox"
                    checked={usable.length > 0 && usable.every(isTicked)}
                    onChange={({ currentTarget }) => tick(usable, currentTarget.checked)}
                  />
                  <b>{heading}</b>
                </label>
                {all.map((offer) => (
                  <label
                    key={offer.path}
                    class={offer === shown ? "route shown" : "route"}
                    onPointerMove={() => shownPath.value = offer.path}
                  >
                    <input
                      type="checkbox"
                      checked={isTicked(offer)}
                      disabled={offer.trouble !== undefined}
                      onFocus={() => shownPath.value = offer.path}
                      onChange={({ currentTarget }) => tick([offer], currentTarget.checked)}
                    />
                    {labelOf(offer)}
                  </label>
                ))}
              </fieldset>
            );
          })}
        </div>
        <p class="aside">{t("A route brings the train that it runs.")}</p>
        <ContentButtons packManager={packManager}>
          <button type="submit" class="primary" disabled={isBusy || chosen.length === 0}>
            {t("Install")}
          </button>
        </ContentButtons>
      </form>
    </div>
  );
}
