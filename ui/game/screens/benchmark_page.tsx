import type { JSX } from "preact";
import { t } from "../../kit/text/t.ts";
import { CopyButton } from "../../kit/widgets/copy_button.tsx";
import type { BenchmarkScreen } from "../navigation/screen_router.ts";

export function BenchmarkPage(
  { screen: { share, report } }: { screen: BenchmarkScreen },
): JSX.Element {
  return (
    <main class="benchmark">
      <h1>{t("Benchmark")}</h1>
      {report === undefined
        ? (
          <p role="status">
            {t("{share:0}% done. Keep this window in front.", { share: share * 100 })}
          </p>
        )
        : (
          <>
            <pre lang="en" tabIndex={0}>{report}</pre>
            <CopyButton
              label={t("Copy the report")}
              file="thirdrail-benchmark.txt"
              text={() => Promise.resolve(report)}
            />
          </>
        )}
    </main>
  );
}
