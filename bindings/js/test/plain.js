// The rules, cell by cell, as anyone would write them. The tests and the benchmark use these.

export const STEPS = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];

export const other = (color) => (color === "B" ? "W" : "B");

/** The number of discs that a move flips in one direction. */
function flipsAlong(board, row, col, color, down, right) {
  let length = 0;
  let r = row + down;
  let c = col + right;
  while (r >= 0 && r < board.length && c >= 0 && c < board[r].length && board[r][c] !== ".") {
    if (board[r][c] === color) return length;
    length++;
    r += down;
    c += right;
  }
  return 0;
}

export function checkMove(board, row, col, color) {
  if (board[row][col] !== ".") return false;
  for (let line = 0; line < 8; line++) {
    if (flipsAlong(board, row, col, color, STEPS[line][0], STEPS[line][1]) > 0) return true;
  }
  return false;
}

/** The numbers of the squares. */
export function legalMoves(board, color) {
  const moves = [];
  for (let row = 0; row < board.length; row++) {
    const cols = board[row].length;
    for (let col = 0; col < cols; col++) {
      if (checkMove(board, row, col, color)) moves.push(row * cols + col);
    }
  }
  return moves;
}

/** A new board. */
export function play(board, row, col, color) {
  const after = board.map((cells) => cells.slice());
  for (const [down, right] of STEPS) {
    for (let step = flipsAlong(board, row, col, color, down, right); step >= 0; step--) {
      after[row + step * down][col + step * right] = color;
    }
  }
  return after;
}

export function nextTurn(board, lastMover) {
  return [other(lastMover), lastMover].find((color) => legalMoves(board, color).length) ?? null;
}

export function score(board) {
  const [black, white, free] = [..."BW."].map((kind) => board.flat().filter((c) => c === kind).length);
  if (nextTurn(board, "B") !== null) return [black, white];
  if (black === white) return [black + (free >> 1), white + (free >> 1)];
  return black > white ? [black + free, white] : [black, white + free];
}

export function start(rows = 8, cols = rows) {
  const board = Array.from({ length: rows }, () => Array.from({ length: cols }, () => "."));
  board[rows / 2 - 1].splice(cols / 2 - 1, 2, "W", "B");
  board[rows / 2].splice(cols / 2 - 1, 2, "B", "W");
  return board;
}

export function rookCaptures(board) {
  const row = board.findIndex((cells) => cells.includes("R"));
  const col = board[row].indexOf("R");
  return [0, 2, 4, 6].filter((line) => {
    const [down, right] = STEPS[line];
    let step = 1;
    while (board[row + step * down]?.[col + step * right] === ".") step++;
    return board[row + step * down]?.[col + step * right] === "p";
  }).length;
}

/** Whether the chess piece on one square attacks another. */
export function attacks(board, [row, col], [toRow, toCol]) {
  const [down, right] = [toRow - row, toCol - col];
  const [far, near] = [Math.abs(down), Math.abs(right)].sort().reverse();
  for (let step = 1; step < far && (near === 0 || near === far); step++) {
    if (board[row + step * Math.sign(down)][col + step * Math.sign(right)] !== ".") return false;
  }
  const piece = board[row][col];
  const reaches = {
    p: near === 1 && far === 1 && down === (piece === "P" ? -1 : 1),
    n: near === 1 && far === 2,
    b: near === far,
    r: near === 0,
    q: near === far || near === 0,
    k: far === 1,
  };
  return far > 0 && (reaches[piece.toLowerCase()] ?? false);
}

/** A function that draws a whole number below its argument, the same ones for a seed. */
export function seeded(seed) {
  return (limit) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
}

/** Each move of a random game: the board and the color before it, the legal moves, and the move. */
export function randomGame(random, rows = 8, cols = rows) {
  const turns = [];
  let board = start(rows, cols);
  for (let color = nextTurn(board, "W"); color !== null; color = nextTurn(board, color)) {
    const moves = legalMoves(board, color);
    const move = moves[random(moves.length)];
    const after = play(board, Math.floor(move / cols), move % cols, color);
    turns.push({ board, color, moves, move, after });
    board = after;
  }
  return turns;
}

export const maskOf = (numbers) => numbers.reduce((mask, number) => mask | (1n << BigInt(number)), 0n);

/** The ASCII codes of all the letters in some arrays. */
export const codes = (letters) => new TextEncoder().encode(letters.flat(2).join(""));

export const nameOf = (square) => "abcdefgh"[square & 7] + ((square >> 3) + 1);

/** Each [row, col] of a board, in reading order. */
export const squares = (board) => board.flatMap((cells, row) => cells.map((_, col) => [row, col]));

/** A board with one of the letters in each cell. */
export function scatter(random, letters, rows = 8, cols = rows) {
  return Array.from({ length: rows }, () => Array.from({ length: cols }, () => letters[random(letters.length)]));
}

/** The final margin for `color` after each of its moves, by trying every line. */
export function moveScores(board, color) {
  const margin = (after) => {
    const turn = nextTurn(after, color);
    if (turn !== null) return (turn === color ? 1 : -1) * Math.max(...moveScores(after, turn).values()) + 0;
    const [black, white] = score(after);
    return color === "B" ? black - white : white - black;
  };
  return new Map(legalMoves(board, color).map((move) => [move, margin(play(board, move >> 3, move & 7, color))]));
}
