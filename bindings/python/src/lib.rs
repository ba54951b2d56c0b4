//! The native half of the Python package. It converts values; every rule is in `boardray-core`.
//!
//! `boardray._othello` and `boardray._chess` hold public names, and `boardray._native` the rest.
//! Each has a `.pyi` file.

mod annotations;
mod arrays;
mod batches;
mod board;
mod change;
mod chess;
mod env;
mod errors;
mod game;
mod game_list;
mod leetcode;
mod marks;
mod notation;
mod othello;
mod pickles;
mod position;
mod positions;
mod records;
mod rows;
mod signals;
mod solve;
mod squares;
mod symmetry;
mod values;
mod whole_games;

use pyo3::prelude::*;

/// The code that runs on this CPU: "avx512", "avx2", "sse2", "neon" or "portable".
#[pyfunction]
fn backend() -> &'static str {
    boardray_core::backend()
}

/// Adds functions to a module. `help` and `pickle` look for them in the module `$public`.
macro_rules! add {
    ($module:ident as $public:literal: $($($file:ident)::+ [$($function:ident)+])+) => {$({
        use $($file)::+ as file;
        $(
            let function = wrap_pyfunction!(file::$function, &$module)?;
            function.setattr("__module__", $public)?;
            $module.add_function(function)?;
        )+
    })+};
}

fn sibling<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyModule>> {
    let module = PyModule::new(py, name)?;
    py.import("sys")?.getattr("modules")?.set_item(name, &module)?;
    Ok(module)
}

#[pymodule]
fn _native(native: Bound<PyModule>) -> PyResult<()> {
    native.add("version", env!("CARGO_PKG_VERSION"))?;
    add!(native as "boardray": crate[backend] leetcode[check_move num_rook_captures]);
    add!(native as "boardray._native":
        arrays[board_bytes letter_code mask seed small_number text_bytes]
        batches[attacks_batch bits_legal_moves_batch bits_play_batch bits_score_batch]
        batches[check_move_batch from_bits_batch legal_moves_batch planes play_batch]
        batches[random_square_batch rook_captures_batch score_batch to_bits_batch]
        env[env_random_actions env_starts env_step]
        errors[status_name]
        game[game_from_pickle]
        notation::othello[explain_svg]
        othello[direction_names explain verdict_message]
        records[is_binary]
        solve[solve_batch]
        symmetry[canonical canonical_boards canonical_move canonical_one inverse_symmetries]
        symmetry[inverse_symmetry transform transform_boards transform_one transform_square]
        symmetry[transform_squares]
        whole_games[random_games replay_batch]
    );
    native.add_class::<game_list::GameList>()?;
    native.add_class::<records::GameReader>()?;
    native.add_class::<records::PositionReader>()?;

    let module = sibling(native.py(), "boardray._othello")?;
    add!(module as "boardray.othello":
        game[parse_game]
        notation::othello[draw draw_svg format format_moves format_square replay]
        notation::othello[parse parse_line parse_move parse_square]
        othello[bits_flips bits_legal_moves check_move check_moves flips from_bits legal_moves]
        othello[next_turn perft play score start to_bits undo]
    );
    module.add_class::<game::Game>()?;
    module.add_class::<position::Position>()?;

    let module = sibling(native.py(), "boardray._chess")?;
    add!(module as "boardray.chess":
        chess[attackers attacks captures from_bits pinned rook_captures to_bits xray_attackers]
        notation::chess[draw draw_svg format format_square parse parse_fen parse_square]
    );
    Ok(())
}
