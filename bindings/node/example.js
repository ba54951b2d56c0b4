// Asks boardray's two main questions from Node.js. docs/install.md shows how to run it.
'use strict';
const koffi = require('koffi');

const library = koffi.load(process.platform === 'darwin' ? 'libboardray.1.dylib' : 'libboardray.so.1');
const statusMessage = library.func('const char *boardray_status_message(int32_t status)');
const othelloCheckMove = library.func(
  'int32_t boardray_othello_check_move(const uint8_t *board, int row, int col, char color, _Out_ bool *legal)');
const chessRookCaptures = library.func(
  'int32_t boardray_chess_rook_captures(const uint8_t *board, _Out_ int *count)');

// The library reads 64 bytes, so the shape is checked on this side.
function cells(rows) {
  if (rows.length !== 8 || rows.some((row) => Buffer.byteLength(row) !== 8)) {
    throw new RangeError('a board is 8 rows of 8 cells');
  }
  return Buffer.from(rows.join(''));
}

function ask(question, ...inputs) {
  const answer = [null];
  const status = question(...inputs, answer);
  if (status !== 0) throw new RangeError(statusMessage(status));
  return answer[0];
}

const checkMove = (rows, row, col, color) => ask(othelloCheckMove, cells(rows), row, col, color.charCodeAt(0));
const rookCaptures = (rows) => ask(chessRookCaptures, cells(rows));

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
