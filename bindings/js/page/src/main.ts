// Joins the page's events to its state, and its state to the address.

import type { Color } from "boardray";
import { fromAddress, toAddress } from "./address.js";
import { chessView } from "./chess-view.js";
import { type Tool, showControls } from "./controls.js";
import { byId, html, onInput, onPress, say } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { buildGrid } from "./grid.js";
import { othelloView } from "./othello-view.js";
import { FREE, type GameName, LETTERS } from "./pieces.js";
import { read, refusal } from "./reading.js";
import type { OthelloState, State } from "./state.js";
import { boardOf, clear, ofChess, ofOthello, place, play, positionOf, stepTo, undo } from "./state.js";
import { showView } from "./view.js";

let state: State = ofOthello();
let tool: Tool = "play";
/** What each game is left with while the other is shown. */
const latest: Record<GameName, State> = { othello: state, chess: ofChess() };
const brushes: Record<GameName, string> = { othello: "B", chess: "R" };

function toolFor({ game, square }: State): Tool {
  return game === "othello" && square === null ? "play" : "explain";
}

function show(next: State): void {
  if (next.game !== state.game) tool = toolFor(next);
  state = latest[next.game] = next;
  for (const id of ["bad-address", "receipt", "refusal"]) say(id, "");
  showControls(state, tool, brushes[state.game]);
  showView(state, state.game === "chess" ? chessView(state) : othelloView(state));
}

/** A new position, which Back takes back. */
function change(next: State): void {
  show(next);
  if (toAddress(next) !== location.hash) history.pushState(null, "", toAddress(next));
}

/** Another look at the same position or game. */
function look(next: State): void {
  show(next);
  history.replaceState(null, "", toAddress(next));
}

function open(next: State): void {
  tool = toolFor(next);
  change(next);
}

function followAddress(): void {
  try {
    const next = fromAddress(location.hash);
    if (!document.body.dataset.game) tool = toolFor(next);
    show(next);
  } catch (error) {
    show(state);
    say("bad-address", `The position in the address was not read: ${(error as Error).message}.`);
  }
}

function load(text: string, game: GameName): void {
  const reading = read(text, game);
  if (Array.isArray(reading)) {
    say("receipt", "");
    byId("refusal").replaceChildren(...reading.flatMap((one) => refusal(text, one)));
    byId("refusal").scrollIntoView({ block: "nearest" });
  } else {
    open(reading.state);
    say("receipt", reading.receipt);
    byId("table").scrollIntoView({ block: "nearest" });
  }
}

function choose(square: number): void {
  if (tool === "edit") return change(place(state, square, brushes[state.game]));
  if (state.game === "othello" && tool === "play") {
    const position = positionOf(state);
    if (position.legalMoves().includes(square)) return change(play(state, square));
    if (square !== state.square) return look({ ...state, square, asker: position.turn });
  }
  look({ ...state, square: square === state.square ? null : square });
}

function type(square: number, key: string): boolean {
  const erases = key === "Delete" || key === "Backspace";
  const letter = erases ? FREE : state.game === "othello" ? key.toUpperCase() : key;
  if (tool !== "edit" || !Array.from(LETTERS[state.game]).includes(letter)) return false;
  change(place(state, square, letter));
  return true;
}

/** The handler of a control that only Othello has. */
function inOthello<T = void>(act: (state: OthelloState, value: T) => void): (value: T) => void {
  return (value) => {
    if (state.game === "othello") act(state, value);
  };
}

buildGrid(choose, type);
onInput("game", (game) => change(latest[game as GameName]));
onInput("brush", (letter) => (brushes[state.game] = letter));
onInput("tool", (value) => {
  tool = value as Tool;
  look(state.game === "othello" && tool !== "explain" ? stepTo(state, state.played) : state);
});
onPress("reset", () => open(state.game === "chess" ? ofChess() : ofOthello()));
onPress("clear", () => change(clear(state)));

onInput("turn", inOthello((now, color) => change(ofOthello(boardOf(now), color as Color))));
onInput("asker", inOthello((now, color) => look({ ...now, asker: color as Color })));
onPress("undo", inOthello((now) => change(undo(now))));
onPress("play", inOthello((now) => {
  if (now.square !== null) change(play(now, now.square));
  // The button has gone, so the focus moves to the square that was played.
  byId("grid").querySelector<HTMLElement>('[tabindex="0"]')?.focus();
}));

const seek = inOthello<string>((now, played) => look(stepTo(now, Number(played))));
onInput("played", seek);
onPress("first", () => seek("0"));
onPress("previous", inOthello((now) => look(stepTo(now, now.played - 1))));
onPress("next", inOthello((now) => look(stepTo(now, now.played + 1))));
onPress("last", inOthello((now) => look(stepTo(now, now.record.moves.length))));
byId("moves").addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) seek(target.value);
});

onPress("read", () => load((byId("text") as HTMLTextAreaElement).value, state.game));
for (const { problem, question, game, texts } of EXAMPLES) {
  const buttons = texts.map((text, index) => {
    const button = html("button", { "aria-label": `${problem}, example ${index + 1}` }, String(index + 1));
    button.addEventListener("click", () => load(text, game));
    return button;
  });
  byId("examples").append(html("div", {}, html("dt", {}, `${problem}: ${question}`), html("dd", {}, ...buttons)));
}

addEventListener("hashchange", followAddress);
followAddress();
