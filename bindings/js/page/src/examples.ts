// The five examples of LeetCode 1958 and 999, as texts that a person might paste.

import type { GameName } from "./pieces.js";

export const EXAMPLES: { problem: string; question: string; game: GameName; texts: string[] }[] = [
  {
    problem: "LeetCode 1958",
    question: "is the move legal?",
    game: "othello",
    texts: [
      '["...B....","...W....","...W....","...W....","WBB.WWWB","...B....","...B....","...W...."], 4, 3, "B"',
      '["........",".B..W...","..W.....","...WB...","........","....BW..","......W.",".......B"], 4, 4, "W"',
    ],
  },
  {
    problem: "LeetCode 999",
    question: "rook captures",
    game: "chess",
    texts: ["8/3p4/3R3p/8/8/3p4/8/8", "8/1ppppp2/1ppBpp2/1pBRBp2/1ppBpp2/1ppppp2/8/8", "8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8"],
  },
];
