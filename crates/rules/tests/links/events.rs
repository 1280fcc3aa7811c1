//! Event links.

use chaos_rules::{
    council,
    link::Invites,
    log::{Control, Game, MINUTE, SharedClock},
    mission,
    refusal::Refusal,
    words::{Language, Message},
};
use fastrand::Rng;
use serde_json::json;

use crate::support::{NOW, name, says};

pub const FULL_MISSION: &str = "name=Friday+OP&event=k3x9&round=2&table=5&note=Doors+close+at+10%3A30&format=enforce\
    &allow=Subspace+Vortex&bar=Lure&bar=Tractor+Beam&minutes=45&base=120&destroyed=count&zero=tie&initiative=blue\
    &red=Aurora&blue=Z%C3%A9phyr&red-ship=Lantern,+Mk+II,7,48&red-ship=Kestrel&red-mine=2,Cloaked+Mines&red-resource=5\
    &red-verdict=legal&blue-ship=Nightjar,,44&blue-mine=1,Antimatter+Mines&blue-resource=8&blue-verdict=ask\
    &ends=2027-03-05T19:30Z";
pub const FULL_COUNCIL: &str =
    "name=House+Night&threshold=9&houses=Ash,Birch&house=Cedar,+Elder&chaos=2&overflow=drop&ban=now";

pub fn mission(parameters: &str) -> Result<mission::Invitation, Refusal> {
    mission::Invitation::read(&format!("https://example.org/chaos/#/event?game=mission&{parameters}"))
}

pub fn council(parameters: &str) -> Result<council::Invitation, Refusal> {
    council::Invitation::read(&format!("#/event?game=council&{parameters}"))
}

/// The game after Start, on the shared clock if there is one.
fn started(invitation: &mission::Invitation, now: i64) -> Game<mission::Mission> {
    let mut game = invitation.start("a", now).unwrap();
    assert_eq!(game.clock(now), None);
    game.act(mission::Action::Start, now).unwrap();
    if let Some(control) = game.joining(SharedClock { ends: invitation.ends, ..SharedClock::default() }, now)
    {
        game.control(control, now).unwrap();
    }
    game
}

#[test]
fn a_mission_link_needs_nothing_but_the_game() {
    let game = started(&mission("").unwrap(), NOW);
    assert_eq!((&game.state().sides, game.state().settings), (&Default::default(), Default::default()));
    assert_eq!((game.state().is_in_play(), game.clock(NOW).unwrap().left), (true, 60 * MINUTE));
}

#[test]
fn every_mission_parameter_is_read() {
    let invitation = mission(FULL_MISSION).unwrap();
    let mut setup = json!(invitation.setup);
    setup["event"].as_object_mut().unwrap().remove("link");
    let rules =
        json!({ "enforceFormat": true, "allowed": ["Subspace Vortex"], "barred": ["Lure", "Tractor Beam"] });
    let event = json!({ "name": "Friday OP", "id": "k3x9", "round": 2, "table": 5, "note": "Doors close at 10:30", "fleetRules": rules });
    let red = json!([{ "name": "Lantern, Mk II", "skill": 7, "cost": 48 }, { "name": "Kestrel", "mines": ["Cloaked Mines"] }]);
    let blue = json!([{ "name": "Nightjar", "cost": 44, "mines": ["Antimatter Mines"] }]);
    let expected = json!({
        "event": event, "initiative": 1, "round": 1, "stage": "playing",
        "settings": { "minutes": 45, "fleetPointBase": 120, "destroyedTokensCount": true, "tieAtZero": true },
        "sides": [
            { "name": "Aurora", "ships": red, "resource": 5, "verdict": "legal" },
            { "name": "Zéphyr", "ships": blue, "resource": 8, "verdict": "ask" },
        ],
    });
    assert_eq!((setup, invitation.ends), (expected, Some(NOW + 30 * MINUTE)));
    says(
        &Message::joined("\n", invitation.setup.terms()),
        &["45-minute", "Fleet Points are 120 less", "enforced", "Barred: Lure and Tractor Beam"],
    );
}

#[test]
fn every_council_parameter_is_read() {
    let setup = council(FULL_COUNCIL).unwrap().setup;
    assert_eq!(setup.houses, ["Ash", "Birch", "Cedar, Elder"].map(name));
    assert_eq!(json!([setup.threshold, setup.chaos, setup.setting_up]), json!([9, 2, false]));
    assert_eq!(json!(setup.settings), json!({ "dropOverflow": true, "accordBanFromNow": true }));
}

#[test]
fn an_unnamed_house_stays_unnamed_through_a_link() {
    let invitation = council("houses=Ash,House+2,House+9").unwrap();
    assert_eq!(invitation.setup.houses, ["Ash", "", "House 9"].map(name));
    says(&invitation.link(""), &["house=Ash&house=House+2&house=House+9"]);
    let line_up = invitation.setup.line_up().unwrap();
    assert_eq!(Language::new("de").unwrap().word(&line_up), "Ash, Haus 2 und House 9");
}

#[test]
fn the_defaults_can_be_spelt_out() {
    assert_eq!(mission("minutes=60&base=130&destroyed=ignore&zero=skip&format=warn"), mission(""));
    assert_eq!(council("chaos=0&overflow=queue&ban=next"), council(""));
    assert_eq!(started(&mission("minutes=none").unwrap(), NOW).clock(NOW), None);
}

#[test]
fn a_council_link_without_a_threshold_leaves_the_table_to_enter_it() {
    let game = council("name=House+Night").unwrap().start("a", NOW).unwrap();
    assert_eq!((game.state().threshold, game.state().setting_up), (None, true));
}

#[test]
fn a_link_at_chaos_six_begins_in_council_and_one_with_too_many_rulings_begins_nothing() {
    let game = council("threshold=9&chaos=6").unwrap().start("a", NOW).unwrap();
    assert_eq!(game.clock(NOW).unwrap().left, 2 * MINUTE);
    let rulings = "bar=a&".repeat(501);
    says(&council(&rulings).unwrap().start("a", NOW).err().unwrap(), &["500 rulings"]);
    says(&mission(&rulings).unwrap().start("a", NOW).err().unwrap(), &["500 rulings"]);
}

#[test]
fn a_wrong_value_is_named_with_its_parameter() {
    let long = "n".repeat(501);
    let mission_faults = format!(
        "minutes=0 minutes=601 minutes=soon base=-1 destroyed=maybe zero=0 initiative=green round=100 table=0 \
         format=strict red-resource=lots blue-verdict=fine red-ship=Ash,7 red-mine=4,Mines blue-mine=Mines \
         ends=tonight ends=2027-03-05T19:30 ends=2027-02-29T19:30Z ends=2027-03-05T24:00Z \
         name={long} note={long} event={long} blue={long} bar={long} allow={long}"
    );
    let council_faults = "threshold=0 threshold=9.5 chaos=7 overflow=keep ban=later";
    let errors = mission_faults.split(' ').map(|fault| (fault, mission(fault).unwrap_err()));
    for (fault, error) in
        errors.chain(council_faults.split(' ').map(|fault| (fault, council(fault).unwrap_err())))
    {
        let (key, value) = fault.split_once('=').unwrap();
        says(&error, &[&format!("“{key}”"), &format!("“{value:.30}")]);
    }
    says(&mission("red-ship=Ash,99,40").unwrap_err(), &["red-ship", "Captain Skill", "99"]);
    says(&mission(&"red-ship=Ash&".repeat(13)).unwrap_err(), &["red-ship", "1 to 12", "13"]);
    says(&council("houses=Ash").unwrap_err(), &["houses", "2 to 8"]);
    says(&mission("minutes=none&ends=2027-03-05T19:30Z").unwrap_err(), &["none", "end time"]);
}

#[test]
fn a_missing_or_unknown_game_says_what_is_needed() {
    says(&mission::Invitation::read("#/event?name=x").unwrap_err(), &["game=mission"]);
    says(&mission::Invitation::read("#/event?game=chess").unwrap_err(), &["“chess”"]);
}

#[test]
fn an_end_time_may_be_written_in_any_zone() {
    for ends in [
        "2027-03-05T21:00%2B0130",
        "2027-03-05T14:30-05",
        "2027-3-5t20:30+1:00",
        "2027-03-05T9:30:00-10:00",
        "2027-03-05T21:0+1:30",
        "2027-03-05T19:30z",
        "2027-03-05T19:30Z",
        "2027-03-05T19:30:00.000Z",
        "2027-03-05T20:30+01:00",
        "2027-03-05T20:30%2B01:00",
        "2027-03-05+14:30-05:00",
        "2027-03-06T01:00+05:30",
    ] {
        assert_eq!(mission(&format!("ends={ends}")).unwrap().ends, Some(NOW + 30 * MINUTE), "{ends}");
    }
    assert_eq!(mission("ends=2028-02-29T00:00Z").unwrap().ends, Some(1_835_395_200_000));
}

#[test]
fn any_end_time_survives_its_link_to_the_second() {
    let (mut invitation, mut rng) = (mission("").unwrap(), Rng::with_seed(1));
    for _ in 0..500 {
        invitation.ends = Some(NOW + rng.i64(0..4_000_000_000) * 1000);
        assert_eq!(mission::Invitation::read(&invitation.link("")).unwrap().ends, invitation.ends);
    }
}

#[test]
fn tables_that_start_at_different_times_share_one_clock_and_one_can_get_extra_time() {
    let invitation = mission("ends=2027-03-05T19:30Z").unwrap();
    let [early, mut late] = [0, 7].map(|minutes| started(&invitation, NOW + minutes * MINUTE));
    let now = NOW + 10 * MINUTE;
    assert_eq!([&early, &late].map(|game| game.clock(now).unwrap().left), [20 * MINUTE; 2]);
    late.control(Control::AddTime { ms: 5 * MINUTE }, now).unwrap();
    assert_eq!(late.clock(now).unwrap().left, 25 * MINUTE);
}

#[test]
fn an_end_time_in_the_past_or_days_ahead_is_named() {
    let error = |ends: &str| mission(&format!("ends={ends}")).unwrap().start("a", NOW).err().unwrap();
    says(&error("2027-03-05T19:00Z"), &["end time has passed"]);
    says(&error("2028-03-05T19:00Z"), &["366 days away"]);
}

#[test]
fn a_generated_link_reads_back_as_the_same_table() {
    let (mission, council) = (mission(FULL_MISSION).unwrap(), council(FULL_COUNCIL).unwrap());
    assert_eq!(mission::Invitation::read(&mission.link("https://example.org/?from=x")), Ok(mission));
    assert_eq!(council::Invitation::read(&council.link("")), Ok(council));
}

#[test]
fn any_name_stays_the_same_text_through_a_link() {
    for text in ["<script>&amp;", "a+b=c 100%", "?fbclid=x#.y", "#/result?winner=red", "Ünï 🚀, \"Co\""] {
        let mut invitation = mission("").unwrap();
        (invitation.setup.sides[0].name, invitation.setup.sides[1].ships[0].name) = (name(text), name(text));
        let link = invitation.link("");
        assert!(!link.contains(['<', '"', ' ']), "{link}");
        assert_eq!(mission::Invitation::read(&link).unwrap().setup.sides, invitation.setup.sides);
    }
}

#[test]
fn a_link_is_known_again_by_what_it_says_and_not_by_how() {
    let digest = |parameters| mission(parameters).unwrap().setup.event.unwrap().link;
    assert_eq!(digest("name=Friday+OP&table=1"), digest("table=1&utm_source=x&name=Friday%20OP&minutes=60"));
    assert_ne!(digest("name=Friday+OP&table=1"), digest("name=Friday+OP&table=2"));
}

#[test]
fn the_missions_rules_in_brief_give_the_bonus_for_tokens() {
    let brief = <chaos_rules::mission::Mission as chaos_rules::link::Invites>::in_brief();
    assert!(
        brief.iter().any(|rule| rule.english().contains("each token on your ships adds 10 Fleet Points"))
    );
}
