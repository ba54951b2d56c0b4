package leetcode.easy;

import java.util.Arrays;

class Pair {
    int row, col;
}

public class Solution {
    public int numRookCaptures(char[][] board) {
        Pair rook = new Pair();
        while (new String(board[rook.row]).indexOf('R') < 0) rook.row++;
        rook.col = new String(board[rook.row]).indexOf('R');
        StringBuilder lines = new StringBuilder().append(board[rook.row]).append(' ');
        Arrays.stream(board).forEach(row -> lines.append(row[rook.col]));
        System.out.println(lines);
        String text = lines.toString().replace(".", "");
        int count = 0;
        for (int i = 1; i < text.length(); i++)
            if (text.startsWith("pR", i - 1) || text.startsWith("Rp", i - 1)) count++;
        return count;
    }

    public static void main(String[] args) {
        System.out.println(new Scanner(System.in).nextLine());
    }
}
