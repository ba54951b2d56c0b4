// Asks boardray's two main questions from C#. docs/install.md shows how to run it.
using System;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

static class Boardray
{
    // C's char and bool are one byte each; by default C# would read four for a bool.
    [DllImport("boardray", CallingConvention = CallingConvention.Cdecl)]
    static extern int boardray_othello_check_move(
        byte[] board, int row, int col, byte color, [MarshalAs(UnmanagedType.U1)] out bool legal);

    [DllImport("boardray", CallingConvention = CallingConvention.Cdecl)]
    static extern int boardray_chess_rook_captures(byte[] board, out int count);

    // Not declared as a string, since the marshaller would then free the library's static text.
    [DllImport("boardray", CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr boardray_status_message(int status);

    public static bool CheckMove(string[] rows, int row, int col, char color)
    {
        Check(boardray_othello_check_move(Cells(rows), row, col, Convert.ToByte(color), out bool legal));
        return legal;
    }

    public static int RookCaptures(string[] rows)
    {
        Check(boardray_chess_rook_captures(Cells(rows), out int count));
        return count;
    }

    // The library reads 64 bytes, so the shape is checked on this side.
    static byte[] Cells(string[] rows)
    {
        if (rows.Length != 8 || rows.Any(row => Encoding.UTF8.GetByteCount(row) != 8))
            throw new ArgumentException("a board is 8 rows of 8 cells");
        return rows.SelectMany(row => Encoding.UTF8.GetBytes(row)).ToArray();
    }

    static void Check(int status)
    {
        if (status != 0)
            throw new ArgumentException(Marshal.PtrToStringAnsi(boardray_status_message(status)));
    }
}

static class Example
{
    static void Main()
    {
        string[] othello = { "...B....", "...W....", "...W....", "...W....", "WBB.WWWB", "...B....", "...B....", "...W...." };
        string[] chess = { "........", "...p....", "...R...p", "........", "........", "...p....", "........", "........" };

        Console.WriteLine("Black at (4, 3): " + (Boardray.CheckMove(othello, 4, 3, 'B') ? "legal" : "not legal"));
        Console.WriteLine("Black at (0, 0): " + (Boardray.CheckMove(othello, 0, 0, 'B') ? "legal" : "not legal"));
        Console.WriteLine("Rook captures: " + Boardray.RookCaptures(chess));
        try
        {
            Boardray.CheckMove(othello, 8, 0, 'B');
        }
        catch (ArgumentException error)
        {
            Console.WriteLine("Black at (8, 0): " + error.Message);
        }
    }
}
