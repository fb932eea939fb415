/** Four-point Gauss–Legendre quadrature on [0, 1]: exact for polynomials up to the seventh degree. */
export const GAUSS_POINTS: readonly { readonly share: number; readonly weight: number }[] = [
  { share: 0.06943184420297371, weight: 0.17392742256872692 },
  { share: 0.33000947820757187, weight: 0.3260725774312731 },
  { share: 0.6699905217924281, weight: 0.3260725774312731 },
  { share: 0.9305681557970262, weight: 0.17392742256872692 },
];

export function integrate(valueAt: (x: number) => number, from: number, to: number): number {
  let sum = 0;
  for (const { share, weight } of GAUSS_POINTS) sum += weight * valueAt(from + (to - from) * share);
  return sum * (to - from);
}
