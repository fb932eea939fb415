import type { JSX } from "preact";
import {
  describePlace,
  type StartingPlace,
  startingPlaces,
  type World,
} from "../../../packs/mod.ts";
import { t } from "../../kit/text/t.ts";
import { Select } from "../../kit/widgets/select.tsx";

interface Props {
  readonly world: World;
  readonly place?: StartingPlace;
  onChoose(place: StartingPlace | undefined): void;
}

/** With more places than this, a station is chosen first, and then one of its stops. */
const MOST_LISTED = 400;

/** Where a free drive begins. */
export function PlaceChoices({ world, place, onChoose }: Props): JSX.Element {
  const all = startingPlaces(world);
  const anywhere = [undefined, t("The first place that fits")] as const;
  const optionOf = (
    each: StartingPlace,
  ): [StartingPlace, string] => [each, t(describePlace(world, each))];
  if (all.length <= MOST_LISTED || world.stations.length === 0) {
    return (
      <Select
        label={t("Start at")}
        options={[anywhere, ...all.map(optionOf)]}
        value={place}
        onChoose={onChoose}
      />
    );
  }

  const station = place?.kind === "stop" ? place.station : undefined;
  const stations = world.stations.map(({ name }, index) => [index, name] as const)
    .sort(([, a], [, b]) => a.localeCompare(b, "en", { numeric: true }));
  return (
    <>
      <Select
        label={t("Start at")}
        options={[anywhere, ...stations]}
        value={station}
        onChoose={(station) =>
          onChoose(station === undefined ? undefined : { kind: "stop", station, stop: 0 })}
      />
      {station !== undefined && (
        <Select
          label={t("Platform")}
          options={all.filter((each) => each.kind === "stop" && each.station === station).map(
            optionOf,
          )}
          value={place}
          onChoose={onChoose}
        />
      )}
    </>
  );
}
