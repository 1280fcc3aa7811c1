//! A finished mission's card. It is in the mission's section, so that a table needs no signal to report.

use chaos_rules::{
    link::Invites,
    log::{Kind, Slot},
    mission::{Mission, ResultCard, Side, is_reported},
    text::Name,
};

use crate::{
    mission::{LiveMission, Sheet},
    prelude::*,
};

/// `#/result`, on whichever phone opens it.
#[component]
pub fn Reported(route: &Route) -> Html {
    let (games, _) = use_games();
    let card = ResultCard::read(&route.fragment);
    let copies = card.as_ref().ok().zip(games.as_ref()).map(|(card, games)| games_of(card, games));
    let is_new = copies.as_ref().zip(card.as_ref().ok()).is_some_and(|(copies, card)| {
        games.as_ref().is_some_and(|games| games.is_whole)
            && copies.iter().all(|game| is_reported(&game.id) && !card.is_source_of(&game.id))
    });
    // Scanning is all that the other player has to do, once the phone knows their name.
    let fresh = card
        .as_ref()
        .ok()
        .zip(copies.clone())
        .filter(|_| is_new)
        .map(|(card, copies)| (card.clone(), copies));
    use_effect_with(fresh, |fresh| {
        let owner = OWNER_NAMES.get();
        if let Some(((card, copies), (side, name))) =
            fresh.as_ref().and_then(|it| Some((it, owner.side_on(&it.0)?)))
        {
            keep(card, side, name, copies);
        }
    });
    let (top, Some(games)) = (titled(&t!("result-card")), games) else { return Html::default() };
    let card = match card {
        Ok(card) => card,
        Err(refusal) => return unopened("reported", top, &refusal.reason),
    };
    let copies = copies.unwrap_or_default();
    let has_desk = library().live_games().iter().any(|(slot, _)| *slot == Slot::Desk);
    let kept =
        copies.iter().find(|game| !game.deleted && (!is_reported(&game.id) || card.is_source_of(&game.id)));
    let lead = match kept {
        Some(game) if is_reported(&game.id) => in_record(&card, game.id.clone()),
        Some(_) => where_to_show(&card),
        None if !games.is_whole => no_answer(),
        None if has_desk && OWNER_NAMES.get().side_on(&card).is_none() => Html::default(),
        None => who_are_you(&card, copies),
    };
    let to_desk = card.link("").replacen(Page::ResultCard.address(), Page::Desk.address(), 1);
    let dock =
        Vec::from_iter(has_desk.then(|| link("button primary", t!("result-to-desk").into(), &to_desk)));
    screen("reported", top, &[lead, face(&card)], &dock)
}

/// The game as History has it, on the phone that did not keep score.
pub fn copy(table: &LiveMission) -> Html {
    let menu = if table.takes_input() { menu_button(Sheet::Menu) } else { Html::default() };
    let card = ResultCard::of_stored(table, &table.id()).map(|card| face(&card));
    screen(
        "reported",
        title_bar(&t!("result-card"), menu),
        &[hint(&t!("result-from-card")), card.unwrap_or_default()],
        &[],
    )
}

fn games_of(card: &ResultCard, games: &Games) -> Vec<Listing> {
    games
        .found
        .iter()
        .filter(|game| game.kind() == Some(Kind::Mission) && game.finished && card.is_about(&game.id))
        .cloned()
        .collect()
}

/// A corrected card takes the place of the copy from an earlier one, and so does the other side.
fn keep(card: &ResultCard, side: Side, name: &Name, copies: &[Listing]) {
    let id = card.id_of_copy(side);
    for copy in copies.iter().filter(|copy| is_reported(&copy.id) && copy.deleted == (copy.id == id)) {
        set_deleted(&copy.id, copy.id != id);
    }
    let flown = owner::at(Some(&card.event)).fleet.map(|fleet| fleet.side);
    if let (false, Ok(game)) =
        (copies.iter().any(|copy| copy.id == id), card.copy(side, name, flown, shell::now()))
    {
        library().add_past(game);
    }
}

fn where_to_show(card: &ResultCard) -> Html {
    let words = if card.event.id.is_empty() { t!("result-show-opponent") } else { t!("result-show-desk") };
    html! { <p class="note card-lead">{ with_icon("scan", &words) }</p> }
}

/// Without the copy, the card asks again who they are.
fn in_record(card: &ResultCard, id: String) -> Html {
    let side = if id == card.id_of_copy(Side::Red) { Side::Red } else { Side::Blue };
    html! {
        <>
            <p class="note card-lead in-record" role="status">
                { with_icon("check", &t!("result-in-record")) }
                { link("button", t!("common-history").into(), Page::History.address()) }
            </p>
            { button("button quiet", &t!("result-wrong-player", player = card.player(side)), tapped(move || set_deleted(&id, true))) }
        </>
    }
}

/// A record goes by its owner's name, so a side that has none needs that first.
fn who_are_you(card: &ResultCard, copies: Vec<Listing>) -> Html {
    let own = OWNER_NAMES.get().name;
    let offer = |side: Side| {
        let name = Some(card.named(side).unwrap_or(&own).clone()).filter(|name| !name.is_empty())?;
        let (label, card, copies) = (word(&card.player(side)), card.clone(), copies.clone());
        let onclick = tapped(move || {
            owner::change_names(|owner| {
                owner.pick(&name, Vec::from_iter(card.named(side.other()).cloned()).as_slice())
            });
            keep(&card, side, &name, &copies);
        });
        Some(Button::new("button", fitted(&label), onclick).also(side.word()).view())
    };
    let offers = Side::BOTH.map(offer);
    let name = offers.contains(&None).then(|| {
        Field::text(&t!("owner-name"), &own, |name| owner::change_names(|owner| owner.rename(&name))).view()
    });
    html! {
        <section class="stack which-side">
            <h2>{ t!("result-did-you-play") }</h2>
            { name }
            <div class="pair">{ for offers.into_iter().flatten() }</div>
        </section>
    }
}

fn face(card: &ResultCard) -> Html {
    let address = card.link(&shell::app_address());
    let has_event = card.event != Default::default();
    let heading = if has_event { word(&card.event.heading()) } else { Mission::NAME.into() };
    let copies = [
        shareable(&t!("result-text"), &t!("result-copy-text"), &word(&card.text())),
        shareable(&t!("card-link"), &t!("card-copy-link"), &address),
        hint(&t!("result-no-proof")),
    ];
    html! {
        <>
            <section class="card result-card code-card">
                <p class="eyebrow">{ heading }</p>
                <h2>{ fitted(&t!("result-wins", player = card.player(card.winner))) }</h2>
                // Above the scores, so that long names do not push it off the screen that the desk scans.
                { qr_code(&address, &t!("result-card-code")) }
                <div class="scores">{ for Side::BOTH.map(|side| score(card, side)) }</div>
                <p>{ word(&card.decider()) }</p>
            </section>
            { folded(&t!("result-send"), &copies) }
        </>
    }
}

fn score(card: &ResultCard, side: Side) -> Html {
    let points = card.fleet_points.map_or("–".into(), |points| points[side].to_string());
    let unit = if card.fleet_points.is_some() { t!("score-fleet-points") } else { t!("result-no-points") };
    html! {
        <div class={side.word()}>
            <p class="entrant">{ icon(side.word()) }{ fitted(&word(&card.player(side))) }</p>
            <b>{ points }</b>
            <small>{ unit }</small>
        </div>
    }
}
