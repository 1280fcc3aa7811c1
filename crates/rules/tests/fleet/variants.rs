//! The same list, as editors and mail pass it on.

use chaos_rules::fleet::decode;

use crate::*;

fn outcome(text: &str) -> String {
    let report = report(text);
    format!("{:?} {:?} {:?} {:?}", report.verdict, report.total, ships(text), report.findings).to_lowercase()
}

fn same_after(change: impl Fn(&str) -> String, texts: &[&str]) {
    for text in texts {
        assert_eq!(outcome(&change(text)), outcome(text), "{}", change(text));
    }
}

fn same_for_all(change: impl Fn(&str) -> String) {
    same_after(&change, &TEXTS);
    same_after(&change, &[FILE]);
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    same_for_all(|text| format!("\u{feff}{}", text.replace('\n', "\r\n")));
    same_for_all(|text| text.replace('\n', "\r"));
}

#[test]
fn spaces_and_indentation_change_nothing() {
    same_for_all(|text| text.replace(' ', "\u{a0}"));
    same_for_all(|text| text.replace(' ', "  "));
    same_for_all(|text| text.lines().map(|line| format!("\t  {line} \n")).collect());
    same_after(|text| text.lines().map(|line| format!("> {line}\n")).collect(), &TEXTS);
}

#[test]
fn blank_lines_doubled_or_removed_change_nothing() {
    same_for_all(|text| text.replace("\n\n", "\n\n\n"));
    same_for_all(|text| text.replace('\n', "\n\n"));
    same_after(|text| text.replace("\n\n", "\n"), &[UTOPIA, UTOPIA_SETS, ANDROID]);
}

#[test]
fn case_and_punctuation_change_nothing() {
    same_after(str::to_uppercase, &TEXTS);
    same_after(str::to_lowercase, &TEXTS);
    same_for_all(|text| text.replace('\'', "’").replace('-', "–"));
}

#[test]
fn a_title_changes_nothing() {
    let titles = [
        "My fleet",
        "Round 2",
        "Anomaly runners (130 SP)",
        "OP list - 130",
        "# Spring 2027",
        "No Lure here!",
        "Borg Cube hunters",
        "Saved 2027-01-15",
        "Anomaly runners (3)",
        "Plan B\n======\nby Ash",
    ];
    for title in titles {
        same_for_all(|text| format!("{title}\n\n{text}"));
        same_for_all(|text| format!("{title}\n{text}"));
    }
}

#[test]
fn files_decode_by_their_byte_order_mark_or_as_utf_8() {
    let (text, marked) = ("I.K.S. Negh’var – 30 é", "\u{feff}I.K.S. Negh’var – 30 é");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(decode(&marked.encode_utf16().flat_map(order).collect::<Vec<_>>()).unwrap(), text);
    }
    assert_eq!(decode(marked.as_bytes()).unwrap(), text);
    assert!(decode(b"I.K.S. Negh\x92var \x96 30 \xe9").unwrap_err().reason.english().contains("as UTF-8"));
}
