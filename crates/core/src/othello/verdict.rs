//! The reasons for which a line is good or spoilt.

use core::ffi::CStr;
use core::fmt;

/// What a move finds in one direction. These numbers never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub enum Verdict {
    /// A good line: one or more opposing discs, then a disc of the mover.
    Good = 0,
    /// The edge of the board comes first.
    EdgeFirst = 1,
    /// A free cell comes first.
    FreeFirst = 2,
    /// A disc of the mover comes first, with no opposing disc in between.
    OwnFirst = 3,
    /// The run of opposing discs is never closed: it reaches the edge.
    RunToEdge = 4,
    /// The run of opposing discs is never closed: it reaches a free cell.
    RunToFree = 5,
    /// The move's own cell is occupied, so no line starts there.
    Occupied = 6,
}

impl Verdict {
    /// The message of the verdict with this number, if there is one.
    #[doc(hidden)]
    pub fn message_of(number: i32) -> Option<&'static CStr> {
        let messages = [
            c"a good line",
            c"the edge comes first",
            c"a free cell comes first",
            c"no opposing disc lies in between",
            c"the run reaches the edge and is never closed",
            c"the run reaches a free cell and is never closed",
            c"the cell is occupied",
        ];
        messages.get(number as usize).copied()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::message_of(*self as i32).unwrap_or_default().to_str().unwrap_or_default())
    }
}
