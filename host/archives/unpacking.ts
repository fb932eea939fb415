/** What an archive is unpacked with. */
export interface Unpacking {
  readonly signal: AbortSignal;
  /** The user's word for the encoding of names, where the archive does not say. */
  readonly encoding?: string;
  report(share: number): void;
}
