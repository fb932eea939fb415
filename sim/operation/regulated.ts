/** What the regulator does to services, as it is kept in the state and reported. */

/** One thing that was done to a service. `atS` is when it began. */
export type Regulated =
  /** It let the service `to` go first. */
  | { readonly kind: "gave-way"; readonly atS: number; readonly forS: number; readonly to: string }
  /** It was kept at a station, because `follower` was late. */
  | {
    readonly kind: "held";
    readonly atS: number;
    readonly forS: number;
    readonly station: string;
    readonly follower: string;
  }
  /** It was late, and free to leave this much before its dwell was over. */
  | {
    readonly kind: "cut-dwell";
    readonly atS: number;
    readonly byS: number;
    readonly station: string;
  }
  /** It was this late, and was to end at that station. */
  | {
    readonly kind: "turned-short";
    readonly atS: number;
    readonly lateS: number;
    readonly station: string;
  }
  /** It began here, with a train that had been turned short. */
  | { readonly kind: "started-short"; readonly atS: number; readonly station: string };

/** What was decided for a service at the last call that it came to. */
export interface Regulating {
  readonly call: number;
  /** When it would have left. */
  readonly usualS: number;
  /** It is to stay this late, so as to close the gap behind it. */
  readonly lateS: number;
}

/** A train's wait for others to go first. */
export interface GivingWay {
  /** The headcode of the last that it stood aside for. */
  readonly rival: string;
  readonly sinceTick: number;
  /** When it last could have gone, and when a rival was last seen to be coming. */
  readonly askedTick: number;
  readonly hopeTick: number;
  /** It has waited as long as it will. */
  readonly isOver: boolean;
}

export function noteRegulated(working: { regulated?: Regulated[] }, regulated: Regulated): void {
  (working.regulated ??= []).push(regulated);
}
