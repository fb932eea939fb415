/** A small route, its objects and its train, laid out as OpenBVE has them. */
import { bmp } from "./pictures.ts";

export function shortRoute({ first = "Ferry", head = "Train.Folder Railcar" } = {}) {
  return `;Ferry line
;By Ada Quill 2009
Route.Comment Along the water
Route.Image ferry.bmp
${head}
Structure.FreeObj(0) Shore\\Shed.b3d
With Track
0, .Sta ${first};;09.0000;;-1, .Limit 50
125, .Stop 0
175, .FreeObj 0;0;-7;0
500, .Sta Mill;09.0200;T;;1
625, .Stop 0
750, .Limit 0
`;
}

export const SHED = "[MeshBuilder]\nCube 1, 1, 2\nColor 90, 120, 60\n";

export const RAILCAR = `OPENBVE
#ACCELERATION
3,3,40,60,2
#PERFORMANCE
3.5
#HANDLE
1
1
4
#CAR
32
2
32
0
17
1
`;

export const FERRY_DOWNLOAD = {
  "Railway/Route/Ferry/Day.csv": shortRoute(),
  "Railway/Route/Ferry/ferry.bmp": bmp([0, 80, 200], [0, 120, 0]),
  "Railway/Object/Shore/Shed.b3d": SHED,
  "Train/Railcar/train.dat": RAILCAR,
  "Readme.txt": "Do not sell this route.",
};

/** The same files under other paths. One that `rename` gives no path is left out. */
export function renamed(files, rename) {
  return Object.fromEntries(
    Object.entries(files).map(([path, content]) => [rename(path), content]).filter(([path]) =>
      path
    ),
  );
}
