import type { Token } from "./token.ts";

/** What a question about who is in the way gives, if it gives no train's number. */
export const NOBODY = -1;

const NO_HOLDERS: readonly number[] = [];

const ROLE_NUMBERS = { running: 1, due: 2, stabled: 3, aside: 4, obstacle: 5 } as const;

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function digest(seed: number, train: number, { trip, role, frontM, to }: Token): number {
  const wholeM = Math.floor(frontM);
  const place = mix(mix(mix(seed, to), wholeM), Math.floor((frontM - wholeM) * 0x4000_0000));
  const moment = mix(place, ROLE_NUMBERS[role]);
  return mix(mix(mix(moment, trip.id), train), seed);
}

/** Where each train is in the thought. Every change can be taken back. */
export class Board {
  /** By the trains' numbers. One that has finished has none. */
  readonly tokens: (Token | undefined)[] = [];
  readonly #holders = new Map<number, number[]>();
  readonly #changedTrains: number[] = [];
  readonly #replacedTokens: (Token | undefined)[] = [];
  #high = 0;
  #low = 0;

  /** The same for the same tokens, however they came to be there. */
  get key(): number {
    return (this.#high >>> 11) * 0x1_0000_0000 + (this.#low >>> 0);
  }

  /** For `takeBack`. */
  get changes(): number {
    return this.#changedTrains.length;
  }

  holdersOf(section: number): readonly number[] {
    return this.#holders.get(section) ?? NO_HOLDERS;
  }

  /** Gives the new train's number. */
  add(token: Token): number {
    this.put(this.tokens.length, token);
    return this.tokens.length - 1;
  }

  put(train: number, token: Token | undefined): void {
    this.#changedTrains.push(train);
    this.#replacedTokens.push(this.tokens[train]);
    this.#replace(train, token);
  }

  /** Undoes all but the first `changes`. */
  takeBack(changes: number): void {
    while (this.#changedTrains.length > changes) {
      const train = this.#changedTrains.pop()!;
      const token = this.#replacedTokens.pop();
      this.#replace(train, token);
      if (!token) this.tokens.length = train;
    }
  }

  #replace(train: number, token: Token | undefined): void {
    const old = this.tokens[train];
    if (old) this.#count(train, old, false);
    if (token) this.#count(train, token, true);
    this.tokens[train] = token;
  }

  #count(train: number, token: Token, isAdded: boolean): void {
    this.#high ^= digest(0x2545f491, train, token);
    this.#low ^= digest(0x6a09e667, train, token);
    if (token.role === "due") return;
    for (let index = token.from; index < token.to; index++) {
      const section = token.trip.route[index]! >> 1;
      let holders = this.#holders.get(section);
      if (!holders) this.#holders.set(section, holders = []);
      // They are kept in order, so that who is found in the way does not depend on who moved last.
      const place = holders.findIndex((other) => other >= train);
      if (!isAdded) holders.splice(place, 1);
      else holders.splice(place < 0 ? holders.length : place, 0, train);
    }
  }
}
