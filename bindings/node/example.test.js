'use strict';
const assert = require('node:assert/strict');
const test = require('node:test');
const { checkMove, rookCaptures } = require('./example.js');

const board = ['...B....', '...W....', '...W....', '...W....', 'WBB.WWWB', '...B....', '...B....', '...W....'];

test('the move that the other tests spoil is legal', () => {
  assert.equal(checkMove(board, 4, 3, 'B'), true);
});

test('a number that an int cannot hold is refused, and not cut to fit', () => {
  for (const extra of [0.7, 2 ** 32, -(2 ** 32), NaN, Infinity]) {
    assert.throws(() => checkMove(board, 4 + extra, 3, 'B'), /small integer/);
    assert.throws(() => checkMove(board, 4, 3 + extra, 'B'), /small integer/);
  }
});

test('a color is refused unless it is one letter that a char can hold', () => {
  for (const color of ['Banana', 'B\0', '', '\u0142']) {
    assert.throws(() => checkMove(board, 4, 3, color), /one ASCII letter/);
  }
});

test('a value of another type is refused', () => {
  for (const row of ['4', 4n, true, null, undefined, [4]]) {
    assert.throws(() => checkMove(board, row, 3, 'B'), TypeError);
  }
  for (const color of [66, ['B'], undefined]) {
    assert.throws(() => checkMove(board, 4, 3, color), TypeError);
  }
  for (const rows of [board.join(''), new Array(8), board.map(() => new Uint8Array(8)), null]) {
    assert.throws(() => rookCaptures(rows), /array of strings/);
  }
});

test('a board of another shape is refused', () => {
  for (const rows of [board.slice(1), [...board, board[0]], board.with(0, '...B...'), board.with(0, '...\u0142....')]) {
    assert.throws(() => checkMove(rows, 4, 3, 'B'), /8 rows of 8 cells/);
  }
});
