import { type Display, timeOfDay, type TransitLine } from "../../packs/mod.ts";
import type { Departure } from "../../sim/mod.ts";
import { cssColour } from "../textures/canvas.ts";
import { FONT_FAMILY } from "../textures/draw_lettering.ts";

/** A line of a departure board: its left and its right, and the badge that it begins with. */
export type BoardLine = readonly [left: string, right: string, badge?: TransitLine];

const BOARD_LINES = 2;
const DUE_S = 45;
/** Against its height. A longer name is squeezed. */
const WIDEST_BADGE = 2.4;

export function boardLines(departures: readonly Departure[], timeS: number): BoardLine[] {
  const lines = departures.slice(0, BOARD_LINES).map(
    ({ destination = "Terminates here", line, dueS, isHere }, order): BoardLine => {
      const waitS = dueS - timeS;
      const wait = waitS >= 3600 ? timeOfDay(dueS).slice(0, -3) : `${Math.round(waitS / 60)} min`;
      const due = isHere ? "Now" : waitS < DUE_S ? "Due" : wait;
      return line ? [destination, due, line] : [`${order + 1}  ${destination}`, due];
    },
  );
  return lines.length > 0 ? lines : [["No trains due", ""]];
}

/** A line's name on its colour, from `leftPx`. Gives the width that it takes. */
function paintBadge(
  context: CanvasRenderingContext2D,
  { name, colour, textColour }: TransitLine,
  leftPx: number,
  middlePx: number,
  heightPx: number,
): number {
  context.save();
  context.font = `700 ${heightPx * 0.75}px ${FONT_FAMILY}`;
  const textPx = Math.min(context.measureText(name).width, WIDEST_BADGE * heightPx);
  const widthPx = Math.max(heightPx, textPx + heightPx * 0.4);
  if (colour) {
    context.fillStyle = cssColour(colour);
    context.beginPath();
    context.roundRect(leftPx, middlePx - heightPx / 2, widthPx, heightPx, heightPx / 2);
    context.fill();
    context.fillStyle = cssColour(textColour);
  }
  context.textAlign = "center";
  context.fillText(name, leftPx + widthPx / 2, middlePx + heightPx * 0.04, textPx);
  context.restore();
  return widthPx + heightPx * 0.3;
}

function paintBoard(
  context: CanvasRenderingContext2D,
  lines: readonly BoardLine[],
  timeS: number,
): void {
  const { width, height } = context.canvas;
  const rowPx = height / (BOARD_LINES + 1.2);
  const marginPx = height * 0.1;
  context.font = `600 ${rowPx * 0.8}px ${FONT_FAMILY}`;
  lines.forEach(([left, right, badge], row) => {
    const badgePx = badge
      ? paintBadge(context, badge, marginPx, (row + 0.7) * rowPx, rowPx * 0.9)
      : 0;
    context.textAlign = "left";
    context.fillText(left, marginPx + badgePx, (row + 0.7) * rowPx, width * 0.7 - badgePx);
    context.textAlign = "right";
    context.fillText(right, width - marginPx, (row + 0.7) * rowPx, width * 0.2);
  });
  context.textAlign = "center";
  context.font = `500 ${rowPx * 0.66}px ${FONT_FAMILY}`;
  context.fillText(timeOfDay(timeS).slice(0, -3), width / 2, (BOARD_LINES + 0.68) * rowPx);
}

function paintClock(
  context: CanvasRenderingContext2D,
  { board, ink }: Display,
  timeS: number,
): void {
  const { width, height } = context.canvas;
  context.setTransform(width / 2, 0, 0, height / 2, width / 2, height / 2);
  context.fillStyle = cssColour(board);
  context.arc(0, 0, 1, 0, 2 * Math.PI);
  context.fill();
  const bar = (turns: number, from: number, to: number, thickness: number): void => {
    context.save();
    context.rotate(2 * Math.PI * turns);
    context.fillRect(-thickness / 2, -to, thickness, to - from);
    context.restore();
  };
  context.fillStyle = cssColour(ink);
  for (let minute = 0; minute < 60; minute++) {
    bar(minute / 60, minute % 5 === 0 ? 0.7 : 0.86, 0.93, minute % 5 === 0 ? 0.07 : 0.025);
  }
  bar(timeS / 43_200, -0.15, 0.55, 0.11);
  bar(Math.floor(timeS / 60) / 60, -0.2, 0.86, 0.08);
  context.fillStyle = "#d8281c";
  bar(Math.floor(timeS) / 60, -0.25, 0.8, 0.03);
}

/** How many of a line's stations, and of its branch's, come before the two part. */
function sharedCounts(line: readonly string[], branch: readonly string[]): [number, number] {
  const last = branch.findLastIndex((name) => line.includes(name));
  return [line.indexOf(branch[last] ?? "") + 1, last + 1];
}

/**
 * Names go above and below the line by turns. Those already passed are faint. Beyond a fork the line
 * rises and has its names above, and the branch falls and has them below.
 */
function paintLine(context: CanvasRenderingContext2D, display: Display): void {
  const { line = [], station, branch } = display;
  const { width, height } = context.canvas;
  const [trunk, skipped] = branch ? sharedCounts(line, branch) : [line.length, 0];
  const ways = [
    { names: line, first: 0, side: -1 },
    { names: branch?.slice(skipped) ?? [], first: trunk, side: 1 },
  ];
  const stepPx = width / (Math.max(...ways.map(({ names, first }) => first + names.length)) + 0.8);
  const here = line.indexOf(station ?? "");
  const radiusPx = Math.min(height * 0.07, stepPx * 0.2);
  const fontPx = Math.min(height * 0.19, stepPx * 0.3);
  context.textAlign = "center";
  context.strokeStyle = context.fillStyle;
  context.lineWidth = radiusPx * 0.8;

  for (const { names, first, side } of ways) {
    const placeOf = (index: number): [number, number] => [
      (index + 0.9) * stepPx,
      height * (index < trunk ? 0.5 : 0.5 + side * 0.11),
    ];
    names.forEach((name, order) => {
      const index = first + order;
      const [x, y] = placeOf(index);
      context.globalAlpha = index <= here ? 0.35 : 1;
      context.beginPath();
      context.moveTo(...placeOf(Math.max(0, index - 1)));
      context.lineTo(x, y);
      context.stroke();

      context.globalAlpha = index < here ? 0.35 : 1;
      context.beginPath();
      context.arc(x, y, radiusPx * (index === here ? 1.6 : 1), 0, 2 * Math.PI);
      context.fill();

      const isOnTrunk = index < trunk;
      const rows = isOnTrunk ? [name] : name.split(/(?<=^\S+) /);
      const rowPx = fontPx * (isOnTrunk ? 1 : 0.8);
      const middle = isOnTrunk ? (index % 2 === 0 ? 0.24 : 0.78) : 0.5 + side * 0.34;
      context.font = `${index === here ? 800 : 500} ${rowPx}px ${FONT_FAMILY}`;
      rows.forEach((row, count) => {
        const rowY = height * middle + (count - (rows.length - 1) / 2) * rowPx;
        context.fillText(row, x, rowY, stepPx * (isOnTrunk ? 1.75 : 0.96));
      });
    });
  }
}

export function paintDisplay(
  context: CanvasRenderingContext2D,
  display: Display,
  lines: readonly BoardLine[],
  timeS: number,
): void {
  context.reset();
  if (display.shows === "clock") return paintClock(context, display, timeS);
  context.fillStyle = cssColour(display.board);
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.fillStyle = cssColour(display.ink);
  context.textBaseline = "middle";
  if (display.shows === "line") paintLine(context, display);
  else paintBoard(context, lines, timeS);
}
