//! What happens to a link on its way.

use chaos_rules::{council, mission};

use crate::{
    events::{FULL_COUNCIL, FULL_MISSION, council, mission},
    support::says,
};

pub const JUNK: [&str; 6] = [
    "&utm_source=club&utm_medium=post",
    "?fbclid=IwAR0_x-1",
    "&gclid=1&mibextid=Zx",
    "#.Xy12",
    "#:~:text=Friday",
    " \r\n",
];

#[test]
fn unknown_parameters_and_tracking_junk_are_ignored() {
    let plain = mission("minutes=45&name=Friday+OP").unwrap();
    for junk in JUNK {
        assert_eq!(mission(&format!("minutes=45&name=Friday+OP{junk}")).as_ref(), Ok(&plain), "{junk}");
        assert_eq!(mission::Invitation::read(&(plain.link("") + junk)).as_ref(), Ok(&plain), "{junk}");
    }
    let before_the_fragment =
        "https://example.org/?utm_source=x&minutes=1#/event?game=mission&name=Friday+OP&minutes=45";
    assert_eq!(mission::Invitation::read(before_the_fragment), Ok(plain));
}

#[test]
fn the_other_games_parameters_are_ignored() {
    assert_eq!(mission("threshold=0&houses=Ash"), mission(""));
    assert_eq!(council("minutes=0&ends=tonight"), council(""));
}

#[test]
fn a_link_typed_or_copied_carelessly_is_read() {
    let plain = mission("name=Friday+OP&zero=tie");
    for typed in [
        "Name=Friday OP&ZERO=Tie",
        "amp;name=Friday+OP&amp;zero=tie",
        "name=x&name=Friday+OP&&zero=tie&base=",
    ] {
        assert_eq!(mission(typed), plain, "{typed}");
    }
    assert_eq!(
        &*mission("name=Cup+#3:+100%+ready?").unwrap().setup.event.unwrap().name,
        "Cup #3: 100% ready?"
    );
}

#[test]
fn a_generated_link_that_is_cut_off_anywhere_is_refused() {
    let (mission, council) =
        (mission(FULL_MISSION).unwrap().link(""), council(FULL_COUNCIL).unwrap().link(""));
    let sealed_from = "#/event?v=".len();
    for end in sealed_from..mission.len() {
        says(&mission::Invitation::read(&mission[..end]).unwrap_err(), &["cut off"]);
    }
    for end in sealed_from..council.len() {
        says(&council::Invitation::read(&council[..end]).unwrap_err(), &["cut off"]);
    }
    says(&mission::Invitation::read("#/event?v=1&game=mission&minutes=4").unwrap_err(), &["“minutes=4”"]);
}

#[test]
fn a_link_from_a_newer_version_says_so() {
    says(
        &mission::Invitation::read("#/event?v=2&game=siege&check=ok").unwrap_err(),
        &["newer version", "“2”"],
    );
}

#[test]
fn a_link_may_have_eight_thousand_bytes_and_no_more() {
    let padded = |size: usize| mission::Invitation::read(&format!("{:x<size$}", "#/event?game=mission&pad="));
    assert!(padded(8000).is_ok());
    says(&padded(8001).unwrap_err(), &["8,001", "8,000"]);
}
