// Asks boardray's two main questions from Java. docs/install.md shows how to run it.
import com.sun.jna.Library;
import com.sun.jna.Native;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

final class Boardray {
    // C's char and bool are one byte each; JNA would pass Java's as a wchar_t and an int.
    interface Functions extends Library {
        int boardray_othello_check_move(byte[] board, int row, int col, byte color, byte[] legal);

        int boardray_chess_rook_captures(byte[] board, int[] count);

        String boardray_status_message(int status);
    }

    private static final Functions C = Native.load("boardray", Functions.class);

    static boolean checkMove(String[] rows, int row, int col, char color) {
        byte[] legal = new byte[1];
        check(C.boardray_othello_check_move(cells(rows), row, col, ascii(String.valueOf(color))[0], legal));
        return legal[0] != 0;
    }

    static int rookCaptures(String[] rows) {
        int[] count = new int[1];
        check(C.boardray_chess_rook_captures(cells(rows), count));
        return count[0];
    }

    // The library reads 64 bytes, so the shape is checked on this side.
    private static byte[] cells(String[] rows) {
        if (rows.length != 8 || Arrays.stream(rows).anyMatch(row -> row.length() != 8)) {
            throw new IllegalArgumentException("a board is 8 rows of 8 cells");
        }
        return ascii(String.join("", rows));
    }

    // A cast to byte would make a 'B' of U+0142.
    private static byte[] ascii(String text) {
        if (text.chars().anyMatch(letter -> letter > 127)) {
            throw new IllegalArgumentException("cells and colors are ASCII letters");
        }
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    private static void check(int status) {
        if (status != 0) {
            throw new IllegalArgumentException(C.boardray_status_message(status));
        }
    }
}

public final class Example {
    public static void main(String[] arguments) {
        String[] othello = {"...B....", "...W....", "...W....", "...W....", "WBB.WWWB", "...B....", "...B....", "...W...."};
        String[] chess = {"........", "...p....", "...R...p", "........", "........", "...p....", "........", "........"};

        System.out.println("Black at (4, 3): " + (Boardray.checkMove(othello, 4, 3, 'B') ? "legal" : "not legal"));
        System.out.println("Black at (0, 0): " + (Boardray.checkMove(othello, 0, 0, 'B') ? "legal" : "not legal"));
        System.out.println("Rook captures: " + Boardray.rookCaptures(chess));
        try {
            Boardray.checkMove(othello, 8, 0, 'B');
        } catch (IllegalArgumentException error) {
            System.out.println("Black at (8, 0): " + error.getMessage());
        }
    }
}
