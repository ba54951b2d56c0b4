// Brings the buttons, the palette and the list of moves in line with a tab.

import { byId, enable, html, pick, say } from "./dom.js";
import { isEndgame, obstacle, passerAfter, pointsOf } from "./othello-view.js";
import { FREE, type GameName, LETTERS, colorName, pieceIcon, pieceName } from "./pieces.js";
import { type OthelloTab, type Tab, sideOf, squareName } from "./state.js";

const SUGGESTIONS = { othello: "f5 d6 c3 d3 c4", chess: "4k3/8/3p4/8/3Q2n1/8/8/4K3 w - - 0 1" };

function showGame(game: GameName): void {
  document.body.dataset.game = game;
  pick("game", game);
  byId("text").setAttribute("placeholder", SUGGESTIONS[game]);
  for (const part of document.querySelectorAll<HTMLElement>("[data-for]")) part.hidden = part.dataset.for !== game;
  const brushes = Array.from(LETTERS[game], (value) => {
    const name = value === FREE ? "eraser" : pieceName(game, value);
    const input = html("input", { type: "radio", name: "brush", value, "aria-label": name });
    return html("label", { title: name }, input, pieceIcon(game, value));
  });
  byId("brush").replaceChildren(...brushes);
}

function showMoves({ first, record, played }: OthelloTab): void {
  const { length } = record.moves;
  say("progress", `Move ${played} of ${length}`);
  Object.assign(byId("played"), { max: length, value: played });
  for (const id of ["first", "previous"]) enable(id, played > 0);
  for (const id of ["next", "last"]) enable(id, played < length);
  const positions = record.positions();
  // The slider is the keyboard's way to a move, so these are not 60 more tab stops.
  const items = record.moves.flatMap((move, index) => {
    const attributes = { value: index + 1, tabindex: -1, "aria-current": String(index + 1 === played) };
    const item = html("li", {}, html("button", attributes, squareName("othello", move)));
    return passerAfter(first, positions, index) ? [html("li", { class: "pass" }, "pass"), item] : [item];
  });
  byId("moves").replaceChildren(...items);
}

function showOthello(tab: OthelloTab): void {
  const points = pointsOf(tab).flatMap((count, side) => {
    const color = side === 0 ? "B" : "W";
    const label = `${colorName(color)} ${count}`;
    return [pieceIcon("othello", color), html("span", { role: "img", "aria-label": label }, String(count))];
  });
  byId("score").replaceChildren(...points);
  pick("turn", sideOf(tab));
  pick("asker", tab.asker);
  say("obstacle", obstacle(tab));
  enable("play", obstacle(tab) === "");
  say("solve", tab.scored ? "Hide the scores" : "Score the moves");
  showMoves(tab);
}

export function showControls(tab: Tab): void {
  if (document.body.dataset.game !== tab.game) showGame(tab.game);
  pick("tool", tab.tool);
  pick("brush", tab.brush);
  enable("undo", tab.played > 0 || tab.replaced.length > 0);
  const othello = tab.game === "othello" ? tab : null;
  byId("editor").hidden = tab.tool !== "edit";
  byId("question").hidden = !othello || tab.square === null;
  byId("solve").hidden = !othello || !isEndgame(othello);
  for (const id of ["history", "moves", "copy-game"]) byId(id).hidden = !othello?.record.moves.length;
  if (othello) showOthello(othello);
}
