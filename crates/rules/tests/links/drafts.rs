//! An event's link before it goes out, and its way to the desk.

use chaos_rules::{
    council,
    desk::Desk,
    event::EventId,
    link::{Dates, Invitation, Invites, MissionDraft, Occasion, Query},
    log::{MINUTE, Millis},
    mission::Mission,
    refusal::Refusal,
};

use crate::support::{NOW, says};

const DAY: Millis = 24 * 60 * MINUTE;

fn occasion(parameters: &str) -> Occasion {
    Occasion::read(&Query::parse(parameters).unwrap()).0
}

/// Whatever the verdict, the link opens.
fn check<R: Invites>(parameters: &str, zone: Millis) -> Result<(), Refusal> {
    let link = format!("#/event?game={}&{parameters}", R::KIND);
    Invitation::<R>::read(&link).unwrap().check_to_announce(&occasion(&link), zone, NOW)
}

fn id(text: &str) -> EventId {
    text.parse().unwrap()
}

fn friday() -> MissionDraft {
    let link = Invitation::read("#/event?game=mission&name=Friday+OP&minutes=45&bar=Worf").unwrap();
    let draft = MissionDraft::of_link(link, Dates::default()).resumed(NOW, id("first"));
    draft.with_dates(Dates::announcing(occasion("date=2027-03-12T18:30&place=Harbour")), id("unused"))
}

#[test]
fn a_date_that_is_past_and_an_end_before_the_start_do_not_go_out() {
    let refusal = |parameters, zone| check::<Mission>(parameters, zone).unwrap_err();
    says(&refusal("date=2026-03-05T19:00", 0), &["date has passed"]);
    says(&refusal("ends=2027-03-05T18:00Z", 0), &["end time has passed"]);
    let close = "date=2027-03-12T19:00&ends=2027-03-12T18:30Z";
    says(&refusal(close, 0), &["after the event's start"]);
    assert_eq!(check::<Mission>(close, 60 * MINUTE), Ok(()));
    assert_eq!(check::<Mission>("date=2027-03-05T18:00&ends=2027-03-05T20:00Z", 0), Ok(()));
}

#[test]
fn two_houses_of_one_name_and_a_threshold_out_of_reach_do_not_go_out() {
    let check = |parameters| check::<council::Evening>(parameters, 0);
    says(&check("houses=Ash,Birch,ASH").unwrap_err(), &["Two Houses", "“"]);
    says(&check("houses=Ash,Birch&threshold=9").unwrap_err(), &["9 is out of reach", "at most 8"]);
    says(&check("threshold=33").unwrap_err(), &["8 Houses", "at most 32"]);
    assert_eq!([check("houses=Ash,Birch&threshold=8"), check("threshold=20")], [Ok(()), Ok(())]);
}

#[test]
fn the_desk_hands_out_the_very_link_that_was_shared_before_it_opened() {
    let draft = friday();
    let desk = Desk::new(draft.for_desk(id("unused")), 0);
    let link = desk.open_invitation().announcement("", &desk.plan().occasion);
    assert_eq!(link, draft.invitation().announcement("", &draft.plan.occasion));
    assert!(link.contains("event=first"), "{link}");
}

#[test]
fn a_moved_event_keeps_its_id_and_another_one_does_not() {
    let (draft, later) = (friday(), occasion("date=2027-03-19T18:30"));
    let moved = later.moved_from(draft.plan.occasion.date.unwrap());
    let drafts = [
        draft.with_dates(Dates::announcing(moved), id("next")),
        draft.clone().resumed(NOW + DAY, id("next")),
        draft.with_dates(Dates::announcing(later), id("next")),
        draft.clone().resumed(NOW + 30 * DAY, id("next")),
        MissionDraft::following(&draft.plan).resumed(NOW, id("next")),
    ];
    assert_eq!(drafts.map(|it| it.plan.event.id), ["first", "first", "next", "next", "next"].map(id));
}

#[test]
fn another_device_takes_over_an_event_that_is_yet_to_come_and_only_copies_a_past_one() {
    let link = friday().invitation().announcement("", &friday().plan.occasion);
    let laptop = MissionDraft::default().resumed(NOW, id("laptop"));
    let ids = [NOW, NOW + 30 * DAY].map(|now| laptop.with_link(&link, now).unwrap().plan.event.id);
    assert_eq!(ids, ["first", "laptop"].map(id));
}

#[test]
fn settings_from_a_link_leave_a_typed_date_unless_the_link_has_one_to_come() {
    for more in ["", "&date=2026-03-05T19:00&event=old"] {
        let mut draft = friday();
        let linked =
            draft.with_link(&format!("#/event?game=mission&minutes=75&bar=Worf{more}"), NOW).unwrap();
        draft.plan.settings.minutes = "75".parse().ok();
        draft.plan.event = draft.plan.event.without_pairing();
        assert_eq!(linked, draft);
    }
}

#[test]
fn a_link_for_one_table_is_no_desks_pairing() {
    let mut draft = friday();
    (draft.plan.event.round, draft.plan.event.table) = ("1".parse().ok(), "2".parse().ok());
    assert!(!draft.invitation().setup.event.unwrap().is_pairing());
    assert_eq!(draft.for_desk(id("unused")), friday().for_desk(id("unused")));
}
