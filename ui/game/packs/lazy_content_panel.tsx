import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ServerGone } from "../../kit/errors/failure.ts";
import type { ContentProps } from "./content_props.ts";

/** Few players import, so the panel's code is fetched only when one does. */
export function LazyContentPanel(props: ContentProps): JSX.Element | null {
  const [loaded, setLoaded] = useState<typeof import("./content_panel.tsx")>();
  useEffect(() => {
    import("./content_panel.tsx").then(setLoaded, () => {
      props.packManager.content.close();
      props.packManager.outcome.value = { text: new ServerGone().title, isFailure: true };
    });
  }, []);
  return loaded ? <loaded.ContentPanel {...props} /> : null;
}
