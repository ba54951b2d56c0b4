import java.io.BufferedReader;
import java.io.File;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;

/** Calls a Java solution on each case; ../program.rs has the protocol. */
class BoardrayHarness {
    private static OutputStream answers;

    public static void main(String[] arguments) throws IOException {
        answers = new FileOutputStream(arguments[0] + "/answers", true);
        BufferedReader cases = new BufferedReader(new FileReader(arguments[0] + "/cases"));
        if (new File(arguments[0] + "/cases").length() >= 16 * 68) {
            System.setOut(new PrintStream(new OutputStream() {
                @Override
                public void write(int unseen) {}
            }));
        }
        say("ready");
        try {
            for (String line; (line = cases.readLine()) != null; ) {
                say(call(line));
            }
        } catch (Throwable error) {
            say("!raised");
            trace(error);
        }
        System.out.flush();
        // The solution's threads and shutdown hooks are not waited for.
        Runtime.getRuntime().halt(0);
    }

    private static String call(String line) throws Throwable {
        char[][] board = new char[8][];
        for (int i = 0; i < 8; i++) {
            board[i] = line.substring(8 * i, 8 * i + 8).toCharArray();
        }
        int row = line.charAt(64) - '0', col = line.charAt(65) - '0';
        char color = line.charAt(66);
        if (color != '-') return Boolean.toString(new Solution().checkMove(board, row, col, color));
        if (color == '-') return Integer.toString(new Solution().numRookCaptures(board));
        return "";
    }

    /** The error and its cause, with the frames that are the solution's. */
    private static void trace(Throwable error) throws IOException {
        say(error.toString());
        for (StackTraceElement frame : error.getStackTrace()) {
            if ("boardray_solution.java".equals(frame.getFileName())) {
                say("    at " + frame);
            }
        }
        if (error.getCause() != null) {
            answers.write("Caused by: ".getBytes("UTF-8"));
            trace(error.getCause());
        }
    }

    private static void say(String text) throws IOException {
        answers.write(text.concat("\n").getBytes("UTF-8"));
    }
}
