/** Reads where things stand in an author's XML, and changes it there and nowhere else. */
export * from "./complete_xml.ts";
export * from "./edit_xml.ts";
export * from "./outline_xml.ts";
export type * from "./project.ts";
export { escapeXml } from "../xml/escape_xml.ts";
