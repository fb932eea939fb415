/** Remembers one result, for as long as it is asked for by the same key. */
export class LastResult<Result> {
  #last: { readonly key: string; readonly result: Result } | undefined;

  for(key: string, work: () => Result): Result {
    if (this.#last?.key !== key) this.#last = { key, result: work() };
    return this.#last.result;
  }
}
