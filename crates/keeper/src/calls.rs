//! What a voice calls out during a council, and which of the device's voices does so.

use chaos_rules::{council::Sector, log::Millis};

/// Apple's novelty and robot voices, which come first in its list. Safari gives their family, and Chrome only a name.
const ODD_FAMILIES: [&str; 2] = ["com.apple.eloquence.", "com.apple.speech.synthesis.voice."];
const ODD_NAMES: &str = "Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Eddy,Flo,Fred,Good News,Grandma,Grandpa,\
    Jester,Junior,Kathy,Organ,Ralph,Reed,Rocko,Sandy,Shelley,Superstar,Trinoids,Whisper,Wobble,Zarvox";

/// One sentence of a call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    BreakingPoint,
    ReadCompass,
    Crisis(Sector),
    Need(u16),
    Contained,
    Left(Millis),
    TimeUp,
}

/// How a council stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Containment {
    /// None until the compass is read.
    pub sector: Option<Sector>,
    pub needed: u16,
}

impl Containment {
    fn call(self) -> Call {
        match (self.sector, self.needed) {
            (None, _) => Call::ReadCompass,
            (_, 0) => Call::Contained,
            (_, needed) => Call::Need(needed),
        }
    }

    /// Most pledges are no news, and nor is a council that was under way before this phone showed it.
    pub fn news(self, before: Option<Self>) -> Vec<Call> {
        match (before, self.sector) {
            (None, None) => vec![Call::BreakingPoint, self.call()],
            (Some(before), Some(sector)) if before.sector != self.sector => {
                vec![Call::Crisis(sector), self.call()]
            }
            (Some(before), _) if (before.needed == 0) != (self.needed == 0) => vec![self.call()],
            _ => Vec::new(),
        }
    }

    pub fn alarm(self, left: Millis) -> Vec<Call> {
        if left > 0 { vec![Call::Left(left), self.call()] } else { vec![Call::TimeUp] }
    }
}

/// A voice, as the browser lists it.
pub struct Voice {
    pub name: String,
    pub uri: String,
    pub locale: String,
    pub is_on_device: bool,
    pub is_default: bool,
}

impl Voice {
    /// The best voice has the most. One has none if it speaks another language, or would send its words to a server.
    pub fn merit(&self, locale: &str) -> Option<u8> {
        // Android writes "de_DE".
        let (own, wanted) = (self.locale.split(['-', '_']), locale.split('-'));
        let agrees: Vec<bool> =
            own.zip(wanted).map(|(own, wanted)| own.eq_ignore_ascii_case(wanted)).collect();
        // WebKit calls every voice the default, so there the region decides.
        let merit =
            4 * u8::from(!self.is_odd()) + 2 * u8::from(self.is_default) + u8::from(agrees == [true; 2]);
        (self.is_on_device && agrees.first() == Some(&true)).then_some(merit)
    }

    fn is_odd(&self) -> bool {
        let name = self.name.split('(').next().unwrap_or_default().trim();
        ODD_FAMILIES.iter().any(|family| self.uri.starts_with(family))
            || ODD_NAMES.split(',').any(|odd| odd == name)
    }
}
