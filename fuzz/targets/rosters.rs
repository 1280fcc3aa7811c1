//! Sign-up lists, as files or pasted, with each answer that the organiser can give about them.
#![no_main]

use chaos_rules::{
    desk::{Action, Amendments, Choices, Commas, Desk, NameColumns, Roster},
    log::Game,
    text,
};
use fuzz::{
    NOW, accepted,
    games::check_writes_back,
    seeds::{lists_in, sow},
};

libfuzzer_sys::fuzz_target!(init: sow(|| lists_in("tests/rosters")), |file: &[u8]| {
    let Some(text) = accepted(text::decode(file)) else { return };
    let Some(roster) = check(&text, Choices::default()) else { return };
    for commas in [Commas::BetweenPlayers, Commas::InNames, Commas::BetweenColumns] {
        if roster.commas.is_some_and(|guessed| guessed != commas) {
            check(&text, Choices { commas: Some(commas), names_in: None });
        }
    }
    if let [first, .., last] = &roster.columns[..] {
        let names_in = Some(NameColumns { first: last.index, last: Some(first.index) });
        check(&text, Choices { commas: None, names_in });
    }
});

/// The preview has a row for all that was read, and the desk takes the names that it offers.
fn check(text: &str, choices: Choices) -> Option<Roster> {
    let roster = accepted(Roster::read_as(text, choices))?;
    let mut game = Game::new("desk", Desk::default(), NOW).unwrap();
    let preview = game.state().preview(&roster, &Amendments::default());
    assert_eq!(preview.rows.len(), roster.names.len() + roster.skipped.len());
    if (1..=preview.room).contains(&preview.names.len()) {
        game.act(Action::Enter { names: preview.names }, NOW).unwrap();
        check_writes_back(&game);
    }
    Some(roster)
}
