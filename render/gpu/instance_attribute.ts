/** Numbers for each instance, which are written afresh for each pass. */
import { DynamicDrawUsage, InstancedBufferAttribute } from "three";

export function instanceAttribute(size: number, mostInstances: number): InstancedBufferAttribute {
  return new InstancedBufferAttribute(new Float32Array(size * mostInstances), size)
    .setUsage(DynamicDrawUsage);
}

/** Has the first `count` instances of each sent when it is next drawn. */
export function sendInstances(
  attributes: readonly InstancedBufferAttribute[],
  count: number,
): void {
  for (const attribute of attributes) {
    attribute.clearUpdateRanges();
    attribute.addUpdateRange(0, count * attribute.itemSize);
    attribute.needsUpdate = true;
  }
}
