import type { JSX } from "preact";
import { timeOfDay } from "../../../packs/mod.ts";
import { t } from "../../kit/text/t.ts";
import { Select } from "../../kit/widgets/select.tsx";

export function clock(timeS: number): string {
  return timeOfDay(timeS).replace(/:00$/, "");
}

export interface TimedChoice {
  readonly service: string;
  readonly timeS: number;
  readonly text: string;
}

interface Props {
  readonly choices: readonly TimedChoice[];
  readonly service: string;
  onChoose(service: string): void;
}

/** Of more runs than this, those of the chosen hour are listed, and one entry for each other hour. */
const MOST_LISTED = 400;
const HOUR_S = 3600;

function thinned(all: readonly TimedChoice[], service: string): readonly TimedChoice[] {
  const hourOf = (choice: TimedChoice | undefined): number =>
    Math.floor((choice?.timeS ?? -Infinity) / HOUR_S);
  const hour = hourOf(all.find((choice) => choice.service === service));
  return all.flatMap((choice, index) => {
    if (hourOf(choice) === hour) return choice;
    const isFirst = hourOf(choice) !== hourOf(all[index - 1]);
    return isFirst ? { ...choice, text: `${clock(hourOf(choice) * HOUR_S)} …` } : [];
  });
}

/** One of some runs, which are in the order of their times. */
export function TimeChoice({ choices, service, onChoose }: Props): JSX.Element {
  const listed = choices.length > MOST_LISTED ? thinned(choices, service) : choices;
  return (
    <Select
      label={t("Time")}
      options={listed.map(({ service, text }) => [service, text])}
      value={service}
      onChoose={onChoose}
    />
  );
}
