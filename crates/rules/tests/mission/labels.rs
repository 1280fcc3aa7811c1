//! Short labels.

use chaos_rules::text::short_labels;
use fastrand::Rng;

use crate::support::mission::*;

fn labels(names: &str) -> String {
    short_labels(&names.split(", ").map(String::from).collect::<Vec<_>>(), 11).join(", ")
}

#[test]
fn a_label_keeps_what_tells_its_name_from_the_others() {
    for (names, expected) in [
        ("Lantern, U.S.S. Enterprise, Red 1", "Lantern, Enterprise, Red 1"),
        ("Federation Fighter Squadron 1, Federation Fighter Squadron 2", "Squadron 1, Squadron 2"),
        ("Galor Class Kraxon, Galor Class Reklar", "Kraxon, Reklar"),
        ("U.S.S. Defiant, I.S.S. Defiant", "USS Defiant, ISS Defiant"),
        ("House of the Northern Star, House of the Northern Sea", "Star, Sea"),
        (
            "Northern Star, Northern Sea, Southern Star, Southern Sea",
            "North… Star, Northe… Sea, South… Star, Southe… Sea",
        ),
        ("U.S.S. Enterprise-D, U.S.S. Enterprise-E", "Enterpr…e-D, Enterpr…e-E"),
        ("Ash, ash, Ash 1", "Ash 2, ash 3, Ash 1"),
    ] {
        assert_eq!(labels(names), expected);
    }
}

#[test]
fn labels_always_differ_and_fit() {
    let words = [
        "U.S.S.",
        "I.S.S.",
        "of",
        "1",
        "#2",
        "Star",
        "star",
        "Constellation",
        "Constellations",
        "…",
        "宇宙艦隊",
        "",
    ];
    for seed in 0..3000 {
        let rng = &mut Rng::with_seed(seed);
        let (count, room) = (rng.usize(..=24), rng.usize(8..16));
        let mut name =
            |_| (0..rng.usize(1..5)).map(|_| rng.choice(words).unwrap()).collect::<Vec<_>>().join(" ");
        let names: Vec<String> = (0..count).map(&mut name).collect();
        let labels = short_labels(&names, room);
        assert_eq!(labels.len(), count);
        for (at, label) in labels.iter().enumerate() {
            assert!(label.chars().count() <= room, "{label} of {names:?}");
            assert!(!labels[..at].iter().any(|other| other.eq_ignore_ascii_case(label)), "{labels:?}");
        }
    }
}

#[test]
fn a_crowd_in_reach_is_counted_and_not_listed() {
    let fleet = ["0"; 12].join(",");
    let words = mission(&fleet, &fleet).reach_of(R1);
    assert_eq!(words, "Red 1 can affect the 23 ships that share its column.");
}
