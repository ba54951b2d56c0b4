// Keeps the work that a change replaces, and brings it back.

import { addressOf, fromAddress } from "./address.js";
import { type Replaced, type Tab, lineOf, stepTo } from "./state.js";

const DEPTH = 200;

/** A tab's start and moves, in a form to which a further move only adds. */
function workOf(tab: Tab): string {
  return `${lineOf({ ...tab, played: 0 })};${tab.game === "othello" ? tab.record.moves.map((move) => `${move},`).join("") : ""}`;
}

/** `next`, with a way back to `old` unless it holds all of that. */
export function keeping(old: Tab, next: Tab): Tab {
  const lost: Replaced[] = workOf(next).startsWith(workOf(old)) ? [] : [[addressOf(old), workOf(next), next.played]];
  return { ...next, replaced: [...old.replaced, ...lost].slice(-DEPTH) };
}

function restored({ replaced, tool, brush }: Tab): Tab | null {
  const [tab] = replaced.slice(-1).flatMap(([address]) => fromAddress(address).tabs);
  return tab ? { ...tab, tool, brush, replaced: replaced.slice(0, -1) } : null;
}

/** As `keeping`, but an edit that reverses the last one brings back the game that it replaced. */
export function edited(old: Tab, next: Tab): Tab {
  const earlier = old.game === "chess" || old.record.moves.length === 0 ? restored(old) : null;
  return earlier && lineOf(earlier) === lineOf(next) ? earlier : keeping(old, next);
}

/**
 * Takes back the change that led here, or else steps back a move and keeps it. A game that has grown
 * since the change gives way only at its start, and then waits behind all the other replaced work.
 */
export function undone(tab: Tab): Tab | null {
  const [, left, played] = tab.replaced.at(-1) ?? [];
  if (left === workOf(tab) && (played === tab.played || tab.played === 0)) return restored(tab);
  if (tab.game === "othello" && tab.played > 0) return stepTo(tab, tab.played - 1);
  const earlier = restored(tab);
  return earlier && { ...earlier, replaced: [[addressOf(tab), "", 0], ...earlier.replaced] };
}
