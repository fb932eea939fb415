export function path(name, ...points) {
  return `<track><path name="${name}">${
    points.map(([x, y, z]) => `<point x="${x}" y="${y}" z="${z}"/>`).join("")
  }</path></track>`;
}

export function straight(lengthM, name = "main") {
  return path(name, [0, 0, 0], [0, 0, -lengthM]);
}

export function alignment(body, name = "main") {
  return `<track><alignment name="${name}">${body}</alignment></track>`;
}

/** Cars of 20 m and 30 t that accelerate at 1 m/s², and brake at 1 in service and 1.25 in emergency. */
export function train(
  { cars = 3, top = 72, vehicle = "", traction = "", brake = "", brakes = "", inside = "" } = {},
) {
  return `<vehicle name="car" length="20" mass="30 t" max-speed="${top}" ${vehicle}>
    <bogie offset="7"/><bogie offset="-7"/>
    <traction ${traction}><effort speed="0" force="30 kN"/></traction>
    <brake service="1" emergency="1.25" ${brake}>${brakes}</brake>${inside}
  </vehicle>
  <consist name="train"><car use="car" count="${cars}"/></consist>`;
}

/** Each stop is [rail, at] or [rail, at, direction]. */
export function station(name, ...stops) {
  const rows = stops.map(([rail, at, direction = "forward"]) =>
    `<stop rail="${rail}" at="${at}" direction="${direction}"/>`
  );
  return `<station name="${name}">${rows.join("")}</station>`;
}

/** Service 1, through a new station at each of the stops. */
export function serviceThrough(...stops) {
  const stations = stops.map((stop, index) => station(`S${index}`, stop)).join("");
  return `${stations}<service name="1" consist="train" depart="0:00">${
    stops.map((_, index) => `<call station="S${index}"/>`).join("")
  }</service>`;
}

export function service(name, stations, times = 'depart="0:00"') {
  const calls = stations.map((station) => `<call station="${station}"/>`).join("");
  return `<service name="${name}" consist="train" ${times}>${calls}</service>`;
}

/** A signalled double track A–M–B that is single at each end, with trains that turn back there every 2 min from 8:00 to 9:00. */
export function shuttles(options) {
  const pattern = (name, next, from, to) =>
    `<service name="${name}" consist="train" appear="7:59:45" depart="8:00" next="${next}"><headway every="2 min" until="9:00"/>
      <call station="${from}"/><call station="M" arrive="8:01:20"/><call station="${to}" arrive="8:03" dwell="10"/></service>`;
  return `${straight(2000, "west")}${train(options)}
    <track><parallel name="east" rail="west" from="150" to="1850" offset="0" one-way="backward">
      <shift at="150" offset="4"/><shift at="1770" offset="0"/></parallel></track>
    <signals rail="west"/><signals rail="east" direction="backward"/><signal rail="west" at="1862" direction="backward"/>
    ${station("A", ["west", 100], ["west", 40, "backward"])}${
    station("M", ["west", 1000], ["east", 800, "backward"])
  }
    ${station("B", ["west", 1930], ["west", 1870, "backward"])}
    ${pattern("up", "down", "A", "B")}${pattern("down", "up", "B", "A")}`;
}
