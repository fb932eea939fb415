import type { Problems, SourceLocation } from "../diagnostics/problems.ts";
import { type Message, msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";

type Fault = readonly [place: SourceLocation, message: Message, attribute?: string];

function whyNotPassed(written: Element<"service">, index: number): Message | undefined {
  const { reverse, detach } = written.calls[index]!;
  if (reverse) return msg("A train cannot pass a call where it reverses");
  if (index === 0) return msg("A train cannot pass a call where it starts");
  if (detach !== undefined) return msg("A train cannot pass a call where it divides");
  if (index < written.calls.length - 1) return undefined;
  if (written.next !== undefined) {
    return msg("A train cannot pass a call where it becomes its next service");
  }
  if (written.join !== undefined) return msg("A train cannot pass a call where it joins another");
  return written.stable ? msg("A train cannot pass a call where it is stabled") : undefined;
}

function* faultsOfCall(written: Element<"service">, index: number): Generator<Fault> {
  const call = written.calls[index]!;
  const passing = call.pass && whyNotPassed(written, index);
  if (passing) yield [call, passing, "pass"];
  if (call.detach === undefined) {
    if (call.becomes === undefined) return;
    yield [call, msg('A call with becomes needs detach="…" too, to say how many cars'), "becomes"];
  } else if (call.becomes === undefined) {
    yield [call, msg('A call with detach needs becomes="…" too, to name their service'), "detach"];
  } else if (written.join !== undefined && index === written.calls.length - 1) {
    yield [call, msg("A train cannot divide at the call where it joins another"), "detach"];
  }
}

function* faultsOf(written: Element<"service">): Generator<Fault> {
  const { consist, train, join, next, stable, depart, runs } = written;
  const isShifted = runs.length === 0 || written.appear !== undefined ||
    written.calls.some((call) => (call.arrive ?? call.depart) !== undefined);
  if (depart === undefined && isShifted) {
    yield [written, msg('<{tag}> needs {attribute}="…"', { tag: "service", attribute: "depart" })];
  }
  if (runs.length > 0 && written.headways.length > 0) {
    yield [written.headways[0]!, msg("A service has either runs or headways, and this has both")];
  }
  if (consist !== undefined && train !== undefined) {
    yield [written, msg("A service has either a consist or a train, and this has both"), "train"];
  }
  if (join !== undefined && (stable || next !== undefined)) {
    const attribute = stable ? "stable" : "next";
    const message = msg(
      "A service with join ends as part of another train: expected {attribute} on that one's service, and not here",
      { attribute },
    );
    yield [written, message, attribute];
  }
  for (const index of written.calls.keys()) yield* faultsOfCall(written, index);
}

/** Reports the attributes of a service that contradict each other, and says whether there are none. */
export function checkWrittenService(written: Element<"service">, problems: Problems): boolean {
  const faults = [...faultsOf(written)];
  for (const fault of faults) problems.error(...fault);
  return faults.length === 0;
}
