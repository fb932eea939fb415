/** Neighbours in a list, from `first` to just before `end`, that have one value. */
export interface EqualRun<Value> {
  readonly first: number;
  readonly end: number;
  readonly value: Value;
}

export function runsOf<Value>(values: readonly Value[]): EqualRun<Value>[] {
  const runs: EqualRun<Value>[] = [];
  for (let first = 0, end = 1; first < values.length; end++) {
    if (end < values.length && values[end] === values[first]) continue;
    runs.push({ first, end, value: values[first]! });
    first = end;
  }
  return runs;
}

/** The value that comes most often, or the first of those. */
export function commonest<Value>(values: readonly Value[]): Value {
  const groups = [...Map.groupBy(values, (value) => value).values()];
  return groups.reduce((most, group) => group.length > most.length ? group : most)[0]!;
}
