//! A council's parameters in an event link.

use super::{Chaos, Evening, HOUSE_CAP, RESET, Reward, Settings};
use crate::{
    refusal::Refusal,
    event::Event,
    link::{Invites, Query, wrong},
    text::{Name, listed},
};

const OVERFLOW: [&str; 2] = ["queue", "drop"];
const BAN: [&str; 2] = ["next", "now"];

impl Invites for Evening {
    const SHARES_A_CLOCK: bool = false;
    const NAME: &str = "Chaos and Breaking Point";

    fn in_brief() -> Vec<String> {
        let (full, rewards) = (Chaos::MAX, Reward::BOTH.map(Reward::name).join(" or "));
        vec![
            format!(
                "At Chaos {full} play stops. Flip the two-minute hourglass, activate the Distortion marker and read the compass."
            ),
            format!("A House gives at most {HOUSE_CAP} points, and at most 1 of them from position."),
            format!(
                "Meet the threshold, and each House that gave a point takes {rewards}. Miss it, and the crisis is Severe."
            ),
            format!("Either way Chaos resets to {RESET}."),
        ]
    }

    fn event(&self) -> Option<&Event> {
        self.event.as_ref()
    }

    fn set_event(&mut self, event: Event) {
        self.event = Some(event);
    }

    fn from_query(query: &Query) -> Result<Self, Refusal> {
        let threshold = query.get("threshold")?;
        let mut evening = Self {
            threshold,
            // Without a threshold the table has to enter one before it can play.
            setting_up: threshold.is_none(),
            chaos: query.get("chaos")?.unwrap_or_default(),
            settings: Settings {
                drop_overflow: query.either("overflow", OVERFLOW)?,
                accord_ban_from_now: query.either("ban", BAN)?,
            },
            ..Self::default()
        };
        let in_one = query.text("houses").into_iter().flat_map(|list| list.split(','));
        let names: Vec<&str> =
            in_one.chain(query.all("house")).filter(|name| !name.trim().is_empty()).collect();
        if !names.is_empty() {
            let houses = Self::check_house_count(names.len())
                .and_then(|()| names.into_iter().map(str::parse).collect());
            evening.houses = houses.map_err(|refusal| wrong("houses", &refusal))?;
        }
        Ok(evening)
    }

    fn to_query(&self, query: &mut Query) {
        query.put_some("threshold", self.threshold);
        if self.houses != Self::default().houses {
            self.seats().for_each(|house| query.put("house", self.house_name(house)));
        }
        query.put_some("chaos", Some(self.chaos).filter(|chaos| *chaos > Chaos::MIN));
        query.put_some("overflow", self.settings.drop_overflow.then_some(OVERFLOW[1]));
        query.put_some("ban", self.settings.accord_ban_from_now.then_some(BAN[1]));
    }

    fn players(&self) -> Vec<&Name> {
        self.houses.iter().collect()
    }

    fn line_up(&self) -> Option<String> {
        let houses: Vec<_> = self.seats().map(|house| self.house_name(house)).collect();
        (self.houses != Self::default().houses).then(|| listed(&houses))
    }

    fn setting_lines(&self) -> Vec<String> {
        let threshold = self.threshold.map_or("not given".into(), |threshold| threshold.to_string());
        let mut lines = vec![format!("Containment threshold {threshold}")];
        lines.extend((self.chaos > Chaos::MIN).then(|| format!("Chaos stands at {}", self.chaos)));
        lines.extend(self.settings.lines());
        lines.extend(self.threshold_warning());
        lines
    }
}
