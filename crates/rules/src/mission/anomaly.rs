use super::Tokens;
use crate::bounded::bounded;

bounded!(
    /// An anomaly, by its place in the order that ships must fly.
    Anomaly, 1..=4, "An anomaly"
);

impl Anomaly {
    pub fn name(self) -> &'static str {
        ["Space Station", "Derelict Ship", "Asteroid Field", "Debris"][usize::from(self.get() - 1)]
    }

    /// The count that a ship holds once it has passed this anomaly.
    pub fn tokens(self) -> Tokens {
        Tokens::clamped(self.get().into())
    }
}

impl Tokens {
    pub fn next_anomaly(self) -> Option<Anomaly> {
        Anomaly::try_from(i64::from(self.get()) + 1).ok()
    }

    /// The anomaly that leads into this universe.
    pub fn anomaly(self) -> Option<Anomaly> {
        Anomaly::try_from(i64::from(self.get())).ok()
    }

    /// A short name for the universe, after the anomaly that leads into it.
    pub fn universe(self) -> &'static str {
        ["Home", "Station", "Derelict", "Asteroids", "Debris"][usize::from(self.get())]
    }
}
