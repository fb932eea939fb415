/** Runs in the page: the least that could be called a tunnel, as a plain three.js scene with no light. */
import * as three from "three";

const LENGTH_M = 200;
const SLEEPER_EVERY_M = 0.65;
const TEXTURE_PX = 512;

function tiledMaterial(across, along, side = three.FrontSide) {
  const texels = new Uint8Array(TEXTURE_PX * TEXTURE_PX * 4).map((_, at) => 90 + (at * 37) % 91);
  const map = Object.assign(new three.DataTexture(texels, TEXTURE_PX, TEXTURE_PX), {
    wrapS: three.RepeatWrapping,
    wrapT: three.RepeatWrapping,
    magFilter: three.LinearFilter,
    minFilter: three.LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
  map.repeat.set(across, along);
  return new three.MeshBasicMaterial({ map, side });
}

function tunnel() {
  const along = (geometry, x, y) => geometry.rotateX(-Math.PI / 2).translate(x, y, -LENGTH_M / 2);
  const tube = new three.CylinderGeometry(2.55, 2.55, LENGTH_M, 24, 40, true);
  const steel = new three.MeshBasicMaterial({ color: "silver" });
  const sleepers = new three.InstancedMesh(
    new three.BoxGeometry(2.4, 0.1, 0.25),
    new three.MeshBasicMaterial({ color: "dimgrey" }),
    Math.floor(LENGTH_M / SLEEPER_EVERY_M),
  );
  for (let index = 0; index < sleepers.count; index++) {
    sleepers.setMatrixAt(index, new three.Matrix4().setPosition(0, -0.2, -index * SLEEPER_EVERY_M));
  }
  return new three.Scene().add(
    new three.Mesh(along(tube, 0, 1.7), tiledMaterial(8, LENGTH_M / 2, three.BackSide)),
    new three.Mesh(along(new three.PlaneGeometry(3.4, LENGTH_M), 0, -0.2), tiledMaterial(2, 100)),
    ...[-0.75, 0.75].map((x) =>
      new three.Mesh(along(new three.BoxGeometry(0.07, LENGTH_M, 0.15), x, -0.07), steel)
    ),
    sleepers,
  );
}

const renderer = new three.WebGLRenderer();
const scene = tunnel();
const camera = new three.PerspectiveCamera(58, innerWidth / innerHeight, 0.12, 12_000);
renderer.setSize(innerWidth, innerHeight);
camera.position.set(0, 2.4, -1);

/** Gives its context. */
globalThis.drawPlainTunnel = () => {
  renderer.render(scene, camera);
  return renderer.getContext();
};
