/** Runs in the page: draws the chunks that the game holds as a plain three.js scene would. */
import * as three from "three";

const LAMPS = 8;

/** `chunks` is every one that is built. Gives the milliseconds of each of some frames. */
globalThis.timePlainView = (chunks, eye, target, frames) => {
  const renderer = new three.WebGLRenderer();
  renderer.setSize(innerWidth, innerHeight);
  const map = new three.DataTexture(new Uint8Array(512 * 512 * 4).fill(180), 512, 512);
  Object.assign(map, {
    wrapS: three.RepeatWrapping,
    wrapT: three.RepeatWrapping,
    magFilter: three.LinearFilter,
  });
  Object.assign(map, {
    minFilter: three.LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
  const scene = new three.Scene();
  const material = new three.MeshStandardMaterial({ map });
  for (const { origin, submeshes } of chunks) {
    for (const { positions, normals, uvs, indices } of submeshes) {
      const geometry = new three.BufferGeometry().setIndex(new three.BufferAttribute(indices, 1))
        .setAttribute("position", new three.BufferAttribute(positions, 3))
        .setAttribute("normal", new three.BufferAttribute(normals, 4, true))
        .setAttribute("uv", new three.BufferAttribute(uvs, 2));
      const mesh = Object.assign(new three.Mesh(geometry, material), { frustumCulled: false });
      mesh.position.set(...origin);
      scene.add(mesh);
    }
  }
  const camera = new three.PerspectiveCamera(58, innerWidth / innerHeight, 0.12, 12_000);
  camera.position.set(...eye);
  camera.lookAt(...target);
  for (let lamp = 0; lamp < LAMPS; lamp++) {
    const light = new three.PointLight("white", 20);
    light.position.copy(camera.localToWorld(new three.Vector3(1, 1, -15 * lamp)));
    scene.add(light);
  }
  const gl = renderer.getContext();
  renderer.render(scene, camera);
  if (renderer.info.render.triangles === 0) {
    throw new Error(`The plain view of ${chunks.length} chunks has nothing in it`);
  }
  const timesMs = Array.from({ length: frames }, () => {
    const startMs = performance.now();
    renderer.render(scene, camera);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now() - startMs;
  });
  renderer.forceContextLoss();
  return timesMs;
};
