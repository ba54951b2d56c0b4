export * from "./rules.js";
export * from "./reading.js";
export * from "./files.js";
