/**
 * Trigonometry that gives the same bits in every JavaScript engine. The built-in functions may round
 * differently from one engine to the next; + − × ÷ and `Math.sqrt` may not.
 */

/** π/2 in two parts, the first with trailing zero bits, so that a multiple of it is exact. */
const QUARTER_TURN_HIGH = 1.5707963267341256;
const QUARTER_TURN_LOW = 6.077100506506192e-11;

export const RADIANS_PER_DEGREE = Math.PI / 180;

/** Taylor series of sin x ÷ x (`firstPower` 1) or cos x (0), exact to rounding within ±π/4. */
function alternatingSeries(x: number, firstPower: 0 | 1): number {
  let sum = 1;
  for (let power = 18 + firstPower; power >= 2; power -= 2) {
    sum = 1 - (sum * x * x) / (power * (power - 1));
  }
  return sum;
}

function sineQuartersOn(angleRad: number, extraQuarters: number): number {
  const quarters = Math.round(angleRad / (Math.PI / 2));
  const rest = angleRad - quarters * QUARTER_TURN_HIGH - quarters * QUARTER_TURN_LOW;
  const quadrant = (((quarters + extraQuarters) % 4) + 4) % 4;
  const value = quadrant % 2 === 0 ? rest * alternatingSeries(rest, 1) : alternatingSeries(rest, 0);
  return quadrant < 2 ? value : -value;
}

export function sin(angleRad: number): number {
  return sineQuartersOn(angleRad, 0);
}

export function cos(angleRad: number): number {
  return sineQuartersOn(angleRad, 1);
}

/** For a ratio within ±1. Halving the angle twice brings it to where the series is short. */
function smallArctangent(ratio: number): number {
  const half = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let sum = 0;
  for (let power = 25; power >= 1; power -= 2) sum = 1 / power - sum * quarter * quarter;
  return 4 * quarter * sum;
}

export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  if (Math.abs(y) > Math.abs(x)) return Math.sign(y) * (Math.PI / 2) - smallArctangent(x / y);
  const angleRad = smallArctangent(y / x);
  if (x > 0) return angleRad;
  return y < 0 ? angleRad - Math.PI : angleRad + Math.PI;
}

export function asin(sine: number): number {
  return atan2(sine, Math.sqrt(Math.max(0, 1 - sine * sine)));
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

function wholePower(base: number, exponent: number): number {
  let result = 1;
  for (
    let left = exponent, square = base;
    left > 0;
    left = Math.floor(left / 2), square *= square
  ) {
    if (left % 2 === 1) result *= square;
  }
  return result;
}

/** The natural logarithm. Square roots bring the number near 1, where a short series is enough. */
export function logarithm(value: number): number {
  if (!(value > 0 && value < Infinity)) return NaN;
  let root = value;
  let factor = 2;
  for (; Math.abs(root - 1) > 0.05; factor *= 2) root = Math.sqrt(root);
  const ratio = (root - 1) / (root + 1);
  let sum = 0;
  for (let odd = 9; odd > 0; odd -= 2) sum = sum * ratio * ratio + 1 / odd;
  return factor * ratio * sum;
}

/** Each bit of the exponent's fraction is one more square root. A negative base has only whole powers. */
export function power(base: number, exponent: number): number {
  if (!Number.isFinite(exponent)) return NaN;
  if (exponent < 0) return 1 / power(base, -exponent);
  let result = wholePower(base, Math.floor(exponent));
  for (let left = exponent % 1, root = base; left > 0 && root !== 1; left = (2 * left) % 1) {
    root = Math.sqrt(root);
    if (left >= 0.5) result *= root;
  }
  return result;
}
