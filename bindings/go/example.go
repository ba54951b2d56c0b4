// Asks boardray's two main questions from Go. docs/install.md shows how to run it.
package main

// #cgo pkg-config: boardray
// #include <boardray.h>
import "C"

import (
	"errors"
	"fmt"
)

// Board is eight rows of eight cells, top to bottom.
type Board [8]string

// cells lays the board out as C's char[8][8].
func (board Board) cells() (cells [8][8]C.char, err error) {
	for row, text := range board {
		if len(text) != 8 {
			return cells, check(C.BOARDRAY_ERROR_ROW_LENGTH)
		}
		for col := range cells[row] {
			cells[row][col] = C.char(text[col])
		}
	}
	return cells, nil
}

func check(status C.boardray_status) error {
	if status == C.BOARDRAY_OK {
		return nil
	}
	return errors.New(C.GoString(C.boardray_status_message(status)))
}

// CheckMove reports whether color, 'B' or 'W', may play at (row, col).
func CheckMove(board Board, row, col int32, color byte) (bool, error) {
	cells, err := board.cells()
	if err != nil {
		return false, err
	}
	var legal C.bool
	err = check(C.boardray_othello_check_move(&cells[0], C.int(row), C.int(col), C.char(color), &legal))
	return bool(legal), err
}

// RookCaptures counts the pawns that the rook can take.
func RookCaptures(board Board) (int, error) {
	cells, err := board.cells()
	if err != nil {
		return 0, err
	}
	var count C.int
	err = check(C.boardray_chess_rook_captures(&cells[0], &count))
	return int(count), err
}

func showMove(board Board, row, col int32) {
	fmt.Printf("Black at (%d, %d): ", row, col)
	switch legal, err := CheckMove(board, row, col, 'B'); {
	case err != nil:
		fmt.Println(err)
	case legal:
		fmt.Println("legal")
	default:
		fmt.Println("not legal")
	}
}

func main() {
	othello := Board{"...B....", "...W....", "...W....", "...W....", "WBB.WWWB", "...B....", "...B....", "...W...."}
	chess := Board{"........", "...p....", "...R...p", "........", "........", "...p....", "........", "........"}

	showMove(othello, 4, 3)
	showMove(othello, 0, 0)
	count, err := RookCaptures(chess)
	if err != nil {
		panic(err)
	}
	fmt.Println("Rook captures:", count)
	showMove(othello, 8, 0)
}
