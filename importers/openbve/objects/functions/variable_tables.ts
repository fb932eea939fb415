/** OpenBVE's variables, by their names in lower case, as expressions of ours. Its units are SI. */

export interface VariableTable {
  readonly exact: Readonly<Record<string, string>>;
  /** The nearest that there is, which the report tells of. */
  readonly approximate: Readonly<Record<string, string>>;
}

const EVERYWHERE: VariableTable = {
  exact: {
    time: "TIME",
    hour: "floor(TIME / 3600) % 24",
    minute: "floor(TIME / 60) % 60",
    second: "floor(TIME) % 60",
    hasplugin: "0",
    timetable: "0",
  },
  approximate: {
    section: "if(ASPECT = 3, 0, if(ASPECT = 2, 2, 4))",
    // Objects use it to choose their detail, so the finest is always shown.
    cameradistance: "0",
    cameramode: "1",
    brightness: "DAYLIGHT",
    ambienttemperature: "288",
    rainintensity: "100 * RAIN",
    snowintensity: "100 * SNOW",
  },
};

export const TRAIN_TABLE: VariableTable = {
  exact: {
    ...EVERYWHERE.exact,
    playertrain: "DRIVING",
    cars: "CARS",
    carnumber: "CAR - 1",
    speed: "VELOCITY / 3.6",
    speedometer: "VELOCITY / 3.6 + SLIP",
    acceleration: "ACCELERATION",
    odometer: "ROLLED",
    distance: "0",
    trackdistance: "0",
    routelimit: "if(LIMIT < 0, 999, LIMIT)",
    headlights: "LIGHTS",
    sanders: "SAND",
    wheelslip: "SLIP <> 0",
    frontcoupler: "CAR > 1",
    rearcoupler: "CAR < CARS",
    wiperstate: "WIPER",
    mainreservoir: "max(MAIN_RESERVOIR, 0) * 100000",
    equalizingreservoir: "max(EQUALISING_RESERVOIR, 0) * 100000",
    emergencyreservoir: "max(EQUALISING_RESERVOIR, 0) * 100000",
    brakepipe: "max(PIPE_FRONT, 0) * 100000",
    brakecylinder: "max(CYLINDER, 0) * 100000",
    doors: "max(DOORS_LEFT, DOORS_RIGHT)",
    leftdoors: "DOORS_LEFT",
    rightdoors: "DOORS_RIGHT",
    leftdoorstarget: "DOORS_LEFT > 0 & !DOOR_WARNING",
    rightdoorstarget: "DOORS_RIGHT > 0 & !DOOR_WARNING",
    pilotlamp: "DOORS_LEFT + DOORS_RIGHT = 0",
    amps: "MOTOR_CURRENT",
    overheadvolts: "max(LINE_VOLTAGE, 0)",
    thirdrailvolts: "max(LINE_VOLTAGE, 0)",
    reversernotch: "REVERSER",
    powernotch: "POWER_HANDLE",
    powernotches: "POWER_NOTCHES",
    brakenotch: "min(BRAKE_HANDLE, BRAKE_POSITIONS - 1)",
    brakenotches: "BRAKE_POSITIONS - 1",
    brakenotchlinear: "BRAKE_HANDLE",
    brakenotcheslinear: "BRAKE_POSITIONS",
    emergencybrake: "EMERGENCY",
    hasairbrake: "0",
    hasholdbrake: "0",
    holdbrake: "0",
    hasconstspeed: "0",
    constspeed: "0",
    pitch: "GRADIENT / 1000",
    klaxon: "HORN",
    primaryklaxon: "HORN",
    distancenextstation: "STOP_DISTANCE",
  },
  approximate: {
    ...EVERYWHERE.approximate,
    straightairpipe: "max(CYLINDER, 0) * 100000",
    accelerationmotor: "if(TRACTION > 0, abs(ACCELERATION), 0)",
    curveradius: "1000 / CURVE",
    frontaxlecurveradius: "1000 / CURVE",
    rearaxlecurveradius: "1000 / CURVE",
    pantographstate: "1",
    stopsnextstation: "1",
  },
};

/** Beside the track, they are of the train that is there or is coming. */
export const PLACE_TABLE: VariableTable = {
  exact: {
    ...EVERYWHERE.exact,
    speed: "TRAIN_SPEED / 3.6",
    speedometer: "TRAIN_SPEED / 3.6",
    doors: "PLATFORM_DOORS",
    leftdoors: "PLATFORM_DOORS",
    rightdoors: "PLATFORM_DOORS",
    leftdoorstarget: "PLATFORM_DOORS > 0 & !PLATFORM_WARNING",
    rightdoorstarget: "PLATFORM_DOORS > 0 & !PLATFORM_WARNING",
  },
  approximate: {
    ...EVERYWHERE.approximate,
    distance: "TRAIN_DISTANCE",
    playerdistance: "TRAIN_DISTANCE",
    trackdistance: "TRAIN_DISTANCE",
    playertrackdistance: "TRAIN_DISTANCE",
    playertrain: "1",
  },
};
