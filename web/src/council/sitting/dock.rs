//! Under the Houses: what counts, a word from the judge, and the table's own buttons. The rarer tools wait behind one.

use chaos_rules::{
    council::{Action, Chaos, Council, HOUSE_CAP, Source},
    log::Reading,
    text::short_labels,
};

use super::seats;
use crate::{
    council::{
        LiveEvening,
        pledges::{Mode, Modes, conditions, enter, face, label, more},
    },
    prelude::*,
};

const MINUS: &str = "M5 12h14";
const COMPASS: &str = "M12 2a10 10 0 100 20 10 10 0 000-20zM16 8l-2 6-6 2 2-6z";
/// More names or letters than these would not fit the remark's one line.
const NAMED_HOUSES: usize = 2;
const NAME_ROOM: usize = 13;

/// `seats_wanted` is `None` on a screen that has no room for seats.
pub fn view(
    table: &LiveEvening,
    council: &Council,
    clock: Reading,
    modes: &Modes,
    seats_wanted: Option<bool>,
) -> Html {
    let review = Button::new("button primary", t!("sitting-review").into(), table.tap(Action::Close));
    let (symbol, onclick) = more(table, modes);
    let word = if **modes == Mode::Pledge { t!("sitting-more") } else { t!("sitting-less") };
    let own = html! {
        <div class="sand-buttons">
            { tool(symbol, word, onclick).view() }
            { pause_tool(table, clock) }
            { review.refused(council.sector.is_none()).view() }
        </div>
    };
    html! {
        <footer class="dock">
            { undo_row(table, own) }
            <div class="counsel">
                { council.sector.map(conditions) }
                { (**modes == Mode::More).then(|| tools(table, council, modes, seats_wanted)) }
                { notice(table, &remark(table, council, **modes, clock)) }
            </div>
        </footer>
    }
}

/// They lie over the conditions, so that no pledge is covered or moved.
fn tools(table: &LiveEvening, council: &Council, modes: &Modes, seats_wanted: Option<bool>) -> Html {
    let job = |icon, word, mode| tool(icon, word, enter(table, mode, modes));
    html! {
        <div class="tools">
            if council.sector.is_some() {
                if seats_wanted != Some(true) {
                    { job(source_icon(Source::SpecialCard), t!("sitting-special"), Mode::SpecialCard)
                        .named(&word(&Source::SpecialCard.name())).view() }
                    { job(icon("bin"), t!("common-remove"), Mode::Remove).named(&t!("sitting-remove-pledge")).view() }
                }
                { job(drawing("icon", COMPASS), t!("sitting-compass"), Mode::Compass).view() }
                { seats_wanted.map(|are_wanted| layout_tool(are_wanted, modes)) }
            }
            { queue_tools(table, council) }
        </div>
    }
}

fn remark(table: &LiveEvening, council: &Council, mode: Mode, clock: Reading) -> String {
    let Some(outlook) = table.outlook() else { return String::new() };
    let is_astray = |house: &_| company::is_in_touch(table, table.seat_of(*house)) == Some(false);
    let astray: Vec<String> = table.seats().filter(is_astray).map(|house| label(table, house)).collect();
    let astray = short_labels(&astray, NAME_ROOM);
    match mode {
        Mode::Compass => t!("sitting-tap-true-sector"),
        _ if clock.is_up() && council.sector.is_none() => t!("sitting-read-compass-late"),
        _ if council.sector.is_none() && council.queued.get() == 0 => t!("sitting-tap-sector"),
        Mode::Remove => t!("sitting-tap-to-remove"),
        _ if clock.is_up() => t!("sitting-tap-review"),
        Mode::SpecialCard => t!("sitting-tap-card-points"),
        _ if !astray.is_empty() => t!("sitting-out-of-touch", houses = Message::and(astray)),
        _ if outlook.out_of_reach => word(&table.threshold_warning().unwrap_or_default()),
        _ if outlook.contained => t!("sitting-reward-for-a-point"),
        _ if outlook.hangs_on.len() == table.houses.len() => t!("sitting-needs-every-house"),
        _ if outlook.hangs_on.len() > NAMED_HOUSES => {
            t!("sitting-needs-houses", count = outlook.hangs_on.len())
        }
        _ if !outlook.hangs_on.is_empty() => {
            let labels =
                short_labels(&table.seats().map(|house| label(table, house)).collect::<Vec<_>>(), NAME_ROOM);
            t!(
                "sitting-hangs-on",
                houses = Message::and(outlook.hangs_on.iter().map(|house| &labels[table.place(*house)]))
            )
        }
        _ if council.queued.get() > 0 => t!("sitting-chaos-waits", queued = council.queued),
        _ if council.pledges.is_empty() && table.past.is_empty() => t!("sitting-tap-gifts", cap = HOUSE_CAP),
        _ => String::new(),
    }
}

fn tool(icon: Html, word: String, onclick: Callback<MouseEvent>) -> Button {
    Button::new("button tool", face(icon, word), onclick)
}

fn layout_tool(has_seats: bool, modes: &Modes) -> Html {
    let (symbol, word) =
        if has_seats { ("list", t!("sitting-list")) } else { ("people", t!("sitting-seats")) };
    let modes = modes.clone();
    let switch = tapped(move || {
        modes.set(Mode::Pledge);
        seats::want(!has_seats);
    });
    tool(icon(symbol), word, switch).view()
}

fn queue_tools(table: &LiveEvening, council: &Council) -> Html {
    let (amount, queued, chaos) = (Chaos::clamped(1), council.queued.get(), t!("sitting-chaos"));
    let plus = html! { <>{ icon("plus") }{ &chaos }{ (queued > 0).then(|| html! { <sup>{ format!(" {queued}") }</sup> }) }</> };
    let counter = |face, action| Button::new("button tool repeats", face, table.tap(action));
    let add = counter(plus, Action::AddChaos { amount });
    let take_back = counter(face(drawing("icon", MINUS), chaos), Action::RemoveChaos { amount });
    html! {
        <>
            { take_back.refused(queued == 0).named(&t!("sitting-less-chaos")).view() }
            { add.named(&t!("sitting-more-chaos", queued)).view() }
        </>
    }
}

fn pause_tool(table: &LiveEvening, clock: Reading) -> Html {
    let (symbol, word) =
        if clock.paused { ("play", t!("sitting-resume")) } else { ("pause", t!("sitting-pause")) };
    let button = tool(icon(symbol), word, table.pause_or_resume());
    button.also(clock.paused.then_some("primary")).refused(clock.is_up()).view()
}
