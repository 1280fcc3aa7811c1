//! A mission's story, and a player's record.
