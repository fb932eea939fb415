export function distanceText(lengthM: number): string {
  return lengthM < 1000 ? `${lengthM.toFixed(0)} m` : `${(lengthM / 1000).toFixed(1)} km`;
}
