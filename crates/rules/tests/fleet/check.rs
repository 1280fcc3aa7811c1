use chaos_rules::{
    event::{FleetRules, Verdict},
    fleet::{Basis, Level, Remedy, Status, restricted_cards},
    text::Name,
};

use crate::*;

fn verdict(lines: &str) -> Verdict {
    report(&with(lines)).verdict
}

fn ruled(lines: &str, allowed: &[&str], barred: &[&str]) -> Verdict {
    let names = |names: &[&str]| names.iter().map(|name| Name::clipped(name)).collect();
    let rules = FleetRules { allowed: names(allowed), barred: names(barred), enforce_format: false };
    list(&with(lines)).check(&rules).verdict
}

fn enforced(text: &str) -> Verdict {
    list(text).check(&FleetRules { enforce_format: true, ..FleetRules::default() }).verdict
}

#[test]
fn every_row_of_the_data_file_is_read() {
    let file = include_str!("../../../fleet/src/restricted.tsv");
    let rows = file.lines().filter(|row| !row.is_empty() && !row.starts_with('#')).count();
    assert_eq!(restricted_cards().len(), rows);
}

#[test]
fn only_four_cards_are_called_printed() {
    let printed = restricted_cards().iter().filter(|row| row.basis == Basis::Printed);
    assert_eq!(
        printed.map(|row| row.name).collect::<Vec<_>>(),
        ["Warp Jump", "Lure", "Thought Maker", "Faked Messages"]
    );
}

#[test]
fn every_restricted_card_is_found_by_its_name() {
    for row in restricted_cards().iter().filter(|row| row.printing.is_empty()) {
        let expected = if row.status == Status::Barred { Verdict::Illegal } else { Verdict::Ask };
        assert_eq!(verdict(&format!("- {} (5)", row.name.to_uppercase())), expected, "{}", row.name);
    }
}

#[test]
fn a_finding_names_the_ship_the_card_and_the_reason() {
    let finding = report(&with("lure 5")).findings.remove(0);
    assert_eq!((&*finding.ship, &*finding.card, finding.basis), ("USS Cedar", "Lure", Basis::Printed));
    assert!(finding.reason.contains("enemy's maneuver"));
}

#[test]
fn only_whole_names_match() {
    for name in [
        "Artificial Quantum Singularity 3",
        "Failure Analysis 3",
        "\nBorg Tactical Cube 44",
        "\nBorg Scout Cube 22",
        "\nUSS Elm (Deep Space 9) 24",
        "Captain Korrd 3",
        "Engage 3 (instead of Lure)",
    ] {
        assert_eq!(verdict(name), Verdict::Legal, "{name}");
    }
}

#[test]
fn a_barred_card_cannot_hide_beside_another() {
    for line in [
        "Picard with Lure 11",
        "Picard, Lure, Data 14",
        "Captain Picard (Lure) 11",
        "Picard w. Lure 11",
        "Talent: Lure 5",
        "Picard 6 + Lure 5",
        "Lure x2 5 each",
        "Lure - 5 - my best card",
    ] {
        assert_eq!(verdict(line), Verdict::Illegal, "{line}");
    }
}

#[test]
fn an_oversized_class_is_found_in_every_spelling_and_once() {
    for ship in [
        "Borg Cube",
        "Generic Borg Cube",
        "Borg Starship (Borg Cube)",
        "Cube 112 (Borg Cube)",
        "Nor Class",
        "Empok Nor (Nor Class)",
        "Borg Starship - Borg Cube",
    ] {
        assert_eq!(found(&report(&with(&format!("\n{ship} 50"))), Level::Illegal).len(), 1, "{ship}");
    }
    assert_eq!(verdict("\nBorg Starship (Borg Sphere) 38"), Verdict::Legal);
    assert_eq!(verdict("\nBorg Starship 38"), Verdict::Ask);
}

#[test]
fn a_shared_name_is_a_question_whatever_it_costs() {
    for line in [
        "Subspace Vortex 6",
        "Subspace Vortex 5",
        "Tractor Beam 2",
        "Energy Dissipator 2",
        "Tractor Beam (not Kazon) 2",
        "Tractor Beam (new) 2",
    ] {
        assert_eq!(
            list(&with(line)).check(&FleetRules::default()).findings[0].remedy,
            Remedy::Printing,
            "{line}"
        );
    }
    assert_eq!(verdict("Subspace Vortex (Xindi Weapon Zero) 5"), Verdict::Illegal);
    assert_eq!(verdict("Subspace Vortex (Calindra) 6"), Verdict::Legal);
    assert_eq!(verdict("Tractor Beam (Relora-Sankur, Ogla-Razik) 2"), Verdict::Illegal);
    assert_eq!(verdict("Tractor Beam (I.K.S. Negh’var) 2"), Verdict::Legal);
    assert_eq!(report(&with("Tractor Beam (Hirogen Hunting Vessel) 3")).findings[0].code, "enemyManeuver");
}

#[test]
fn the_limit_is_130_sp_with_the_resource() {
    assert_eq!(verdict("\nUSS Elm 50\n\nResource: Fighters 20"), Verdict::Legal);
    assert_eq!(found(&report(&with("\nUSS Elm 50\n\nResource: Fighters 21")), Level::Illegal), ["fleetCost"]);
    assert_eq!(verdict("Worf\n\nUSS Elm 50\n\nUSS Fir 21"), Verdict::Illegal);
}

#[test]
fn a_stated_total_that_differs_is_pointed_out() {
    let low = report(&with("\nTotal: 58"));
    assert_eq!(
        (low.verdict, low.total, found(&low, Level::Warning)),
        (Verdict::Legal, Some(60), vec!["statedTotal"])
    );
    assert_eq!(verdict("\nTotal: 140"), Verdict::Ask);
    let ship = report(&UTOPIA.replace("Total: 39", "Total: 38"));
    assert_eq!(found(&ship, Level::Warning), ["U.S.S. Excelsior"]);
}

#[test]
fn the_tournament_format_warns_unless_it_is_enforced() {
    let broken = [
        "USS Ash 20\n\nUSS Birch 20".into(),
        with("Resource: A 5\nResource: B 5"),
        with("\nUSS Elm 42\nWorf 9"),
    ];
    for text in broken {
        let report = report(&text);
        assert_eq!((report.verdict, report.findings[0].basis), (Verdict::Legal, Basis::Tournament));
        assert_eq!(enforced(&text), Verdict::Illegal);
    }
    assert_eq!(enforced(&with("\nUSS Elm 42\nWorf 8")), Verdict::Legal);
    assert_eq!(enforced(UTOPIA_SETS), Verdict::Legal);
}

#[test]
fn a_large_ship_may_take_a_captain_an_admiral_and_8_sp_of_upgrades() {
    let large = |cards| enforced(&with(&format!("\nUSS Elm 43\n{cards}")));
    assert_eq!(large("Captain Kirk 6\nAdmiral Ross 5\nWorf 8"), Verdict::Legal);
    assert_eq!(large("Captain Kirk 6\nAdmiral Ross 5\nWorf 9"), Verdict::Illegal);
    assert_eq!(large("Kirk 6\nWorf 5"), Verdict::Ask);
}

#[test]
fn an_organiser_may_allow_or_bar_any_card() {
    assert_eq!(ruled("B-4 6", &["b4"], &[]), Verdict::Legal);
    assert_eq!(ruled("B-4 6", &["B-4"], &["B-4"]), Verdict::Illegal);
    assert_eq!(ruled("Worf 3", &[], &["worf"]), Verdict::Illegal);
    assert_eq!(ruled("Warp Jump 5", &["warp jump"], &[]), Verdict::Legal);
    assert_eq!(ruled("Warp Jump 5\nLure 5", &["Warp Jump"], &[]), Verdict::Illegal);
    assert_eq!(ruled("Lure 5", &["Lure"], &["Lure"]), Verdict::Illegal);
    assert_eq!(ruled("Energy Dissipator 5", &["Energy Dissipator"], &[]), Verdict::Legal);
    assert_eq!(ruled("Tractor Beam 2", &["Tractor Beam"], &[]), Verdict::Legal);
    assert_eq!(ruled("Tractor Beam 2", &["Tractor Beam (Hirogen Hunting Vessel, 3 SP)"], &[]), Verdict::Ask);
    assert_eq!(ruled("Tractor Beam 2", &[], &["Tractor Beam"]), Verdict::Illegal);
}

#[test]
fn a_ruling_on_one_printing_leaves_the_others_alone() {
    let doubtful = restricted_cards().iter().filter(|row| row.status == Status::Doubtful);
    let names: Vec<_> = doubtful.map(|row| row.ruling_name()).collect();
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    assert_eq!(ruled("Tractor Beam (Hirogen Hunting Vessel) 3", &[], &names), Verdict::Illegal);
    assert_eq!(ruled("Tractor Beam (Kumari) 3", &[], &names), Verdict::Legal);
    assert_eq!(ruled("\nFederation Starship 16", &names, &[]), Verdict::Legal);
}

#[test]
fn a_name_that_holds_misspells_or_shortens_a_restricted_one_is_a_question() {
    for name in [
        "Improved Warp Jump",
        "Wrap Jump",
        "Luer",
        "Thoughtmakr",
        "Q. Singularity",
        "Transwarp Cond.",
        "Lures",
        "W. Jump",
        "Kirk 6, W Jump",
        "False Messages",
    ] {
        let finding = report(&with(&format!("{name} 5"))).findings.remove(0);
        assert_eq!((finding.level, finding.code), (Level::Ask, "similarName"), "{name}");
    }
    assert_eq!(verdict("Picard 6 (who also has Warp Jump)"), Verdict::Ask);
    assert_eq!(verdict(&format!("{} Warp Jump and so on", "we talked about it ".repeat(40))), Verdict::Ask);
    assert_eq!(ruled("Wolf Pack Tactic 3", &[], &["Wolfpack Tactics"]), Verdict::Ask);
    for name in [
        "Lore",
        "Warp Drive",
        "Transwarp Drive",
        "Artifical Quantum Singularity",
        "Quantum Torpedoes",
        "Make Sure",
        "Kor",
    ] {
        assert_eq!(verdict(&format!("{name} 5")), Verdict::Legal, "{name}");
    }
}

#[test]
fn the_note_on_model_labels_is_for_lists_that_rest_on_them() {
    let caveat = |lines| list(&with(lines)).check(&FleetRules::default()).caveat();
    assert!(caveat("Fluidic Space 6").is_some_and(|note| note.english().contains("an AI")));
    assert_eq!(caveat("Lure 5"), None);
}

#[test]
fn rulings_are_parted_by_commas_that_are_in_no_brackets() {
    let names = chaos_rules::fleet::ruling_names(
        "Tractor Beam (Hirogen Hunting Vessel, 3 SP), B-4,, “Worf, Son of Mogh”",
    )
    .unwrap();
    assert_eq!(
        names,
        ["Tractor Beam (Hirogen Hunting Vessel, 3 SP)", "B-4", "Worf, Son of Mogh"].map(Name::clipped)
    );
    assert_eq!(chaos_rules::fleet::ruling_names(&chaos_rules::fleet::rulings_text(&names)).unwrap(), names);
    let quoted =
        chaos_rules::fleet::ruling_names("„Worf, Son of Mogh“, «\u{a0}Worf, Son of Mogh\u{a0}»").unwrap();
    assert_eq!(quoted, ["Worf, Son of Mogh"; 2].map(Name::clipped));
    assert_eq!(ruled("Tractor Beam (Hirogen Hunting Vessel) 3", &[], &[&names[0]]), Verdict::Illegal);
}

#[test]
fn a_barred_card_is_asked_about_however_player_or_organiser_shortened_it() {
    for short in ["Quantum Torps", "Q Torps", "Quant. Torpedos", "Quantum Torp"] {
        assert_eq!(ruled(&format!("{short} 6"), &[], &["Quantum Torpedoes"]), Verdict::Ask, "{short}");
        assert_eq!(ruled("Quantum Torpedoes 6", &[], &[short]), Verdict::Ask, "{short}");
    }
    for other in ["Photon Torps", "Quantum Resonance", "Q"] {
        assert_eq!(ruled(&format!("{other} 6"), &[], &["Quantum Torpedoes"]), Verdict::Legal, "{other}");
    }
}

#[test]
fn a_ruling_that_the_check_would_not_follow_is_refused() {
    let refusal = |allowed: &str, barred: &str| {
        let [allowed, barred] = [allowed, barred].map(|it| chaos_rules::fleet::ruling_names(it).unwrap());
        let rules = FleetRules { allowed, barred, ..FleetRules::default() };
        chaos_rules::fleet::check_rulings(&rules).err().map(|it| it.reason.english()).unwrap_or_default()
    };
    assert!(refusal("Worf", "worf").contains("both allowed and barred"));
    assert!(refusal("DS9", "Deep Space Nine").contains("both allowed and barred"));
    assert!(refusal("Warp Jmup", "").contains("To allow Warp Jump"));
    assert_eq!(refusal("Warp Jump, Worf, Borg Cube", "Lure, Quantum Torps"), "");
    for row in restricted_cards().iter().filter(|row| row.status == Status::Doubtful) {
        assert_eq!(refusal(&row.ruling_name(), ""), "");
    }
}
