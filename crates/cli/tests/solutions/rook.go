package leetcode

import (
	"fmt"
	"sort"
)

type line struct{ cells []byte }

func debug(text string) { fmt.Println(text) }

func numRookCaptures(board [][]byte) (count int) {
	at := bytes.IndexByte(bytes.Join(board, nil), 'R')
	list := line{append(board[at/8], ' ')}
	for _, row := range board {
		list.cells = append(list.cells, row[at%8])
	}
	text := strings.ReplaceAll(string(list.cells), ".", "")
	debug(text)
	return strings.Count(text, "pR") + strings.Count(text, "Rp")
}

func main() { panic("mine") }
