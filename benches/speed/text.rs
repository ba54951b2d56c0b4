//! Reading boards from text.

use crate::inputs::Inputs;
use crate::libraries::C;
use crate::race::Table;

pub fn run(_: &Table, _: &C, _: &Inputs) {}
