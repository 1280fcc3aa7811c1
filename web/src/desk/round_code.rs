//! The round's code: for the big screen, for a desk that has none, and as a link for a chat.

use crate::{
    desk::{AtDesk, LiveDesk, clock, floor, slips},
    prelude::*,
};
use chaos_rules::{
    link::{CODE_BYTES, MAX_LINK_BYTES, Part, RoundCode},
    log::Millis,
    text::Name,
};
use web_sys::HtmlSelectElement;

/// It stays the same while the clock ticks.
pub fn of(desk: &LiveDesk) -> Option<RoundCode> {
    desk.with_game(|game| chaos_rules::desk::round_code(game, desk.now))
}

/// When the clock changed, if phones may still have the one from before.
pub fn changed_at(desk: &LiveDesk) -> Option<Millis> {
    let changed = desk.with_game(|game| chaos_rules::desk::clock_changed_at(game, desk.now));
    changed.filter(|_| floor::of(desk).is_none_or(|floor| !floor.reaches_all()))
}

pub fn sheet(desk: &LiveDesk) -> Html {
    let body = match of(desk) {
        Some(code) => html! {
            <>
                { hint(&t!("desk-code-hint")) }
                <Codes code={code.clone()} />
                <Links {code} />
                { slips::clock_advice(desk, clock::shared(desk)) }
            </>
        },
        None => slips::nothing_to_show(desk),
    };
    panel(&t!("desk-round-code"), &[body])
}

/// It stays under the clock until the organiser puts it away, and comes back with the next change.
#[component]
pub fn ScanAgain(AtDesk { desk }: &AtDesk) -> Html {
    let settled = use_draft(drafts::line("scanned-again"));
    let Some((at, code)) = changed_at(desk).and_then(|at| Some((at, of(desk)?))) else {
        return Html::default();
    };
    // The revision would not do, since one table's extra time raises it too.
    let change = format!("{at} {}", code.clock.ends.or(code.clock.paused).unwrap_or(0));
    html! {
        if *settled != change {
            <section class="card scan-again">
                <div role="status">
                    <h2>{ t!("desk-scan-again") }</h2>
                    { hint(&t!("desk-clock-changed", time = time_of_day(at))) }
                </div>
                <Codes {code} />
                { button("button", &t!("desk-all-scanned"), tapped(move || settled.set(&change))) }
            </section>
        }
    }
}

/// Its components are not drawn again at a tick of the clock.
#[derive(PartialEq, Properties)]
struct Props {
    code: RoundCode,
}

#[component]
fn Codes(Props { code }: &Props) -> Html {
    use_language();
    let (parts, chosen) = (code.parts(&shell::app_address(), CODE_BYTES), use_state(|| 0));
    let Some(part) = parts.get(*chosen).or(parts.last()) else { return Html::default() };
    let onchange = move |event: Event| {
        chosen.set(event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize);
    };
    html! {
        <>
            { picture(part, (parts.len() > 1).then(|| span(&part.players))) }
            if parts.len() > 1 {
                <label class="field">
                    <span>{ t!("desk-code-choice") }</span>
                    <select {onchange}>
                        for other in &parts {
                            <option selected={other == part}>{ span(&other.players) }</option>
                        }
                    </select>
                </label>
            }
        </>
    }
}

#[component]
fn Links(Props { code }: &Props) -> Html {
    use_language();
    let links = code.parts(&shell::app_address(), MAX_LINK_BYTES);
    let link = |part: &Part| match links.len() {
        1 => shareable(&t!("desk-chat-link"), &t!("desk-copy-round-link"), &part.link),
        _ => shareable(
            &t!("desk-link-for", players = span(&part.players)),
            &t!("desk-copy-this-link"),
            &part.link,
        ),
    };
    folded(&t!("owner-send-link"), &[links.iter().map(link).collect()])
}

/// `whose` is for a code that is not everyone's.
pub fn picture(part: &Part, whose: Option<String>) -> Html {
    let label = whose.map_or_else(|| t!("desk-code-for-all"), |players| t!("desk-code-for", players));
    qr_code(&part.link, &label).unwrap_or_default()
}

/// "Ada Quill to Gus Li".
pub fn span<'a>(names: impl IntoIterator<Item = &'a Name>) -> String {
    // Fenced off, two right-to-left names do not change places.
    match &names.into_iter().map(|name| format!("\u{2068}{name}\u{2069}")).collect::<Vec<_>>()[..] {
        [first, .., last] => t!("desk-name-span", first, last),
        few => few.concat(),
    }
}
