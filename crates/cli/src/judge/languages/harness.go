// Calls a Go solution on each case; ../program.rs has the protocol. The names here are long, since
// they share a package with the solution's.
package main

import (
	boardrayFmt "fmt"
	boardrayOS "os"
	boardrayRuntime "runtime"
	boardrayDebug "runtime/debug"
	boardrayStrings "strings"
)

func main() {
	folder := boardrayOS.Args[1]
	cases, err := boardrayOS.ReadFile(folder + "/cases")
	if err != nil {
		panic(err)
	}
	answers, err := boardrayOS.OpenFile(folder+"/answers", boardrayOS.O_WRONLY|boardrayOS.O_APPEND, 0)
	if err != nil {
		panic(err)
	}
	defer func() {
		if cause := recover(); cause != nil {
			boardrayFmt.Fprintf(answers, "!raised\npanic: %v\n%s", cause, boardrayTrace())
		}
	}()
	if len(cases) >= 16*68 {
		boardrayOS.Stdout = nil
	}
	// Endless recursion would otherwise fill a gigabyte.
	boardrayDebug.SetMaxStack(16 << 20)
	boardrayFmt.Fprintln(answers, "ready")
	for ; len(cases) > 0; cases = cases[68:] {
		board := make([][]byte, 8)
		for i := range board {
			board[i] = append(make([]byte, 0, 8), cases[8*i:8*i+8]...)
		}
		var answer struct {
			isLegal  bool
			captures int
		}
		if color := cases[66]; color != '-' {
			answer.isLegal = checkMove(board, int(cases[64]-'0'), int(cases[65]-'0'), color)
			boardrayFmt.Fprintln(answers, answer.isLegal)
		} else {
			answer.captures = numRookCaptures(board)
			boardrayFmt.Fprintln(answers, answer.captures)
		}
	}
}

// boardrayTrace gives the frames of a panic that are the solution's.
func boardrayTrace() (trace string) {
	callers := make([]uintptr, 40)
	frames := boardrayRuntime.CallersFrames(callers[:boardrayRuntime.Callers(0, callers)])
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if boardrayStrings.HasSuffix(frame.File, "boardray_solution.go") {
			function := boardrayStrings.TrimPrefix(frame.Function, "main.")
			trace += boardrayFmt.Sprintf("    at %s (boardray_solution.go:%d)\n", function, frame.Line)
		}
	}
	return trace
}
