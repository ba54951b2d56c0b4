//! How an endgame ends with perfect play.
