//! How far the host's time is from this phone's. It also tells new news from news that is played again.

use chaos_rules::prelude::*;

use crate::SILENCE;

/// The quickest of so many round trips is taken, since a slow one may be slow in one direction.
const SAMPLES: usize = 3;
/// News that is further than this from the host's time was held up, or is being played again.
const TIMELY: u64 = 4000;
/// Past this and a round trip, one of the two devices has had its time set.
const DRIFT: u64 = 500;
const MOST_ASKED: usize = 8;

#[derive(Default)]
pub(crate) struct HostClock {
    pub offset: Millis,
    /// Of the measurement that gave the offset. Until there is one, no news can be dated.
    round_trip: Option<u64>,
    samples: usize,
    asked: Vec<Millis>,
    last: (Millis, u32),
}

impl HostClock {
    pub fn new(offset: Millis) -> Self {
        Self { offset, ..Self::default() }
    }

    pub fn is_sure(&self) -> bool {
        self.samples >= SAMPLES
    }

    pub fn doubt(&mut self) {
        self.samples = self.samples.min(SAMPLES - 1);
    }

    pub fn ask(&mut self, now: Millis) -> Millis {
        self.asked.insert(0, now);
        self.asked.truncate(MOST_ASKED);
        now
    }

    /// Whether what the host said then is its latest word.
    pub fn hear(&mut self, said: (Millis, u32), echo: Option<Millis>, now: Millis) -> bool {
        if let Some(at) = self.asked.iter().position(|asked| Some(*asked) == echo) {
            let asked = self.asked[at];
            self.asked.truncate(at);
            self.measure(asked, said.0, now);
        }
        let Some(round_trip) = self.round_trip else { return false };
        let host_time = now.saturating_add(self.offset);
        let off = said.0.abs_diff(host_time);
        // The host's time may have been set back since its last word.
        let is_later =
            said > self.last || self.last.0 > host_time.saturating_add_unsigned(round_trip + DRIFT);
        if off > round_trip + DRIFT {
            self.doubt();
        }
        let is_new = is_later && off <= round_trip + TIMELY;
        if is_new {
            self.last = said;
        }
        is_new
    }

    fn measure(&mut self, asked: Millis, host_time: Millis, now: Millis) {
        if !(0..SILENCE).contains(&(now - asked)) {
            return;
        }
        let (round_trip, offset) = (now.abs_diff(asked), host_time.saturating_sub(asked.midpoint(now)));
        let agrees =
            self.round_trip.is_some_and(|best| offset.abs_diff(self.offset) <= best.midpoint(round_trip) + 2);
        self.samples = if agrees { self.samples + 1 } else { 1 };
        if !agrees || Some(round_trip) < self.round_trip {
            (self.offset, self.round_trip) = (offset, Some(round_trip));
        }
    }
}
