const HEADER_BYTES = 44;
/** Some browsers decode nothing slower. */
const LEAST_RATE_HZ = 8000;

/** One channel of 16-bit PCM, which every browser plays. */
export function writeWav(samples: Int16Array, rateHz: number): Uint8Array {
  const repeats = Math.ceil(LEAST_RATE_HZ / rateHz);
  const dataBytes = 2 * samples.length * repeats;
  const bytes = new Uint8Array(HEADER_BYTES + dataBytes);
  new TextEncoder().encodeInto("RIFF....WAVEfmt ....................data", bytes);
  const view = new DataView(bytes.buffer);
  view.setUint32(4, bytes.length - 8, true);
  view.setUint32(16, 16, true);
  view.setUint16(20, 1, true);
  view.setUint16(22, 1, true);
  view.setUint32(24, rateHz * repeats, true);
  view.setUint32(28, 2 * rateHz * repeats, true);
  view.setUint16(32, 2, true);
  view.setUint16(34, 16, true);
  view.setUint32(40, dataBytes, true);
  for (let at = 0; at < samples.length * repeats; at++) {
    view.setInt16(HEADER_BYTES + 2 * at, samples[Math.floor(at / repeats)]!, true);
  }
  return bytes;
}
