//! Names in little room. Every letter here is half as wide as its type is large.

use chaos_rules::text::{Fit, Room, fit, labels, short_labels};
use fastrand::Rng;

fn list(names: &str) -> Vec<String> {
    names.split(", ").map(String::from).collect()
}

fn fit_in(name: &str, others: &[String], letters: u8, lines: u8) -> Fit {
    let measure = &|text: &str| text.chars().count() as f64 * 9.0;
    fit(name, others, &Room { width: f64::from(letters) * 9.0, lines: lines.into(), size: 18.0, measure })
}

/// Each name as it stands among the others, with its size in tenths.
fn shown(names: &str, letters: u8, lines: u8) -> String {
    let names = list(names);
    let fits = names.iter().map(|name| fit_in(name, &names, letters, lines));
    fits.map(|fit| format!("{} @{}", fit.lines.join("/"), fit.tenths)).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_name_wraps_between_words_and_then_shrinks() {
    for (name, expected) in [
        ("Lantern", "Lantern @10"),
        ("Bird of Prey", "Bird of/Prey @10"),
        ("Müller-Schneider", "Müller-/Schneider @10"),
        ("Enterprise-D", "Enterprise-D @9"),
        ("Wolkenstein II", "Wolkenstein/II @10"),
        ("2nd Division Battle Cruiser", "2nd Division/Battle Cruiser @7"),
        ("Constitution Class Starship", "Constitution/Class Starship @7"),
        ("宇宙艦隊宇宙艦隊宇宙艦隊宇宙", "宇宙艦隊宇宙艦隊宇宙艦/隊宇宙 @10"),
    ] {
        assert_eq!(shown(name, 11, 2), expected);
    }
}

#[test]
fn whole_words_go_before_any_letter_does() {
    for (name, expected) in [
        ("Katharina Maria von Schneider", "Katharina… Schneider @7"),
        ("The Most Ancient and Noble", "The Most… Noble @9"),
        ("U.S.S. Thunderchild Alpha", "Thunderchild Alpha @7"),
        ("2nd Division Battle Cruiser", "2nd… Cruiser @10"),
        ("Constitution Class Starship 12", "Constitution… 12 @8"),
        ("Featherstonehaugh-Cholmondeley", "Featherstonehaugh-C… @7"),
    ] {
        assert_eq!(shown(name, 14, 1), expected);
    }
}

#[test]
fn what_is_left_tells_a_name_from_the_others() {
    for (names, expected) in [
        ("Galor Class Kraxon Refit, Galor Class Reklar Refit", "Galor… Kraxon… @7, Galor… Reklar… @7"),
        ("House of the Northern Star, House of the Northern Sea", "House of… Star @7, House of… Sea @7"),
        ("U.S.S. Defiant Mark Two, I.S.S. Defiant Mark Two", "U.S.S. De… Two @7, I.S.S. De… Two @7"),
        ("Featherstonehaugh, Featherstonehouse", "Feathersto…aug @7, Feathersto…ous @7"),
        ("Maximiliane Müller-Schneider, Maximiliane Müller-Schmidtke", "…Schneider @10, …Schmidtke @10"),
    ] {
        assert_eq!(shown(names, 10, 1), expected);
    }
}

#[test]
fn a_cut_leaves_accents_and_emoji_whole() {
    for letter in ["e\u{301}", "👩🏽\u{200d}🚀", "🇩🇪"] {
        let line = fit_in(&letter.repeat(20), &[], 10, 1).lines.concat();
        assert_eq!(line.replace(letter, ""), "…");
    }
}

#[test]
fn a_right_to_left_name_stays_fenced_off_when_it_is_wrapped_or_cut() {
    let sentence = "\u{2068}عبد الرحمن الحضرمي الإشبيلي\u{2069} wins";
    assert_eq!(shown(sentence, 20, 2), "\u{2068}عبد الرحمن الحضرمي/\u{2068}الإشبيلي\u{2069} wins @10");
    assert_eq!(shown(sentence, 13, 1), "\u{2068}عبد الرحمن…\u{2069} wins @7");
}

#[test]
fn labels_lose_only_a_registry_that_tells_nothing_and_number_twins() {
    for (names, expected) in [
        (
            "Lantern, U.S.S. Enterprise, 2nd Division Battle Cruiser",
            "Lantern, Enterprise, 2nd Division Battle Cruiser",
        ),
        ("U.S.S. Defiant, I.S.S. Defiant", "U.S.S. Defiant, I.S.S. Defiant"),
        ("Ash, ash, Ash 1", "Ash 2, ash 3, Ash 1"),
    ] {
        assert_eq!(labels(&list(names)), list(expected));
    }
}

#[test]
fn any_names_fit_their_room_and_no_two_short_labels_are_alike() {
    let words = [
        "U.S.S.",
        "IKS",
        "Class",
        "class",
        "1",
        "#12",
        "Constellation",
        "Constellations",
        "…",
        "宇宙艦隊",
        "",
    ];
    for seed in 0..1000 {
        let rng = &mut Rng::with_seed(seed);
        let (count, letters) = (rng.usize(..=12), rng.u8(12..20));
        let mut name =
            |_| (0..rng.usize(1..5)).map(|_| rng.choice(words).unwrap()).collect::<Vec<_>>().join(" ");
        let names: Vec<String> = (0..count).map(&mut name).collect();
        let labels = short_labels(&names, letters.into());
        for (at, name) in names.iter().enumerate() {
            let Fit { lines, tenths } = fit_in(name, &names, letters, 2);
            let is_held =
                |line: &String| line.chars().count() * usize::from(tenths) <= usize::from(letters) * 10;
            assert!(lines.len() <= 2 && lines.iter().all(is_held), "{lines:?} of {names:?}");
            assert!(!labels[..at].iter().any(|other| other.eq_ignore_ascii_case(&labels[at])), "{labels:?}");
        }
    }
}
