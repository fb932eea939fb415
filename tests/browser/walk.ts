/** Walking as a player does: dragging to turn, and holding W. */
const LOOK_RAD_PER_PIXEL = 0.004;

export async function turnTo({ page, state, advance }, [x, z], downRad = 0) {
  const { position, facing } = (await state()).player;
  const turnRad = Math.atan2(x - position[0], position[2] - z) - Math.atan2(facing[0], -facing[2]);
  const rightRad = turnRad - 2 * Math.PI * Math.round(turnRad / (2 * Math.PI));
  const drags = Math.ceil(Math.abs(rightRad) + 0.01);
  for (let drag = 0; drag < drags; drag++) {
    await page.mouse.move(300, 150);
    await page.mouse.down();
    // There and back, so that a small turn is not taken for a click.
    await page.mouse.move(330, 150);
    await page.mouse.move(
      300 + rightRad / drags / LOOK_RAD_PER_PIXEL,
      150 + (downRad + Math.asin(facing[1])) / drags / LOOK_RAD_PER_PIXEL,
    );
    await page.mouse.up();
  }
  await advance(0.05);
}

export async function walkTo(game, [x, z]) {
  await turnTo(game, [x, z]);
  const { position } = (await game.state()).player;
  await game.page.keyboard.down("w");
  await game.advance(Math.hypot(x - position[0], z - position[2]) / 1.9);
  await game.page.keyboard.up("w");
  await game.advance(0.2);
}

/** Through a crowd, which takes a moment to make way. */
export async function pressOnTo(game, [x, z]) {
  for (let tries = 0; tries < 5; tries++) {
    await walkTo(game, [x, z]);
    const { position } = (await game.state()).player;
    if (Math.hypot(x - position[0], z - position[2]) < 0.1) return;
  }
  throw new Error(`The player could not get to ${x}, ${z}`);
}

/** A made-up mouse cannot steer a locked pointer, so the page is refused the lock, as some browsers do. */
export function refusePointerLock(page) {
  return page.addInitScript(() => {
    Element.prototype.requestPointerLock = () => Promise.reject(new Error("Refused"));
  });
}
