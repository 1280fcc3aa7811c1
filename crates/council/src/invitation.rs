//! A council's parameters in an event link.

use crate::link::{Invites, Query, wrong};
use crate::{
    Chaos, Evening, HOUSE_CAP, House, RESET, Reward, Settings, evening::MAX_HOUSES, event::Event, prelude::*,
};

const OVERFLOW: [&str; 2] = ["queue", "drop"];
const BAN: [&str; 2] = ["next", "now"];

impl Invites for Evening {
    const SHARES_A_CLOCK: bool = false;
    const NAME: &str = "Chaos and Breaking Point";

    fn in_brief() -> Vec<Message> {
        vec![
            say!("council-brief-break", full = Chaos::MAX),
            say!("council-brief-cap", cap = HOUSE_CAP),
            say!("council-brief-outcome", rewards = Message::or(Reward::BOTH.map(Reward::name))),
            say!("council-brief-reset", reset = RESET),
        ]
    }

    fn event(&self) -> Option<&Event> {
        self.event.as_ref()
    }

    fn set_event(&mut self, event: Event) {
        self.event = Some(event);
    }

    fn from_query(query: &Query) -> Result<Self> {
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
            let named = |(house, name): (House, &str)| {
                if name == house.placeholder() { Ok(Name::default()) } else { name.parse() }
            };
            let houses = Self::check_house_count(names.len())
                .and_then(|()| House::all().zip(names).map(named).collect());
            evening.houses = houses.map_err(|refusal| wrong("houses", &refusal.reason))?;
        }
        Ok(evening)
    }

    fn to_query(&self, query: &mut Query) {
        query.put_some("threshold", self.threshold);
        if self.houses != Self::default().houses {
            self.seats().for_each(|house| query.put("house", self.house_key(house)));
        }
        query.put_some("chaos", Some(self.chaos).filter(|chaos| *chaos > Chaos::MIN));
        query.put_some("overflow", self.settings.drop_overflow.then_some(OVERFLOW[1]));
        query.put_some("ban", self.settings.accord_ban_from_now.then_some(BAN[1]));
    }

    fn players(&self) -> Vec<&Name> {
        self.houses.iter().collect()
    }

    fn line_up(&self) -> Option<Message> {
        (self.houses != Self::default().houses).then(|| self.house_names(self.seats()))
    }

    fn check_playable(&self) -> Result<()> {
        self.check_names()?;
        // A link that names no Houses leaves their number to the table.
        let houses = self.line_up().map_or(vec![Name::default(); MAX_HOUSES], |_| self.houses.clone());
        let warning = Self { houses, ..self.clone() }.threshold_warning();
        warning.map_or(Ok(()), |warning| Err(Refusal::new("threshold", warning)))
    }

    fn setting_lines(&self) -> Vec<Message> {
        let mut lines = vec![match self.threshold {
            Some(threshold) => say!("council-setting-threshold", threshold),
            None => say!("council-setting-no-threshold"),
        }];
        lines.extend((self.chaos > Chaos::MIN).then(|| say!("council-setting-chaos", chaos = self.chaos)));
        lines.extend(self.settings.lines());
        lines.extend(self.threshold_warning());
        lines
    }
}
