//! Where a fleet comes in: by hand, by paste, by file or by link.

use chaos_rules::{
    fleet::{self, FleetList, Player},
    refusal::Refusal,
};
use web_sys::HtmlTextAreaElement;

use crate::{
    fleet::{Sheet, Visit, about, play, played, shelf, usual, verdict},
    kit::files::fleet_file_button,
    prelude::*,
};

/// What was typed outlasts a reload, unless it is far longer than any fleet.
const DRAFT_BYTES: usize = 20_000;
const EXAMPLE: &str = "U.S.S. Excelsior 26\n- Captain Sulu (skill 6) 4\n- Antimatter Mines 5\n…";

#[component]
pub fn Screen(Visit { errand, route }: &Visit) -> Html {
    let (games, refresh) = use_games();
    let table = play::use_mission(errand);
    let fleets = shelf::use_fleets(games);
    let flown = played::use_sides();
    use_screen(fleets.is_some() && table.is_some() && flown.is_some());
    let shared = fleet::shared_in(&route.fragment);
    let arrived = shared.clone().and_then(Result::ok).zip(fleets.clone());
    let sender = errand.clone();
    use_effect_with(arrived, move |arrived| {
        if let Some((list, fleets)) = arrived.clone() {
            route::replace(&sender.address(&shelf::store(FleetList { is_guest: true, ..list }, &fleets)));
        }
    });
    let (Some(fleets), Some(table), Some(flown), false) =
        (fleets, table, flown, matches!(shared, Some(Ok(_))))
    else {
        return Html::default();
    };
    let (sender, known, is_guest) = (errand.clone(), fleets.clone(), table.may_be_opponents());
    let open = Callback::from(move |list: FleetList| {
        let list = FleetList { is_guest, ..list };
        let id = shelf::store(list.clone(), &known);
        // A twin that is stored may hold more than this list does.
        sender.choose(&id, known.list(&id).unwrap_or(&list));
        sender.visit(&id);
    });
    let side = errand.side.map(|side| format!("&side={side}")).unwrap_or_default();
    let meet =
        Callback::from(move |player: Player| player.link().map(|link| route::replace(&(link + &side))));
    let (title, code) = match (errand.side, &errand.event) {
        (Some(side), _) => (t!("shelf-title-for-side", side = side.colour()), Html::default()),
        (None, Some(event)) => (t!("owner-fleet-for", event = event.title()), Html::default()),
        (None, None) => (t!("shelf-title"), usual::code_link("button quiet code-link", None)),
    };
    let builder = errand.clone();
    let body = html! {
        <div class="columns">
            <div class="stack">
                <shelf::Shelf fleets={fleets.clone()} rules={table.rules()} errand={errand.clone()} {refresh} />
                { played::view(&flown, &fleets, &open) }
                <button type="button" class="build-fleet boxed" onclick={tapped(move || builder.build())}>
                    { verdict::emblem() }
                    <span><b>{ t!("shelf-build") }</b>{ " " }<small>{ t!("shelf-build-how") }</small></span>
                    { icon("next") }
                </button>
            </div>
            <div class="stack">
                <Paste verb={t!("shelf-check")} {open} {meet} broken_link={shared.and_then(Result::err)} />
                { about::event_rules(table.event()) }
                { about::limits() }
            </div>
        </div>
    };
    html! {
        <>
            { screen("", title_bar(&title, code), &[body], &[]) }
            { (route.sheet() == Some(Sheet::Restricted)).then(about::sheet) }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct PasteProps {
    pub verb: AttrValue,
    pub open: Callback<FleetList>,
    /// For a player's link, which has a name too.
    pub meet: Callback<Player, Result<(), Refusal>>,
    #[prop_or_default]
    pub broken_link: Option<Refusal>,
}

/// The fleets of a file that holds several, or why nothing could be read.
type Reading = Result<Vec<Result<FleetList, Refusal>>, Message>;

#[component]
pub fn Paste(PasteProps { verb, open, meet, broken_link }: &PasteProps) -> Html {
    use_language();
    let typed = use_state(|| PASTED_FLEET.get());
    let reading = use_state(|| Reading::Ok(Vec::new()));
    let open = open.reform(|list| {
        PASTED_FLEET.keep(&String::new());
        list
    });
    let (shown, open_only, meet) = (reading.setter(), open.clone(), meet.clone());
    let read = Callback::from(move |text: Result<String, Message>| {
        if let Some(player) = text.as_deref().ok().and_then(Player::shared_in) {
            return match player.and_then(|player| meet.emit(player)) {
                Ok(()) => PASTED_FLEET.keep(&String::new()),
                Err(refusal) => shown.set(Err(refusal.reason)),
            };
        }
        match text.and_then(|text| fleet::read_all(&text).map_err(|refusal| refusal.reason)).as_deref() {
            Ok([Ok(only)]) => open_only.emit(only.clone()),
            Ok([Err(refusal)]) => shown.set(Err(refusal.reason.clone())),
            Ok(several) => shown.set(Ok(several.to_vec())),
            Err(cause) => shown.set(Err(cause.clone())),
        }
    });
    let (text, set_text) = ((*typed).clone(), typed.setter());
    let oninput = move |event: InputEvent| {
        let value = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        PASTED_FLEET.keep(&if value.len() <= DRAFT_BYTES { value.clone() } else { String::new() });
        set_text.set(value);
    };
    let problem = reading.as_ref().err().or(broken_link.as_ref().map(|refusal| &refusal.reason));
    html! {
        <div class="stack">
            <div class="card">
                <label class="field">
                    <span>{ t!("shelf-list-or-link") }</span>
                    <textarea class="paste" rows="4" value={text.clone()} placeholder={EXAMPLE} {oninput}
                        spellcheck="false" autocapitalize="off" autocomplete="off" />
                </label>
                { hint(&t!("shelf-paste-it")) }
                { problem.map(|cause| alert(&word(cause))) }
                <div class="row">
                    { fleet_file_button(&read) }
                    { button("button primary", verb, read.reform(move |_| Ok(text.clone()))) }
                </div>
            </div>
            if let Ok(several @ [_, ..]) = reading.as_deref() {
                { squads(several, &open) }
            }
        </div>
    }
}

fn squads(several: &[Result<FleetList, Refusal>], open: &Callback<FleetList>) -> Html {
    let offer = |squad: &Result<FleetList, Refusal>| match squad.clone() {
        Ok(list) => {
            let (title, size) = (word(&list.heading()), word(&list.size()));
            shelf::entry(Html::default(), &title, &size, open.reform(move |_| list.clone()))
        }
        Err(refusal) => hint(&t!("shelf-one-unreadable", reason = refusal.reason)),
    };
    card(&t!("shelf-which-of-file"), &[html! { <div class="shelf">{ for several.iter().map(offer) }</div> }])
}
