// Keeps the browser's address and history in step with the state.
//
// Browsers drop or refuse changes of address past about 100 in ten seconds. So a change spends from
// an allowance that refills, and waits if there is none; and a mere look leaves some for a move.

import { toAddress } from "./address.js";
import type { GameName } from "./pieces.js";
import type { Replaced, State } from "./state.js";

/** What an entry of the history holds beside its address. */
export type Entry = Record<GameName, Replaced[]>;

const MILLISECONDS_EACH = 200;
const ALLOWANCE = 48;
const LEFT_FOR_MOVES = 24;

let allowance = ALLOWANCE;
let countedAt = 0;
let waiting: { timer: number; isNew: boolean } | null = null;

/** Drops a change that is waiting, once the user has gone to another entry. */
export function forget(): void {
  clearTimeout(waiting?.timer);
  waiting = null;
}

/** `isNew` makes an entry, which Back takes back. Otherwise it is another look at the same one. */
export function record(state: State, isNew: boolean): void {
  const now = performance.now();
  allowance = Math.min(ALLOWANCE, allowance + (now - countedAt) / MILLISECONDS_EACH);
  countedAt = now;
  isNew ||= waiting?.isNew ?? false;
  forget();
  const lacking = (isNew ? 1 : LEFT_FOR_MOVES + 1) - allowance;
  if (lacking > 0) {
    waiting = { timer: setTimeout(record, Math.ceil(lacking * MILLISECONDS_EACH), state, isNew), isNew };
    return;
  }
  allowance--;
  const address = toAddress(state);
  const entry: Entry = { othello: state.othello.replaced, chess: state.chess.replaced };
  history[isNew && address !== location.hash ? "pushState" : "replaceState"](entry, "", address);
}
