// A ray's verdict as a shape. The stroke says what the ray crosses: solid for a good line, dashed
// for a run that is never closed, dotted for no run. The sign at its end says what stopped it.

import type { Square, othello } from "boardray/rules";
import { svg } from "./dom.js";

const TICK = "M-8 1l5 6L8-6";
const CROSS = "M-6-6 6 6M6-6-6 6";
const RING = "M-7 0a7 7 0 1 0 14 0A7 7 0 1 0-7 0";
const WALL = "M-8 0H8";

const STYLES: Record<othello.Verdict, [stroke: string, sign: string]> = {
  GOOD: ["solid", TICK],
  EDGE_FIRST: ["dotted", WALL],
  FREE_FIRST: ["dotted", RING],
  OWN_FIRST: ["dotted", CROSS],
  RUN_TO_EDGE: ["dashed", WALL],
  RUN_TO_FREE: ["dashed", RING],
  OCCUPIED: ["dotted", CROSS],
};

type Point = [x: number, y: number];

function draw(verdict: othello.Verdict, from: Point, to: Point): SVGElement {
  const [stroke, sign] = STYLES[verdict];
  const d = `M${from.join(" ")}L${to.join(" ")}`;
  const transform = `translate(${to.join(" ")})`;
  return svg(
    "g",
    { class: verdict === "GOOD" ? "ray good" : "ray" },
    svg("path", { d, class: `${stroke} casing` }),
    svg("path", { d, class: stroke }),
    svg("circle", { r: 16, transform }),
    svg("path", { d: sign, transform, class: "sign" }),
  );
}

/** A ray from the middle of the square that it starts on. */
export function rayShape([row, col]: Square, { verdict, step, end }: othello.Line): SVGElement {
  const [down, right] = step;
  const beyond = STYLES[verdict][1] === WALL ? 50 : 0;
  const gap = 26 / Math.hypot(down, right);
  const to: Point = [(end[1] - col) * 100 + right * beyond, (end[0] - row) * 100 + down * beyond];
  return draw(verdict, [right * gap, down * gap], to);
}

export function rayIcon(verdict: othello.Verdict): SVGElement {
  return svg("svg", { viewBox: "0 -21 96 42", "aria-hidden": "true" }, draw(verdict, [12, 0], [74, 0]));
}
