export { checkMove } from "../leetcode.js";
export * from "./batch.js";
export * from "./explain.js";
export * from "./game.js";
export { flips, legalMoves, nextTurn, play, score, start } from "./grid.js";
export * from "./position.js";
export * from "./text.js";
