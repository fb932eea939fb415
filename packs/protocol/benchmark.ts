/** What the page tells its server at the end of a benchmark: the report, or why there is none. */
export interface BenchmarkOutcome {
  readonly text: string;
  readonly isFailure: boolean;
}
