// The five examples of LeetCode 1958 and 999, as addresses.

const cells = (rows: string): string => rows.replaceAll(" ", "");

export const EXAMPLES = [
  {
    problem: "LeetCode 1958",
    question: "is the move legal?",
    addresses: [
      `#othello=${cells("---X---- ---O---- ---O---- ---O---- OXX-OOOX ---X---- ---X---- ---O----")}X&square=d5`,
      `#othello=${cells("-------- -X--O--- --O----- ---OX--- -------- ----XO-- ------O- -------X")}O&square=e5`,
    ],
  },
  {
    problem: "LeetCode 999",
    question: "rook captures",
    addresses: [
      "#chess=8/3p4/3R3p/8/8/3p4/8/8&square=d6",
      "#chess=8/1ppppp2/1ppBpp2/1pBRBp2/1ppBpp2/1ppppp2/8/8&square=d5",
      "#chess=8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8&square=d5",
    ],
  },
];
