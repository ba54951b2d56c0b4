// The worker: a position's line in, the score of each of its moves out.

import { othello } from "boardray/rules";

onmessage = ({ data }: MessageEvent<string>) => postMessage(new othello.Position(data).solveMoves());
