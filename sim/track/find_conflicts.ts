import { BoundsTree } from "../../geometry/mod.ts";
import { isBackward, type LegId, legOf, type RailStretch, type Track } from "../../packs/mod.ts";
import { legLengthM } from "./path.ts";
import {
  boxesMeet,
  type Chord,
  chordsOf,
  edgeOfMeetingM,
  type OutlinedTrack,
} from "./swept_outline.ts";

/** Two stretches on which trains would touch: they cross, part at a switch, or run too close. */
export type Conflict = readonly [RailStretch, RailStretch];

interface SectionChord extends Chord {
  readonly section: number;
  /** Its place among all the chords. */
  readonly order: number;
}

/** Two chords that a train runs between in less than this are one track, and their outlines merely join. */
const SAME_TRACK_M = 6;

/** Whether a train that leaves `leg` comes to a chord within `withinM`. */
function leadsTo(track: Track, leg: LegId, chord: SectionChord, withinM: number): boolean {
  const { fromM, toM } = track.sections[chord.section]!;
  return withinM > 0 && track.onward[leg]!.some((next) => {
    const shortM = isBackward(next) ? toM - chord.toM : chord.fromM - fromM;
    return (next >> 1 === chord.section && shortM < withinM) ||
      leadsTo(track, next, chord, withinM - legLengthM(track, next));
  });
}

function areOneTrack(track: Track, a: SectionChord, b: SectionChord): boolean {
  const { fromM, toM } = track.sections[a.section]!;
  const gapM = Math.max(b.fromM - a.toM, a.fromM - b.toM);
  return (a.rail === b.rail && gapM < SAME_TRACK_M) ||
    leadsTo(track, legOf(a.section, "forward"), b, SAME_TRACK_M - (toM - a.toM)) ||
    leadsTo(track, legOf(a.section, "backward"), b, SAME_TRACK_M - (a.fromM - fromM));
}

/** The part of `chord` on which a train would touch one on `other`. */
function foulPart(outlined: OutlinedTrack, chord: Chord, other: Chord): RailStretch | undefined {
  const fromM = edgeOfMeetingM(outlined, chord, [other], "fromM");
  if (fromM === undefined) return undefined;
  return { rail: chord.rail, fromM, toM: edgeOfMeetingM(outlined, chord, [other], "toM")! };
}

/** A long conflict comes in pieces, each within one section of each of its rails. */
export function findConflicts(outlined: OutlinedTrack): Conflict[] {
  const { track } = outlined;
  const chords: SectionChord[] = [];
  track.sections.forEach((stretch, section) => {
    for (const chord of chordsOf(outlined, stretch)) {
      chords.push(Object.assign(chord, { section, order: chords.length }));
    }
  });
  return new BoundsTree(chords).pairs()
    .map(([a, b]) => a.order < b.order ? { a, b } : { a: b, b: a })
    .filter(({ a, b }) => boxesMeet(a, b) && !areOneTrack(track, a, b))
    .sort((one, other) => one.a.order - other.a.order || one.b.order - other.b.order)
    .flatMap(({ a, b }): Conflict[] => {
      const onA = foulPart(outlined, a, b);
      const onB = onA && foulPart(outlined, b, a);
      return onA && onB ? [[onA, onB]] : [];
    });
}
