/**
 * The railway. `buildRailway` indexes a world; a `Simulation` of it takes `Input`s, steps by fixed
 * ticks, and gives out `Snapshot`s and events. It has no clock, no chance and no I/O, and gives the
 * same bits under Deno and in a browser.
 *
 * Each of its folders imports only those before it: `core`, `track`, `train`, `signalling`,
 * `operation`, `diagrams`, `passengers`, `systems`, `views`; then `scoring`, `script`, `crowds` and
 * `places`; then `simulation`; and last `keyframes` and `physics`.
 */
export * from "./core/mod.ts";
export type { PosedFigures } from "./crowds/crowd.ts";
export type { CarName, Posed } from "./crowds/placed_cars.ts";
export * from "./diagrams/list_diagrams.ts";
export { withDiagrams } from "./diagrams/with_diagrams.ts";
export { fingerprintOf } from "./keyframes/fingerprint.ts";
export * from "./keyframes/keyframe.ts";
export { canTrainsBeTrapped } from "./operation/can_trains_be_trapped.ts";
export type { NamedState, NamedTrain, NamedWorking } from "./keyframes/named_state.ts";
export { type NamedControl, namedControls } from "./operation/cab_command.ts";
export { systemsOf } from "./operation/work_systems.ts";
export { playerOf, trainOf } from "./operation/crew.ts";
export * from "./operation/describe_event.ts";
export { isMishap } from "./operation/events.ts";
export { resultOf } from "./operation/finish_service.ts";
export { type Driver, isInService, type OperatedTrain } from "./operation/operated_train.ts";
export { type Setup, timeS } from "./operation/operation.ts";
export * from "./operation/player.ts";
export type { CabRefusal } from "./operation/cab_refusal.ts";
export type { RouteEnd } from "./operation/shunt.ts";
export type { SwitchName } from "./operation/throw_switch.ts";
export type { ServiceResult, StopRecord, Working } from "./operation/working.ts";
export type { Riders } from "./passengers/riders.ts";
export { LEAVER_KEPT_S } from "./phantoms/leavers.ts";
export { Phantoms } from "./phantoms/phantoms.ts";
export type { Barrier } from "./physics/interactions.ts";
export type { ThingView } from "./physics/loose_things.ts";
export type { Intent, PedestrianView } from "./physics/pedestrian.ts";
export type { ColliderSources, LandscapePiece } from "./physics/solids.ts";
export type { WalkNotice } from "./physics/player_presence.ts";
export type { SavedVicinity, VicinityView } from "./physics/vicinity.ts";
export type { BodySize } from "./physics/walker.ts";
export { Places, type SpotReader } from "./places/places.ts";
export type { Conduct } from "./scoring/conduct.ts";
export type { ScoreReport } from "./scoring/mark_run.ts";
export { SCRIPT_EVENTS, SCRIPT_FUNCTIONS, signatureOf } from "./script/functions/mod.ts";
export { openScripts } from "./script/open_scripts.ts";
export { type ActorPose, ActorTree } from "./script/state/actor_tree.ts";
export type { ScriptEngine } from "./script/state/script_engine.ts";
export type {
  Cue,
  ScriptingState,
  ScriptMessage,
  ScriptSound,
} from "./script/state/scripting_state.ts";
export { triggersAround } from "./script/triggers.ts";
export type { ScriptingView } from "./script/view_scripting.ts";
export type { Authority } from "./signalling/authority.ts";
export type { Danger, ProtectionState } from "./signalling/protection_state.ts";
export * from "./simulation/apply_input.ts";
export * from "./simulation/build_railway.ts";
export * from "./simulation/check_ways.ts";
export * from "./simulation/hash_state.ts";
export type * from "./simulation/input.ts";
export * from "./simulation/report_on.ts";
export type * from "./simulation/simulation.ts";
export * from "./simulation/snapshot.ts";
export { type PlaySetup, startPlay } from "./simulation/start_play.ts";
export {
  leaveUnattended,
  resumeSimulation,
  startSimulation,
} from "./simulation/start_simulation.ts";
export * from "./simulation/step_simulation.ts";
export type { DueControl } from "./systems/due_controls.ts";
export type { Hold } from "./systems/hold.ts";
export { readerOf } from "./systems/read_variable.ts";
export { type Condition, flattenConditions } from "./systems/trace_conditions.ts";
export { pointBeforeEnd } from "./track/junctions.ts";
export { buildLayout, type Layout } from "./track/layout.ts";
export type { Coupling } from "./train/couplings_of.ts";
export type { DoorState } from "./train/doors.ts";
export type { Accident, TrainFailure } from "./train/failure.ts";
export type { CarPose } from "./train/pose_train.ts";
export { consistOf } from "./train/stock.ts";
export type { Controls, TrainDynamics, TrainId } from "./train/train.ts";
export { isBusy } from "./operation/trains_around.ts";
export { FarViews } from "./views/far_views.ts";
export { sectionsOfLines } from "./views/sections_of_lines.ts";
export type { Target } from "./views/view_ahead.ts";
export type { Bump } from "./views/view_bumps.ts";
export type { CabView } from "./views/view_cab.ts";
export type { PastCall } from "./views/view_calls.ts";
export * from "./views/view_departures.ts";
export type { NeighbourView } from "./views/view_makeup.ts";
export type { PlatformView } from "./views/view_people.ts";
export type { RouteProgress, RouteStretch, ShuntView } from "./views/view_shunt.ts";
export type { SignallingView } from "./views/view_signalling.ts";
export { type Gauges, type TrainView, viewTrain } from "./views/view_train.ts";
export { railPlaceAt } from "./track/path.ts";
export type { Regulated } from "./operation/regulated.ts";
