//! A mission's page, which goes on to the desk.

use chaos_rules::{
    desk::{Action, Desk, Plan},
    event::EventId,
    fleet::check_rulings,
    link::{Date, MissionDraft},
    log::{Game, Millis},
    mission::Side,
    refusal::Refusal,
    text::Name,
};

use super::{
    Form, dates,
    earlier::{EarlierEvents, players_of},
    is_running, round_and_table, use_kept,
};
use crate::{
    desk::{LiveDesk, settings},
    kit::table_card::Poster,
    prelude::*,
};

/// Short, since every result card carries it.
fn fresh_id() -> EventId {
    EventId::clipped(&new_id().chars().take(8).collect::<String>())
}

/// Of two that earlier releases left, the one of this address comes first. The other waits for the next event.
fn remembered() -> Option<MissionDraft> {
    let of_desk = || {
        let kept = OLD_DESK_DRAFT.get()?;
        OLD_DESK_DRAFT.keep(&None);
        Some(MissionDraft::of_plan(kept.plan().clone()))
    };
    let of_link = || {
        let kept = OLD_LINK_MISSION.get()?;
        OLD_LINK_MISSION.keep(&None);
        Some(MissionDraft::of_link(kept, dates::of_earlier_releases()))
    };
    MISSION_DRAFT.get().or_else(|| match Page::here() {
        Page::Organise => of_link().or_else(of_desk),
        _ => of_desk().or_else(of_link),
    })
}

fn new_desk(plan: Plan, names: Vec<Name>) -> Result<Game<Desk>, Refusal> {
    let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
    let mut game = Game::new(&new_id(), Desk::new(plan, seed), shell::now())?;
    if !names.is_empty() {
        game.act(Action::Enter { names }, shell::now())?;
    }
    Ok(game)
}

fn open_desk(desk: &LiveDesk, draft: &MissionDraft, names: Result<Vec<Name>, Message>) {
    match names.and_then(|names| new_desk(draft.for_desk(fresh_id()), names).map_err(|it| it.reason)) {
        Ok(game) => {
            desk.begin(game);
            MISSION_DRAFT.keep(&None);
            route::replace(Page::DeskPlayers.address());
        }
        Err(cause) => desk.refuse(Some(cause)),
    }
}

#[component]
pub(super) fn MissionForm(Form { desk, head }: &Form) -> Html {
    let earlier = use_state(String::new);
    let names = (*use_loaded((*earlier).clone(), players_of)).clone().unwrap_or(Ok(Vec::new()));
    let (draft, change) = use_kept(
        || {
            let draft = remembered().unwrap_or_else(|| MissionDraft::following(desk.plan()));
            draft.resumed(shell::now(), fresh_id())
        },
        |draft| MISSION_DRAFT.keep(&Some(draft.clone())),
    );
    let change_dates = part(&draft, &change, |it, dates| *it = it.with_dates(dates, fresh_id())).into();
    let (current, linked) = (draft.clone(), change.clone());
    let more = [
        one_round(&draft, &change),
        settings::from_link(move |link| current.with_link(&link, shell::now()).map(|it| linked.emit(it))),
    ];
    let form = settings::form(&draft.plan, &part(&draft, &change, |it, plan| it.plan = plan).into(), &more);
    let fields = html! {
        <>
            { head.clone() }
            { dates::watching(form, &draft.dates(), &change_dates) }
            <EarlierEvents chosen={earlier} count={names.as_ref().map(Vec::len).map_err(Message::clone)} />
            { hint(&t!("organise-desk-means")) }
            if is_running(desk) {
                { hint(&t!("organise-replaces", event = desk.title())) }
            }
        </>
    };
    // An old draft or a pasted link brings rulings that no field has read.
    let bad_ruling = check_rulings(&draft.plan.event.fleet_rules)
        .err()
        .map(|it| alert(&t!("organise-bad-ruling", fold = t!("desk-rulings"), cause = it.reason)));
    let poster = Poster {
        invitation: draft.invitation(),
        occasion: draft.plan.occasion.clone(),
        question: bad_ruling.or_else(|| dates::question(&draft.dates(), &change_dates)),
        scan: say!("desk-page-scan"),
    };
    let onward =
        button("button", &t!("desk-create"), desk.on(move |desk| open_desk(desk, &draft, names.clone())));
    poster.screen(&t!("organise-title"), fields, refusal(desk), onward)
}

fn one_round(draft: &MissionDraft, change: &Callback<MissionDraft>) -> Html {
    let player = |side: Side| {
        let rename = part(draft, change, |it, (side, name): (Side, _)| it.players[side] = name);
        Field::text(&t!("organise-player", side = side.word()), &draft.players[side], move |name| {
            rename((side, name))
        })
        .view()
    };
    let ends = part(draft, change, |it, typed: String| {
        it.ends = Some(js_sys::Date::parse(&typed)).filter(|at| at.is_finite()).map(|at| at as Millis);
    });
    let fields = [
        round_and_table(&draft.plan.event, &part(draft, change, |it, event| it.plan.event = event).into()),
        html! { <div class="pair">{ for Side::BOTH.map(player) }</div> },
        settings::date_field(&t!("organise-end-time"), draft.ends.map(Date::Instant), ends.into()),
        hint(&t!("organise-end-time-means")),
    ];
    folded(
        &if draft.ends.is_some() { t!("organise-one-round-timed") } else { t!("organise-one-round") },
        &fields,
    )
}
