// Files of games.

import { RecordError, check, statusOf } from "../errors.js";
import { FORMATS } from "../generated/header.js";
import { reader, wthor_names } from "../layout.js";
import { readers } from "../readers.js";
import { bytesOf, faultAt } from "../texts.js";
import { type Text, choiceOf, objectOf } from "../values.js";
import { ERROR, OUT, bytes, reserve, wordAt, words } from "../wasm.js";
import { GAME, type Game, NOTES, TAGS, TAGS_CAPACITY, takeGame } from "./game.js";

export type Format = Exclude<(typeof FORMATS)[number], "positions">;

export interface ReadOptions {
  /** Without it, the format is told from the first bytes. */
  format?: Format;
  /** Gets the error of each bad game, which is then skipped. Without it, the first is thrown. */
  onError?: (error: RecordError) => void;
  /** The bytes of WTHOR.JOU, which names the players of WTHOR games. */
  players?: Uint8Array;
  /** The bytes of WTHOR.TRN, which names their tournaments. */
  tournaments?: Uint8Array;
}

const PIECE_BYTES = 65536;

/** Reads every game of a file's text or bytes, and checks every move. */
export function readGames(source: Text, options: ReadOptions = {}): Game[] {
  const { format, onError, players = "", tournaments = "" } = objectOf(options, "the options");
  const [file, ...nameFiles] = [source, players, tournaments].map(bytesOf);
  const state = NOTES + TAGS_CAPACITY;
  const names = state + reader.sizeof;
  const piece = names + wthor_names.sizeof;
  let end = piece + PIECE_BYTES;
  reserve(end + nameFiles[0].length + nameFiles[1].length);
  bytes.fill(0, state, names);
  nameFiles.forEach((data, index) => {
    words.set([end, data.length], (names + (index === 0 ? wthor_names.players : wthor_names.tournaments)) >> 2);
    bytes.set(data, end);
    end += data.length;
  });
  if (format !== undefined) check(readers().boardray_reader_set_format(state, choiceOf(format, FORMATS, "the format")));

  const games: Game[] = [];
  const errors: RecordError[] = [];
  for (let first = 0, last = false; !last; first += PIECE_BYTES) {
    const data = file.subarray(first, first + PIECE_BYTES);
    last = first + PIECE_BYTES >= file.length;
    bytes.set(data, piece);
    const next = (): number => readers().boardray_othello_read_game(state, piece, data.length, +last, GAME, ERROR);
    for (let status = next(); status !== statusOf("NO_RECORD"); status = next()) {
      if (status === 0) {
        check(readers().boardray_reader_tags(state, names, TAGS, TAGS_CAPACITY, OUT));
        check(readers().boardray_reader_notes(state, NOTES, TAGS_CAPACITY, OUT + 8));
        games.push(takeGame());
        continue;
      }
      check(readers().boardray_reader_place(state, OUT, OUT + 8));
      errors.push(new RecordError(status, ...faultAt(), wordAt(OUT)));
      if (!onError) throw errors[0];
    }
  }
  // Only now, since it may call the library, whose memory holds the reader.
  for (const error of errors) onError?.(error);
  return games;
}
