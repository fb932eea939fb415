/** Steps in each `smooth` of a spring. One that would need more than the most in a frame has settled. */
const SPRING_STEPS = 8;
const MOST_SPRING_STEPS = 200;

/** How far it is from where it pulls to, and how fast that changes. */
export interface Spring {
  readonly offset: number;
  readonly speed: number;
}

/** `time` is in units of its `smooth`. After a long one it has settled. */
export function swingSpring({ offset, speed }: Spring, time: number, damping: number): Spring {
  const steps = Math.ceil(time * SPRING_STEPS);
  if (steps > MOST_SPRING_STEPS) return { offset: 0, speed: 0 };
  for (let step = 0; step < steps; step++) {
    speed = (speed - offset * time / steps) / (1 + 2 * damping * time / steps);
    offset += speed * time / steps;
  }
  return { offset, speed };
}
