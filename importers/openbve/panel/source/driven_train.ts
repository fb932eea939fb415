/** What a panel must know of the train that it is in. */
export interface DrivenTrain {
  readonly cars: number;
  readonly powerNotches: number;
  readonly hasSingleHandle: boolean;
  /** Our expression for each of OpenBVE's variables that the train knows best, in lower case. */
  readonly variables: Readonly<Record<string, string>>;
  /** The train's own control for each of OpenBVE's commands, in lower case. */
  readonly commands?: Readonly<Record<string, string>>;
}
