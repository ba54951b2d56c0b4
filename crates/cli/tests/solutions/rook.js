const process = (line) => line.join('').replace(/\./g, '');

export default function numRookCaptures(board) {
    console.log(board);
    const lines = [...board, ..._.zip(...board)].map(process);
    return _.sumBy(lines, (line) => +line.includes('pR') + +line.includes('Rp'));
}

if (require.main === module) throw new Error('mine');
