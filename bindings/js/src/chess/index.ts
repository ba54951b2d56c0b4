export * from "./rules.js";
export * from "./reading.js";
