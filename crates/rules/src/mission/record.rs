//! One player's wins, losses and Fleet Points.
