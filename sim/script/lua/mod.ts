/** Lua 5.4 in a sandbox. It is imported only for a world that has scripts. */
export { openLua } from "./lua_engine.ts";
