// The exact scores of an endgame's moves, found by a worker so that the page never freezes.

import type { othello } from "boardray/rules";
import script from "./solver.ts?worker&url";

export const MAX_FREE = 20;

/** By square; or why there are none. */
export type Scores = Map<number, number> | string;

declare const trustedTypes: { createPolicy<Rules>(name: string, rules: Rules): Rules } | undefined;

// The page's policy refuses a script whose address is a bare string.
const rules = { createScriptURL: (url: string): string => url };
const policy = typeof trustedTypes === "undefined" ? rules : trustedTypes.createPolicy("solver", rules);

const known = new Map<string, Scores>();
let search: { line: string; worker: Worker } | null = null;

/** The scores if they are known. If not, it calls `ready` once they are. Any other search stops. */
export function scoresOf(position: othello.Position | null, ready: () => void): Scores | null {
  const line = position && String(position);
  if (search && (search.line !== line || known.has(line))) {
    search.worker.terminate();
    search = null;
  }
  if (line === null) return null;
  if (!known.has(line) && !search) {
    const worker = new Worker(policy.createScriptURL(script), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Scores>) => {
      known.set(line, data);
      ready();
    };
    worker.onerror = () => {
      known.set(line, "The solver could not be run.");
      ready();
      known.delete(line);
    };
    worker.postMessage(line);
    search = { line, worker };
  }
  return known.get(line) ?? null;
}
