import type { JSX } from "preact";
import type { LoadingProgress } from "../navigation/loading_progress.ts";
import { t } from "../../kit/text/t.ts";
import { Wordmark } from "./wordmark.tsx";

interface Props {
  readonly progress: LoadingProgress;
}

export function Splash({ progress }: Props): JSX.Element {
  const { doing, share } = progress.current.value;
  const picture = progress.picture.value;
  return (
    <main class="splash">
      {picture && <img src={picture} alt="" />}
      <Wordmark />
      <progress value={share} aria-label={t("Loading")} />
      <p>{t(doing)}</p>
    </main>
  );
}
