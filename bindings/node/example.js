// Asks boardray's two main questions from Node.js. docs/install.md shows how to run it.
'use strict';
const koffi = require('koffi');

const names = { darwin: 'libboardray.1.dylib', win32: 'boardray.dll' };
const library = koffi.load(names[process.platform] ?? 'libboardray.so.1');
const statusMessage = library.func('const char *boardray_status_message(int32_t status)');
const othelloCheckMove = library.func(
  'int32_t boardray_othello_check_move(const uint8_t *board, int row, int col, char color, _Out_ bool *legal)');
const chessRookCaptures = library.func(
  'int32_t boardray_chess_rook_captures(const uint8_t *board, _Out_ int *count)');

// The library reads 64 bytes, so the shape is checked on this side.
function cells(rows) {
  if (!Array.isArray(rows) || [...rows].some((row) => typeof row !== 'string')) {
    throw new TypeError('a board is an array of strings');
  }
  if (rows.length !== 8 || rows.some((row) => Buffer.byteLength(row) !== 8)) {
    throw new RangeError('a board is 8 rows of 8 cells');
  }
  return Buffer.concat(rows.map((row) => Buffer.from(row)));
}

// koffi cuts a number to fit its C type: 4.7 and 2 ** 32 + 4 would both be row 4.
function int(number) {
  if (typeof number !== 'number') throw new TypeError('a row or column is a number');
  if (number !== (number | 0)) throw new RangeError('a row or column is a small integer');
  return number;
}

function char(color) {
  if (typeof color !== 'string') throw new TypeError('a color is a string');
  if (Buffer.byteLength(color) !== 1) throw new RangeError('a color is one ASCII letter');
  return color.charCodeAt(0);
}

function ask(question, ...inputs) {
  const answer = [null];
  const status = question(...inputs, answer);
  if (status !== 0) throw new RangeError(statusMessage(status));
  return answer[0];
}

const checkMove = (rows, row, col, color) => ask(othelloCheckMove, cells(rows), int(row), int(col), char(color));
const rookCaptures = (rows) => ask(chessRookCaptures, cells(rows));
module.exports = { checkMove, rookCaptures };

if (require.main === module) {
  const othello = ['...B....', '...W....', '...W....', '...W....', 'WBB.WWWB', '...B....', '...B....', '...W....'];
  const chess = ['........', '...p....', '...R...p', '........', '........', '...p....', '........', '........'];

  console.log(`Black at (4, 3): ${checkMove(othello, 4, 3, 'B') ? 'legal' : 'not legal'}`);
  console.log(`Black at (0, 0): ${checkMove(othello, 0, 0, 'B') ? 'legal' : 'not legal'}`);
  console.log(`Rook captures: ${rookCaptures(chess)}`);
  try {
    checkMove(othello, 8, 0, 'B');
  } catch (error) {
    console.log(`Black at (8, 0): ${error.message}`);
  }
}
