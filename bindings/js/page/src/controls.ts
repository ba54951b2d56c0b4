// Brings the buttons, the palette and the list of moves in line with a state.

import { byId, enable, html, pick, say } from "./dom.js";
import { askerOf, passerAfter } from "./othello-view.js";
import { FREE, type GameName, LETTERS, colorName, pieceIcon, pieceName } from "./pieces.js";
import { type OthelloState, type State, positionOf, sideOf, squareName } from "./state.js";

export type Tool = "play" | "explain" | "edit";

function showGame(game: GameName): void {
  document.body.dataset.game = game;
  pick("game", game);
  for (const part of document.querySelectorAll<HTMLElement>("[data-for]")) part.hidden = part.dataset.for !== game;
  const brushes = Array.from(LETTERS[game], (value) => {
    const name = value === FREE ? "eraser" : pieceName(game, value);
    const input = html("input", { type: "radio", name: "brush", value, "aria-label": name });
    return html("label", { title: name }, input, pieceIcon(game, value));
  });
  byId("brush").replaceChildren(...brushes);
}

function showMoves(state: OthelloState): void {
  const { record, played } = state;
  const { length } = record.moves;
  say("progress", `Move ${played} of ${length}`);
  Object.assign(byId("played"), { max: length, value: played });
  for (const id of ["undo", "first", "previous"]) enable(id, played > 0);
  for (const id of ["next", "last"]) enable(id, played < length);
  // The slider is the keyboard's way to a move, so these are not 60 more tab stops.
  const items = record.moves.flatMap((move, index) => {
    const attributes = { value: index + 1, tabindex: -1, "aria-current": String(index + 1 === played) };
    const item = html("li", {}, html("button", attributes, squareName("othello", move)));
    return passerAfter(state, index) ? [html("li", { class: "pass" }, "pass"), item] : [item];
  });
  byId("moves").replaceChildren(...items);
}

function showOthello(state: OthelloState): void {
  const position = positionOf(state);
  const points = position.score().flatMap((count, side) => {
    const color = side === 0 ? "B" : "W";
    const label = `${colorName(color)} ${count}`;
    return [pieceIcon("othello", color), html("span", { role: "img", "aria-label": label }, String(count))];
  });
  byId("score").replaceChildren(...points);
  pick("turn", sideOf(state));
  pick("asker", askerOf(state));
  enable("play", askerOf(state) === position.turn && position.legalMoves().includes(state.square ?? -1));
  showMoves(state);
}

export function showControls(state: State, tool: Tool, brush: string): void {
  if (document.body.dataset.game !== state.game) showGame(state.game);
  pick("tool", tool);
  pick("brush", brush);
  byId("editor").hidden = tool !== "edit";
  byId("question").hidden = state.game !== "othello" || state.square === null;
  byId("history").hidden = byId("moves").hidden = state.game !== "othello" || state.record.moves.length === 0;
  if (state.game === "othello") showOthello(state);
}
