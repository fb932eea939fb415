import { sharedChromium } from "./chromium.ts";

const SIDE_PX = 32;
const u32 = (value) => [24, 16, 8, 0].map((shift) => value >> shift & 255);

function element(id, ...parts) {
  const body = parts.flat();
  return [...Uint8Array.fromHex(id), ...u32(0x10000000 + body.length), ...body];
}

/** A lossy WebP is one key frame of VP8. */
async function keyFrames(colours) {
  await using page = await (await sharedChromium()).newPage();
  const stills = await page.evaluate(([colours, sidePx]) =>
    colours.map((fillStyle) => {
      const canvas = Object.assign(document.createElement("canvas"), {
        width: sidePx,
        height: sidePx,
      });
      Object.assign(canvas.getContext("2d"), { fillStyle }).fillRect(0, 0, sidePx, sidePx);
      return atob(canvas.toDataURL("image/webp", 0.9).split(",")[1]);
    }), [colours, SIDE_PX]);
  return stills.map((still) =>
    [...still.slice(still.indexOf("VP8 ") + 8)].map((byte) => byte.charCodeAt(0))
  );
}

/** A video that shows each CSS colour for `eachMs`. With `isDamaged`, all but its header is noise. */
export async function webm(colours, eachMs = 1000, isDamaged = false) {
  const frames = isDamaged ? [Array(60).fill(0x55)] : await keyFrames(colours);
  const text = (words) => [...new TextEncoder().encode(words)];
  const length = new DataView(new ArrayBuffer(8));
  length.setFloat64(0, frames.length * eachMs);
  const track = element(
    "ae",
    element("d7", 1),
    element("73c5", 1),
    element("83", 1),
    element("86", text("V_VP8")),
    element("e0", element("b0", SIDE_PX), element("ba", SIDE_PX)),
  );
  return Uint8Array.from([
    ...element("1a45dfa3", element("4282", text("webm")), element("4287", 2), element("4285", 2)),
    ...element(
      "18538067",
      element(
        "1549a966",
        element("2ad7b1", u32(1e6)),
        element("4489", [...new Uint8Array(length.buffer)]),
      ),
      element("1654ae6b", track),
      ...frames.map((frame, order) =>
        element(
          "1f43b675",
          element("e7", u32(order * eachMs)),
          element("a3", [0x81, 0, 0, 0x80], frame),
        )
      ),
    ),
  ]);
}
