// A state as the part of the address from its "#", such as
//
//   #othello&moves=f5d6c3&played=2&square=c4&for=B
//   #chess=8/3p4/3R3p/8/8/3p4/8/8&square=d6&tool=edit&othello&moves=f5
//
// A game's name begins its fields, and the first is the one shown. Its value is the board at the
// start. Whatever is as on a new page is left out.

import { chess, othello } from "boardray/rules";
import { type GameName, LETTERS } from "./pieces.js";
import type { OthelloTab, State, Tab, Tool } from "./state.js";
import { NEW, TOOLS, lineOf, numberOf, ofChess, ofOthello, sideOf, squareName } from "./state.js";

const usualTool = ({ game, square }: Tab): Tool => (game === "othello" && square === null ? "play" : "explain");

export function addressOf(tab: Tab): string {
  const { game, square, tool, brush } = tab;
  const start = lineOf({ ...tab, played: 0 });
  const moves = game === "othello" ? tab.record.moves : [];
  const fields = [
    start === lineOf(NEW[game]) ? game : `${game}=${start.replace(" ", "")}`,
    moves.length > 0 && `moves=${othello.formatMoves(moves)}`,
    tab.played < moves.length && `played=${tab.played}`,
    square !== null && `square=${squareName(game, square)}`,
    square !== null && game === "othello" && tab.asker !== sideOf(tab) && `for=${tab.asker}`,
    tool !== usualTool(tab) && `tool=${tool}`,
    tool === "edit" && brush !== NEW[game].brush && `piece=${brush}`,
    game === "othello" && tab.scored && "scores=1",
  ];
  return fields.filter(Boolean).join("&");
}

export function toAddress(state: State): string {
  const hidden = state[state.shown === "chess" ? "othello" : "chess"];
  const rest = addressOf(hidden);
  return `#${addressOf(state[state.shown])}${rest === hidden.game ? "" : `&${rest}`}`;
}

function oneOf<T extends string>(name: string, value: string, values: readonly T[]): T {
  if (!values.includes(value as T)) throw new Error(`"${name}" must be one of ${values.join(" ")}`);
  return value as T;
}

function readStart(game: GameName, value: string): Tab {
  if (value === "") return NEW[game];
  if (game === "chess") return ofChess(chess.parseFen(value));
  const [board, first] = othello.parseLine(`${value.slice(0, 64)} ${value.slice(64)}`);
  return ofOthello(board, first ?? "B");
}

function withMove(tab: OthelloTab, name: string): OthelloTab {
  try {
    return { ...tab, record: tab.record.play(name), played: tab.played + 1 };
  } catch (error) {
    const { reason, message } = error as Error & { reason?: string };
    throw new Error(`move ${tab.played + 1}, "${name}": ${reason ?? message}`, { cause: error });
  }
}

/** Gives the tab as it grows, so that a fault costs only what comes after it. */
function* readTab(game: GameName, fields: Map<string, string>): Generator<Tab> {
  const take = (name: string): string | undefined => {
    const value = fields.get(name);
    fields.delete(name);
    return value;
  };
  let tab = readStart(game, take(game) ?? "");
  yield tab;
  if (tab.game === "othello") {
    for (const name of take("moves")?.match(/..?/gs) ?? []) yield (tab = withMove(tab, name));
    const played = take("played") ?? String(tab.played);
    if (!/^\d+$/.test(played) || Number(played) > tab.played) throw new Error(`"played" must be from 0 to ${tab.played}`);
    yield (tab = { ...tab, played: Number(played) });
    const asker = oneOf("for", take("for") ?? sideOf(tab), ["B", "W"]);
    tab = { ...tab, asker, scored: oneOf("scores", take("scores") ?? "0", ["0", "1"]) === "1" };
  }
  const square = take("square");
  if (square !== undefined) tab = { ...tab, square: numberOf((game === "chess" ? chess.parseSquare : othello.parseSquare)(square)) };
  const tool = oneOf("tool", take("tool") ?? usualTool(tab), TOOLS.slice(game === "chess" ? 1 : 0));
  yield { ...tab, tool, brush: oneOf("piece", take("piece") ?? tab.brush, Array.from(LETTERS[game])) };
  for (const name of fields.keys()) throw new Error(`${game} has no field "${name}"`);
}

/** The tabs that an address names, the shown one first, as far as its first fault. */
export function fromAddress(hash: string): { tabs: Tab[]; fault: string | null } {
  const tabs = new Map<GameName, Tab>();
  try {
    for (const part of (hash.replace(/^#/, "") || "othello").split(/&(?=(?:othello|chess)\b)/)) {
      const pairs = [...new URLSearchParams(part)];
      const [fields, game] = [new Map(pairs), pairs[0]?.[0]];
      if (game !== "othello" && game !== "chess") throw new Error("it must start with #othello or #chess");
      if (tabs.has(game) || fields.size < pairs.length) throw new Error("it may have each field only once");
      for (const tab of readTab(game, fields)) tabs.set(game, tab);
    }
    return { tabs: [...tabs.values()], fault: null };
  } catch (error) {
    return { tabs: [...tabs.values()], fault: (error as Error).message };
  }
}
