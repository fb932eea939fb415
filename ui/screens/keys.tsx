import type { JSX } from "preact";
import { BINDING_GROUPS, keyName } from "../input/bindings.ts";

export function Keys(): JSX.Element {
  return (
    <>
      <div class="keys">
        {BINDING_GROUPS.map(({ title, bindings }) => (
          <section key={title}>
            <h3>{title}</h3>
            {bindings.map(({ action, codes, label }) => (
              <p key={action}>
                <span>{label}</span>
                {[...new Set(codes.map(keyName))].map((name) => <kbd key={name}>{name}</kbd>)}
              </p>
            ))}
          </section>
        ))}
      </div>
      <p class="aside">
        Drag to look around, and press a camera's key again to look ahead. The wheel moves the chase
        camera in and out.
      </p>
    </>
  );
}
