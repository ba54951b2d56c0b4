// Games, and files of them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { RecordError, othello } from "boardray";
import * as plain from "./plain.js";

const { Game, Position } = othello;
const random = plain.seeded(11);
const movesOf = (games) => games.map((game) => game.moves);
const TAGS = { Event: 'The "Café" [open]', Black: "山田", Round: "2" };

test("a game plays and takes back every move, passes among them, and never changes", () => {
  for (let round = 0; round < 5; round++) {
    const turns = plain.randomGame(random);
    let game = turns.reduce((before, { move }) => before.play(move), new Game());
    for (const { after, board, color } of turns.toReversed()) {
      const earlier = game.undo();
      assert.deepEqual([game.end.board(), earlier.end.board(), earlier.end.turn], [after, board, color]);
      game = earlier;
    }
    assert.throws(() => game.undo(), { cause: "UNDO" });
  }
  assert.throws(() => new Game(["f5", "a1"]), { cause: "NO_FLIPS", message: /a1/ });
  assert.throws(() => new Game(Array(300).fill(37)), { cause: "OCCUPIED" });
});

test("a game whose moves change keeps its tags and loses its result", () => {
  const game = othello.parseGame('[Black "Ann"]\n[Result "40-24"]\n\n1. f5 d6 40-24');
  assert.deepEqual([game.tags, game.result], [{ Black: "Ann" }, [40, 24]]);
  for (const next of [game.play("c3"), game.undo()]) assert.deepEqual([next.tags, next.result], [{ Black: "Ann" }, null]);
  assert.match(new Game("d3 c3 b3 d2 e1 d6 d7 e3 f4".split(" ")).format("pgn"), /\[Result "64-0"\]/);
});

test("a game comes back whole from JSON, PGN and GGF, and without tags from a line", () => {
  const white = new Position(plain.start(), "W");
  for (const game of [new Game(["f5"], undefined, TAGS, [40, 24]), new Game(["e3", "f3"], white, TAGS, [0, 1]), new Game([19], undefined, {}, [0.5, 0.5])]) {
    const json = JSON.stringify(game);
    const texts = [game.format(), game.format("ggf"), json];
    assert.deepEqual(othello.readGames(JSON.stringify([game, game], null, 2)), [game, game]);
    for (const back of [Game.fromJSON(json), Game.fromJSON(JSON.parse(json)), ...texts.map((text) => othello.parseGame(text))]) {
      assert.deepEqual(back, game);
    }
    assert.deepEqual(othello.parseGame(game.format("lines")), new Game(game.moves, game.start, {}, game.result));
  }
  const stored = `{"result":[40,24],"moves":[37],"start":"${new Position()}","end":"${new Position().play(37)}"}`;
  assert.deepEqual(Game.fromJSON(stored), new Game([37], undefined, {}, [40, 24]), "the JSON of 1.1.0");
});

test("a result, a tag or a format that cannot be is refused", () => {
  for (const result of [[0, 0], [300, 0], [-1, 65], [1.5, 2], [60, 60]]) {
    assert.throws(() => new Game([], undefined, {}, result), { cause: "SCORE" }, `${result}`);
  }
  for (const tags of [{ Round: 2 }, new Map(), null]) assert.throws(() => new Game([], undefined, tags), TypeError);
  assert.throws(() => new Game([], undefined, { Black: "a\0White\0b" }), { cause: "TAG" });
  assert.throws(() => new Game().format("wthor"), { name: "RangeError", message: /lines, pgn, ggf/ });
  for (const json of ["{}", "null", '{"moves":[37]}']) assert.throws(() => Game.fromJSON(json), TypeError);
});

test("a file of many pieces reads back in each format, named or not", () => {
  const some = Array.from({ length: 10 }, () => plain.randomGame(random));
  const games = Array.from({ length: 600 }, (_, index) => {
    const turns = some[index % 10];
    return new Game(turns.map(({ move }) => move), undefined, { Black: `No ${index}` }, plain.score(turns.at(-1).after));
  });
  for (const format of ["pgn", "ggf"]) assert.deepEqual(othello.readGames(othello.writeGames(games, format)), games);
  assert.deepEqual(movesOf(othello.readGames(Buffer.from(othello.writeGames(games, "lines")), { format: "lines" })), movesOf(games));
  assert.deepEqual(othello.readGames(""), []);
});

test("a named format is the only one that is read", () => {
  assert.deepEqual(movesOf(othello.readGames('{"moves":[37,43]}', { format: "json" })), [[37, 43]]);
  assert.throws(() => othello.readGames("f5d6c3\n", { format: "ggf" }), RecordError);
  assert.throws(() => othello.readGames("f5", { format: "sgf" }), RangeError);
});

test("a bad game is thrown, or handed over and skipped", () => {
  const text = "f5d6\nf5a1\nd3c3\n";
  assert.throws(() => othello.readGames(text), { name: "RecordError", number: 2, line: 2, column: 3, cause: "NO_FLIPS" });
  const seen = [];
  const onError = (error) => seen.push(error.number, othello.readGames("c4c3").length);
  assert.deepEqual([movesOf(othello.readGames(text, { onError })), seen], [[[37, 43], [19, 18]], [2, 1]]);
});

test("WTHOR games get their names", () => {
  const header = (games, names) => [20, 24, 1, 1, games, 0, 0, 0, names, 0, ...(games ? [0xe8, 7, 8, 0, 22, 0] : [0, 0, 0, 0, 0, 0])];
  const names = (width, ...all) => Uint8Array.from([...header(0, all.length), ...Buffer.from(all.map((name) => name.padEnd(width, "\0")).join(""), "latin1")]);
  const file = Uint8Array.from([...header(1, 0), 0, 0, 1, 0, 0, 0, 40, 40, 56, 64, ...Array(58).fill(0)]);
  const [{ moves, result, tags }] = othello.readGames(file, { players: names(20, "Ann", "René"), tournaments: names(26, "Open") });
  assert.deepEqual([moves, result, tags.Black, tags.White, tags.Event], [[37, 43], [40, 24], "René", "Ann", "Open"]);
});

test("a game keeps its notes, but for those on a move that is taken back", () => {
  const pgn = '[Result "B+4"]\n1. f5 {good} d6 (1... f6) *';
  const notes = [
    { played: 1, kind: "comment", text: "good" },
    { played: 2, kind: "variation", text: "1... f6" },
  ];
  const [game] = othello.readGames(pgn);
  for (const copy of [game, othello.parseGame(pgn), othello.Game.fromJSON(JSON.stringify(game))]) assert.deepEqual(copy.notes, notes);
  assert.match(othello.writeGames([game]), /1\. f5 \{good\} d6 \(1\.\.\. f6\) \*/);
  assert.deepEqual([game.tags, game.undo().tags, game.undo().notes], [{ ResultText: "B+4" }, {}, notes.slice(0, 1)]);
  assert.deepEqual(game.transform(3).notes, notes.slice(0, 1));
  assert.throws(() => new othello.Game([], undefined, {}, null, notes), TypeError);
});
