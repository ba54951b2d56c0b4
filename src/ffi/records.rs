//! Files of games and of positions
