import { expose } from "comlink";
import { SCENERY_WORKER } from "../../../render/chunks/mod.ts";

expose(SCENERY_WORKER);
