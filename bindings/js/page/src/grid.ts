// The 64 squares as a pointer, a keyboard and a screen reader meet them: one tab stop that the
// arrow keys move. It lies over the picture, and draws nothing.

import { byId, html } from "./dom.js";

const cells = Array.from({ length: 64 }, () => html("td", { role: "gridcell", tabindex: -1 }));

function rove(square: number): void {
  cells.forEach((cell, index) => (cell.tabIndex = index === square ? 0 : -1));
}

function destination(square: number, { key, ctrlKey }: KeyboardEvent): number | undefined {
  const left = square - (square % 8);
  const squares: Record<string, number> = {
    ArrowUp: square < 8 ? square : square - 8,
    ArrowDown: square >= 56 ? square : square + 8,
    ArrowLeft: Math.max(square - 1, left),
    ArrowRight: Math.min(square + 1, left + 7),
    Home: ctrlKey ? 0 : left,
    End: ctrlKey ? 63 : left + 7,
  };
  return squares[key];
}

/** `type` gets the keys that the grid has no use for, and says whether it had one. */
export function buildGrid(
  choose: (square: number) => void,
  type: (square: number, key: string) => boolean,
): void {
  cells.forEach((cell, square) => {
    cell.addEventListener("focus", () => rove(square));
    cell.addEventListener("click", () => choose(square));
    cell.addEventListener("keydown", (event) => {
      if (event.altKey || event.metaKey) return;
      const next = destination(square, event);
      if (next !== undefined) cells[next]?.focus();
      else if (event.key === "Enter" || event.key === " ") choose(square);
      else if (event.ctrlKey || !type(square, event.key)) return;
      event.preventDefault();
    });
  });
  for (let first = 0; first < 64; first += 8) {
    byId("grid").append(html("tr", { role: "row" }, ...cells.slice(first, first + 8)));
  }
  rove(0);
}

export function focusGrid(): void {
  cells.find((cell) => cell.tabIndex === 0)?.focus();
}

export function labelGrid(label: (square: number) => string, chosen: number | null): void {
  cells.forEach((cell, square) => {
    cell.ariaLabel = label(square);
    cell.ariaSelected = String(square === chosen);
  });
  if (chosen !== null && !byId("grid").contains(document.activeElement)) rove(chosen);
}
