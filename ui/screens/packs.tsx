import type { JSX } from "preact";
import type { App } from "../app.ts";

const ORIGINS = {
  "built-in": "Built in",
  installed: "Installed",
  path: "From the command line",
} as const;

export function Packs({ app }: { app: App }): JSX.Element {
  return (
    <>
      <ul class="packs">
        {app.catalogue.value?.packs.map((
          { id, title, version, author, license, description, origin, hasMap },
        ) => (
          <li key={id}>
            <div>
              <h3>{title}</h3>
              <p>{description}</p>
              <p class="aside">
                {[ORIGINS[origin], version, author, license].filter(Boolean).join(" · ")}
              </p>
            </div>
            {!hasMap
              ? <span class="aside">Library</span>
              : id === app.packId.value
              ? <span class="chosen">Chosen</span>
              : (
                <button
                  type="button"
                  aria-label={`Choose ${title}`}
                  onClick={() => app.choosePack(id)}
                >
                  Choose
                </button>
              )}
          </li>
        ))}
      </ul>
      <p class="aside">
        To play a pack of your own, start Thirdrail with its folder:{" "}
        <code>deno task start my-line</code>
      </p>
    </>
  );
}
