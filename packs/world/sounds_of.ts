import { musicFilesOf } from "./music.ts";
import { vehiclesOf } from "./parts_of.ts";
import type { World } from "./world.ts";

/** Every recording that a world's sounds and announcements can play. */
export function effectFilesOf(world: World): Set<string> {
  const vehicles = vehiclesOf(world);
  const announcements = [world, ...world.stations, ...vehicles].flatMap((owner) =>
    owner.announcements
  );
  const owners = [
    world,
    ...world.stations,
    ...world.entities,
    ...[...world.ambiences.values()].flatMap(({ notices }) => notices),
    ...vehicles.flatMap((vehicle) => [vehicle, vehicle.cab, ...vehicle.bogies]),
  ];
  const sounds = new Set([
    ...owners.flatMap((owner) => owner?.sounds ?? []),
    ...[...world.story.sounds.values()].flat(),
    ...announcements.flatMap(({ chime }) => chime),
  ]);
  return new Set([
    ...[...sounds].flatMap(({ voices }) => voices).flatMap(({ source }) =>
      source.kind === "recording" ? source.file : []
    ),
    ...announcements.flatMap(({ file }) => file ?? []),
  ]);
}

export function soundFilesOf(world: World): Set<string> {
  const { score: { menu, ride }, story: { scenes } } = world;
  return effectFilesOf(world).union(musicFilesOf([...menu, ...ride, ...scenes.values()]));
}
