export * from "./rules.js";
export * as chess from "./chess/index.js";
export * as othello from "./othello/index.js";
