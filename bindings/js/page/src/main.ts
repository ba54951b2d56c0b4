// Joins the page's events to its state, and its state to the view and the address.

import type { Color } from "boardray/rules";
import { fromAddress } from "./address.js";
import { chessView } from "./chess-view.js";
import { showControls } from "./controls.js";
import { byId, html, onInput, onPress, say } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { buildGrid, focusGrid } from "./grid.js";
import { type Entry, forget, record } from "./location.js";
import { isEndgame, othelloView } from "./othello-view.js";
import { FREE, type GameName, LETTERS } from "./pieces.js";
import { scoresOf } from "./scores.js";
import type { OthelloTab, Tab, Tool } from "./state.js";
import { NEW, boardOf, choose, lineOf, place, play, positionOf, stepTo, withCells, withSide, withTab } from "./state.js";
import { edited, keeping, undone } from "./undo.js";
import { showView } from "./view.js";

let state = NEW;
const shown = (): Tab => state[state.shown];
const box = byId("text") as HTMLTextAreaElement;

function draw(): void {
  const tab = shown();
  const scores = scoresOf(tab.game === "othello" && tab.scored && isEndgame(tab) ? positionOf(tab) : null, draw);
  showControls(tab);
  showView(tab, tab.game === "chess" ? chessView(tab) : othelloView(tab, scores));
}

function clearMessages(): void {
  for (const id of ["notice", "receipt", "refusal"]) say(id, "");
}

/** The one way in which the state changes. Back takes back a change that `isNew`. */
function show(tab: Tab, isNew = false): void {
  state = withTab(state, tab);
  clearMessages();
  draw();
  record(state, isNew);
}

const change = (next: Tab): void => show(keeping(state[next.game], next), true);
const edit = (next: Tab): void => show(edited(shown(), next), true);

/** Opens an address over the work that is there, which Undo brings back. */
function open(hash: string, isNew: boolean): void {
  const { tabs, fault } = fromAddress(hash);
  const isFirst = state === NEW;
  for (const tab of tabs) state = { ...state, [tab.game]: isFirst ? tab : keeping(state[tab.game], tab) };
  show(state[tabs[0]?.game ?? state.shown], isNew);
  if (fault === null) return;
  say("notice", `The address was read only up to a fault: ${fault}. It is in the box below, to be mended.`);
  box.value = hash;
}

function followHistory(): void {
  forget();
  const entry = history.state as Entry | null;
  if (entry === null) return open(location.hash, false);
  const { tabs } = fromAddress(location.hash);
  const tabOf = (game: GameName): Tab => ({ ...(tabs.find((tab) => tab.game === game) ?? NEW[game]), replaced: entry[game] });
  state = withTab(withTab(state, tabOf("othello")), tabOf("chess"));
  show(state[tabs[0]?.game ?? "othello"]);
}

// The readers of text are larger than all the rest, so they load only when the box is used.
const readers = (): Promise<typeof import("./reading.js")> => import("./reading.js");

async function load(text: string): Promise<void> {
  const [, address] = text.match(/^\s*\S*?(#(?:othello|chess)\b\S*)\s*$/) ?? [];
  clearMessages();
  if (address) open(address, true);
  else {
    const reading = (await readers()).read(text, state.shown);
    if (Array.isArray(reading)) return refuse(...reading);
    change(reading.tab);
    say("receipt", reading.receipt);
    say("notice", reading.warning);
  }
  byId(byId("notice").textContent ? "notice" : "table").scrollIntoView({ block: "nearest" });
}

function refuse(...words: (Node | string)[]): void {
  byId("refusal").replaceChildren(...words);
  byId("refusal").scrollIntoView({ block: "nearest" });
}

function copy(text: string): void {
  clearMessages();
  // A page that is not served securely has no clipboard.
  Promise.resolve().then(() => navigator.clipboard.writeText(text)).then(
    () => say("receipt", "Copied."),
    () => say("receipt", `Copy it from here: ${text}`),
  );
}

function press(square: number): void {
  const tab = shown();
  if (tab.tool === "edit") return edit(place(tab, square, boardOf(tab).flat()[square] === tab.brush ? FREE : tab.brush));
  if (tab.game === "othello" && tab.tool === "play" && positionOf(tab).legalMoves().includes(square)) return change(play(tab, square));
  show(choose(tab, square));
}

function type(square: number, key: string): boolean {
  const tab = shown();
  const letter = key === "Delete" || key === "Backspace" ? FREE : tab.game === "othello" ? key.toUpperCase() : key;
  if (tab.tool !== "edit" || !Array.from(LETTERS[tab.game]).includes(letter)) return false;
  edit(place(tab, square, letter));
  return true;
}

buildGrid(press, type);
onInput("game", (game) => show(state[game as GameName], true));
onInput("brush", (brush) => show({ ...shown(), brush }));
onInput("tool", (tool) => show({ ...shown(), tool: tool as Tool }));
onPress("reset", () => change(NEW[state.shown]));
onPress("clear", () => edit({ ...withCells(shown(), () => FREE), square: null }));
onPress("undo", () => show(undone(shown()) ?? shown(), true));
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || shown().square === null) return;
  if (byId("question").contains(document.activeElement)) focusGrid();
  show(choose(shown(), null));
});

// These controls are shown only with Othello.
const look = (fields: Partial<OthelloTab>): void => show({ ...state.othello, ...fields });
const seek = (played: number | string): void => show(stepTo(state.othello, Number(played)));
onInput("turn", (color) => edit(withSide(state.othello, color as Color)));
onInput("asker", (color) => look({ asker: color as Color }));
onPress("solve", () => look({ scored: !state.othello.scored, square: null }));
onPress("play", () => {
  if (state.othello.square !== null) change(play(state.othello, state.othello.square));
  // The button has gone, so the focus moves to the square that was played.
  focusGrid();
});
onInput("played", seek);
// Where the slider is let go must be in the address at once.
byId("played").addEventListener("change", () => record(state, true));
onPress("first", () => seek(0));
onPress("previous", () => seek(state.othello.played - 1));
onPress("next", () => seek(state.othello.played + 1));
onPress("last", () => seek(state.othello.record.moves.length));
byId("moves").addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  seek(target.value);
  byId("moves").querySelector<HTMLElement>('[aria-current="true"]')?.focus();
});

onPress("copy-game", () => copy(state.othello.record.format("lines").trim()));
onPress("copy-position", () => copy(lineOf(shown())));
onInput("text", clearMessages);
onPress("read", () => {
  box.ariaBusy = "true";
  load(box.value)
    .catch((error: unknown) => refuse(`The text could not be read: ${(error as Error).message}`))
    .finally(() => (box.ariaBusy = "false"));
});
for (const { problem, question, addresses } of EXAMPLES) {
  const buttons = addresses.map((address, index) => {
    const button = html("button", { "aria-label": `${problem}, example ${index + 1}` }, String(index + 1));
    button.addEventListener("click", () => void load(address));
    return button;
  });
  byId("examples").append(html("div", {}, html("dt", {}, `${problem}: ${question}`), html("dd", {}, ...buttons)));
}

addEventListener("popstate", followHistory);
followHistory();
