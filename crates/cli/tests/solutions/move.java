class Solution {
    private final List<Pair<Integer, Integer>> steps = new ArrayList<>();

    public boolean checkMove(char[][] board, int rMove, int cMove, char color) {
        IntStream.range(0, 9).forEach(i -> steps.add(new Pair<>(i / 3 - 1, i % 3 - 1)));
        boolean legal = false;
        for (Pair<Integer, Integer> step : steps) {
            int r = rMove + step.getKey(), c = cMove + step.getValue(), run = 0;
            while (r >= 0 && r < 8 && c >= 0 && c < 8 && board[r][c] != '.') {
                if (board[r][c] == color) {
                    legal |= run > 0;
                    break;
                }
                r += step.getKey();
                c += step.getValue();
                run++;
            }
        }
        return legal;
    }
}
