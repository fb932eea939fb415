import type { JSX } from "preact";
import type { CabView } from "../../sim/mod.ts";

export function notchName(notch: number): string {
  return notch === 0 ? "Coast" : notch > 0 ? `P${notch}` : `B${-notch}`;
}

function Gauge(
  { field, label, share, state }: { field: string; label: string; share: number; state: string },
): JSX.Element {
  return (
    <div class={`gauge ${field}`}>
      <span class="caption">{label}</span>
      <span class="track">
        <span style={{ width: `${Math.round(Math.min(1, share) * 100)}%` }} />
      </span>
      <span data-field={field}>{state}</span>
    </div>
  );
}

function percent(share: number): string {
  return share < 0.005 ? "Off" : `${Math.round(share * 100)}%`;
}

/** The master handle as a ladder from emergency to full power, and what the motors and brakes are doing. */
export function Handle({ cab }: { cab: CabView }): JSX.Element {
  const { notch, emergency, parked, powerNotches, brakeNotches, effortShare, brakeShare } = cab;
  const position = emergency ? -brakeNotches - 1 : notch;
  const rungs = Array.from(
    { length: brakeNotches + powerNotches + 2 },
    (_, index) => index - brakeNotches - 1,
  );
  const rungClass = (rung: number): string => {
    const kind = rung < -brakeNotches
      ? "emergency"
      : rung < 0
      ? "brake"
      : rung > 0
      ? "power"
      : "coast";
    const isLit = rung === position || (rung * position > 0 && Math.abs(rung) < Math.abs(position));
    return `${kind}${isLit ? " lit" : ""}`;
  };
  return (
    <div class="handle">
      <div class="gauge">
        <span class="caption">Handle</span>
        <span class="ladder">
          {rungs.map((rung) => <span key={rung} class={rungClass(rung)} />)}
        </span>
        <span data-field="handle">{emergency ? "EB" : notchName(notch)}</span>
      </div>
      <Gauge field="motor" label="Motors" share={effortShare} state={percent(effortShare)} />
      <Gauge
        field="brake"
        label="Brake"
        share={brakeShare}
        state={emergency
          ? "Emerg."
          : parked || (cab.isHeld && notch >= 0)
          ? "Holding"
          : percent(brakeShare)}
      />
    </div>
  );
}
