//! The reasons for which a line is good or spoilt.

use crate::board::listed;

listed! {
    /// What a move finds in one direction. These numbers never change.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[repr(C)]
    pub enum Verdict {
        /// A good line: one or more opposing discs, then a disc of the mover.
        #[message = c"a good line"]
        Good = 0,
        /// The edge of the board comes first.
        #[message = c"the edge comes first"]
        EdgeFirst = 1,
        /// A free cell comes first.
        #[message = c"a free cell comes first"]
        FreeFirst = 2,
        /// A disc of the mover comes first, with no opposing disc in between.
        #[message = c"no opposing disc lies in between"]
        OwnFirst = 3,
        /// The run of opposing discs is never closed: it reaches the edge.
        #[message = c"the run reaches the edge and is never closed"]
        RunToEdge = 4,
        /// The run of opposing discs is never closed: it reaches a free cell.
        #[message = c"the run reaches a free cell and is never closed"]
        RunToFree = 5,
        /// The move's own cell is occupied, so no line starts there.
        #[message = c"the cell is occupied"]
        Occupied = 6,
    }
}
