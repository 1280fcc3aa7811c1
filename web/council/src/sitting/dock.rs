//! Under the Houses: what counts, a word from the judge, and the table's own buttons.

use chaos_rules::{
    council::{Action, Chaos, Council, HOUSE_CAP, Source},
    log::{Control, Reading},
    text::listed,
};
use kit::{
    house::{drawing, source_icon},
    notice::notice,
    undo::undo_row,
    widgets::{Button, icon, tapped},
};
use yew::prelude::*;

use super::seats;
use crate::{
    LiveEvening,
    pledges::{Mode, Modes, conditions, labels, toggle},
};

const MINUS: &str = "M5 12h14";
const COMPASS: &str = "M12 2a10 10 0 100 20 10 10 0 000-20zM16 8l-2 6-6 2 2-6z";
/// More names than this would not fit the remark's one line.
const NAMED_HOUSES: usize = 2;

/// `seats_wanted` is `None` on a screen that has no room for seats.
pub fn view(
    table: &LiveEvening,
    council: &Council,
    clock: Reading,
    modes: &Modes,
    seats_wanted: Option<bool>,
) -> Html {
    let review = Button::new("button primary", "Review".into(), table.tap(Action::Close));
    html! {
        <footer class="dock">
            <div class="counsel">
                { council.sector.map(conditions) }
                { notice(table, &remark(table, council, **modes, clock)) }
            </div>
            <div class="tools">
                if council.sector.is_some() {
                    if seats_wanted != Some(true) {
                        { mode_tool(table, source_icon(Source::SpecialCard), "Special", "Special card", Mode::SpecialCard, modes) }
                        { mode_tool(table, icon("bin"), "Remove", "Remove pledge", Mode::Remove, modes) }
                    }
                    { mode_tool(table, drawing("icon", COMPASS), "Compass", "Compass", Mode::Compass, modes) }
                    { seats_wanted.map(|are_wanted| layout_tool(are_wanted, modes)) }
                }
                { queue_tools(table, council) }
                { pause_tool(table, clock) }
            </div>
            { undo_row(table, Button { refused: council.sector.is_none(), ..review }.view()) }
        </footer>
    }
}

fn remark(table: &LiveEvening, council: &Council, mode: Mode, clock: Reading) -> String {
    let Some(outlook) = table.outlook() else { return String::new() };
    match mode {
        Mode::Compass => "Tap the sector that the compass really shows.".into(),
        _ if clock.is_up() && council.sector.is_none() => "The sand has run out. Read the compass.".into(),
        _ if council.sector.is_none() && council.queued.get() == 0 => {
            "Tap the sector that the compass shows.".into()
        }
        Mode::Remove => "Tap the pledge to remove.".into(),
        _ if clock.is_up() => "Pledging has stopped. Tap Review.".into(),
        Mode::SpecialCard => "Tap the points that the card's own text gives.".into(),
        _ if outlook.out_of_reach => table.threshold_warning().unwrap_or_default(),
        _ if outlook.contained => "Any House with a point earns a reward.".into(),
        _ if outlook.hangs_on.len() == table.houses.len() => {
            "Containment needs more from every House.".into()
        }
        _ if outlook.hangs_on.len() > NAMED_HOUSES => {
            format!("Containment needs more from {} of the Houses.", outlook.hangs_on.len())
        }
        _ if !outlook.hangs_on.is_empty() => {
            let labels = labels(table);
            let names: Vec<String> =
                outlook.hangs_on.iter().map(|house| labels[house.index()].clone()).collect();
            format!("Containment hangs on {}.", listed(&names))
        }
        _ if council.queued.get() > 0 => {
            format!("{} Chaos is waiting until this council is over.", council.queued)
        }
        _ => format!("Tap what a House gives, up to {HOUSE_CAP} points each."),
    }
}

fn tool(icon: Html, word: &str, onclick: Callback<MouseEvent>) -> Button {
    Button::new("button tool", html! { <>{ icon }{ word }</> }, onclick)
}

fn mode_tool(table: &LiveEvening, icon: Html, word: &str, label: &str, mode: Mode, modes: &Modes) -> Html {
    Button { pressed: Some(**modes == mode), ..tool(icon, word, toggle(table, mode, modes)) }
        .named(label)
        .view()
}

fn layout_tool(has_seats: bool, modes: &Modes) -> Html {
    let (symbol, word) = if has_seats { ("list", "List") } else { ("people", "Seats") };
    let modes = modes.clone();
    let switch = tapped(move || {
        modes.set(Mode::Pledge);
        seats::want(!has_seats);
    });
    tool(icon(symbol), word, switch).view()
}

fn queue_tools(table: &LiveEvening, council: &Council) -> Html {
    let (amount, queued) = (Chaos::clamped(1), council.queued.get());
    let label = if queued == 0 { "Queue Chaos".into() } else { format!("Queue Chaos ({queued})") };
    let plus =
        html! { <>{ icon("plus") }{ (queued > 0).then(|| html! { <sup>{ queued.to_string() }</sup> }) }</> };
    let take_back = tool(drawing("icon", MINUS), "Chaos", table.tap(Action::RemoveChaos { amount }));
    html! {
        <>
            { Button { refused: queued == 0, ..take_back }.named("Take back waiting Chaos").view() }
            { tool(plus, "Chaos", table.tap(Action::AddChaos { amount })).named(&label).view() }
        </>
    }
}

fn pause_tool(table: &LiveEvening, clock: Reading) -> Html {
    let (class, symbol, word, control) = if clock.paused {
        ("button tool primary", "play", "Resume", Control::Resume)
    } else {
        ("button tool", "pause", "Pause", Control::Pause)
    };
    Button { class: class.into(), refused: clock.is_up(), ..tool(icon(symbol), word, table.control(control)) }
        .view()
}
