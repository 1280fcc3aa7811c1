//! A row for each House and a cell for each thing that counts. One tap is one pledge.

use chaos_rules::{
    council::{Action, Council, Evening, HOUSE_CAP, House, Look, Pledge, Points, Sector, Source},
    log::Reading,
};

use crate::{council::LiveEvening, prelude::*};

/// What the cells do. The rarer jobs borrow them for one tap, so that no row moves and no dialog opens.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Pledge,
    SpecialCard,
    Remove,
    Compass,
    /// A seat, or the table, offers its rarer jobs.
    More,
}

pub type Modes = UseStateHandle<Mode>;

pub fn enter(table: &LiveEvening, mode: Mode, modes: &Modes) -> Callback<MouseEvent> {
    let modes = modes.clone();
    table.on(move |table| {
        table.refuse(None);
        modes.set(mode);
    })
}

/// The face and the job of the button that offers the rarer jobs, or leaves them.
pub fn more(table: &LiveEvening, modes: &Modes) -> (Html, Callback<MouseEvent>) {
    match **modes {
        Mode::Pledge => (drawing("icon", "M5 11v2M12 11v2M19 11v2"), enter(table, Mode::More, modes)),
        _ => (icon("close"), enter(table, Mode::Pledge, modes)),
    }
}

/// What a House is called where room is short: its name without "House of the", unless that is all that tells it apart.
pub fn label(evening: &Evening, house: House) -> String {
    let name = name_of(evening, house);
    let is_alike = |other| other != house && telling_words(&name_of(evening, other)) == telling_words(&name);
    if evening.seats().any(is_alike) { name } else { telling_words(&name).to_owned() }
}

pub fn house_chip(evening: &Evening, house: House) -> Html {
    chip(evening.look(house), &label(evening, house))
}

/// A name without its "House of the", in any language, which would take the room of what tells Houses apart.
fn telling_words(name: &str) -> &str {
    const HOUSE: [&str; 4] = ["House ", "Haus ", "Maison ", "Casa "];
    const OF_THE: [&str; 11] =
        ["of ", "the ", "von ", "der ", "des ", "de ", "du ", "del ", "la ", "los ", "las "];
    let Some(rest) = HOUSE.iter().find_map(|house| name.strip_prefix(house)) else { return name };
    let rest = OF_THE.iter().fold(rest, |rest, word| rest.strip_prefix(word).unwrap_or(rest));
    if rest.starts_with(|first: char| first.is_ascii_digit()) { name } else { rest }
}

/// One House's cells. Without shared `modes` it has its own, so that one player's correction holds up nobody else.
pub fn row(table: &LiveEvening, sector: Sector, house: House, modes: Option<&Modes>) -> Html {
    let facts = Facts {
        game: table.id(),
        house,
        look: table.look(house),
        name: table.house_name(house),
        label: label(table, house),
        sector,
        pledges: table.council.iter().flat_map(|council| council.pledges_of(house)).cloned().collect(),
        is_up: table.clock.is_some_and(Reading::is_up),
        is_in_touch: company::is_in_touch(table, table.seat_of(house)),
        modes: modes.cloned(),
    };
    html! { <Row table={table.clone()} {facts} /> }
}

pub fn rows(table: &LiveEvening, sector: Sector, modes: Option<&Modes>) -> Vec<Html> {
    table.seats().map(|house| row(table, sector, house, modes)).collect()
}

/// Where position qualifies and which cards match.
pub fn conditions(sector: Sector) -> Html {
    let line = |source: &Source| {
        let condition = sector.condition(*source)?;
        let label = t!("sitting-condition-on", source = source.name());
        Some(html! { <span><b>{ label }</b>{ format!("\u{a0}{}. ", word(&condition)) }</span> })
    };
    html! { <p class="conditions">{ sector.sources().iter().filter_map(line).collect::<Html>() }</p> }
}

/// A House's name and emblem, and how much of its cap it has given.
pub fn who(look: Look, label: &str, points: u16, is_in_touch: Option<bool>) -> Html {
    html! {
        <div class="who">
            <b>{ fitted(label) }{ company::sign(is_in_touch) }</b>
            { emblem(look) }
            <span class="pips" role="img" aria-label={t!("sitting-points-of", total = points, most = HOUSE_CAP)}>
                for pip in 0..HOUSE_CAP {
                    <i class={if pip < points { "full" } else { "" }} />
                }
            </span>
        </div>
    }
}

/// All that a row's look and its refusals depend on.
#[derive(PartialEq)]
struct Facts {
    game: String,
    house: House,
    look: Look,
    name: Message,
    label: String,
    sector: Sector,
    pledges: Vec<Pledge>,
    is_up: bool,
    is_in_touch: Option<bool>,
    modes: Option<Modes>,
}

#[derive(Properties)]
struct RowProps {
    table: LiveEvening,
    facts: Facts,
}

/// So a pledge draws one row again, and a second of sand none.
impl PartialEq for RowProps {
    fn eq(&self, other: &Self) -> bool {
        self.facts == other.facts
    }
}

#[component]
fn Row(RowProps { table, facts }: &RowProps) -> Html {
    use_language();
    let own_modes = use_state_eq(|| Mode::Pledge);
    let Some(council) = &table.council else { return Html::default() };
    let cells = Cells { table, council, facts, modes: facts.modes.as_ref().unwrap_or(&own_modes) };
    html! {
        <div class={classes!("house", colour(facts.look))} role="group" aria-label={word(&facts.name)}>
            { who(facts.look, &facts.label, council.points(facts.house), facts.is_in_touch) }
            <div class="cells">{ cells.view() }</div>
            { facts.modes.is_none().then(|| cells.more()) }
        </div>
    }
}

struct Cells<'a> {
    table: &'a LiveEvening,
    council: &'a Council,
    facts: &'a Facts,
    modes: &'a Modes,
}

pub fn face(icon: Html, word: String) -> Html {
    html! { <>{ icon }{ word }</> }
}

pub fn source_face(source: Source) -> Html {
    face(source_icon(source), word(&source.name()))
}

/// A source's name, and its points if they are more than one.
pub fn with_worth(source: Source) -> String {
    let name = word(&source.name());
    match source.worth() {
        Some(worth @ 2..) => format!("{name} +{worth}"),
        _ => name,
    }
}

impl Cells<'_> {
    fn view(&self) -> Html {
        match **self.modes {
            Mode::SpecialCard => Points::all().map(|points| self.special_card(points)).collect(),
            Mode::Remove => self.removals(),
            Mode::More if self.facts.modes.is_none() => html! {
                <>
                    { self.job(source_face(Source::SpecialCard), Mode::SpecialCard) }
                    { self.job(face(icon("bin"), t!("sitting-remove-pledge")), Mode::Remove) }
                </>
            },
            Mode::Pledge | Mode::Compass | Mode::More => {
                self.facts.sector.sources().iter().map(|source| self.source(*source)).collect()
            }
        }
    }

    fn more(&self) -> Html {
        let (house, (face, onclick)) = (&self.facts.name, more(self.table, self.modes));
        let label = match **self.modes {
            Mode::Pledge => t!("sitting-more-for", house),
            _ => t!("sitting-less-for", house),
        };
        Button::new("seat-more", face, onclick).named(&label).view()
    }

    fn job(&self, face: Html, mode: Mode) -> Html {
        Button::new("pledge special", face, enter(self.table, mode, self.modes)).view()
    }

    fn cell(&self, class: &'static str, face: Html, label: &str, action: Action) -> Html {
        let (modes, refused) = (self.modes.clone(), !self.table.allows(&action));
        let seat = self.facts.house.index();
        let onclick = self.table.on(move |table| {
            if table.act_for(seat, action.clone()) {
                modes.set(Mode::Pledge);
            }
        });
        Button::new(class, face, onclick).refused(refused).named(label).view()
    }

    fn pledge(&self, source: Source, points: Option<Points>) -> Action {
        Action::Pledge { house: self.facts.house, source, points, late: false }
    }

    fn source(&self, source: Source) -> Html {
        let given = self.council.count(self.facts.house, source);
        let label = t!("sitting-pledges", house = self.facts.name, source = source.name(), given);
        let face = html! {
            <>{ source_icon(source) }{ with_worth(source) }{ (given > 1).then(|| html! { <sup>{ format!("×{given}") }</sup> }) }</>
        };
        let class = if given > 0 { "pledge repeats awaited given" } else { "pledge repeats awaited" };
        self.cell(class, face, &label, self.pledge(source, None))
    }

    fn special_card(&self, points: Points) -> Html {
        self.cell(
            "pledge special",
            face(source_icon(Source::SpecialCard), t!("sitting-points", points)),
            &t!("sitting-gives-special", house = self.facts.name, points),
            self.pledge(Source::SpecialCard, Some(points)),
        )
    }

    /// Of pledges that are alike only the last is offered, so that they always fit the row.
    fn removals(&self) -> Html {
        let pledges = &self.facts.pledges;
        let removal = |(at, pledge): (usize, &Pledge)| {
            let gift = pledge.label();
            let is_last = pledges[at + 1..].iter().all(|later| later.label() != gift);
            let name = match pledge.source {
                Source::SpecialCard => format!("{} +{}", word(&Source::Card.name()), pledge.points),
                source => word(&source.name()),
            };
            let label = t!("sitting-remove-gift", house = self.facts.name, gift);
            let action = Action::RemovePledge { id: pledge.id };
            is_last.then(|| self.cell("pledge removal", face(icon("bin"), name), &label, action))
        };
        if pledges.is_empty() {
            hint(&t!("sitting-nothing-given"))
        } else {
            pledges.iter().enumerate().filter_map(removal).collect()
        }
    }
}
