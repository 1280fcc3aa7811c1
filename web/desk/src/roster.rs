//! A pasted list of players, shown as it was understood before anyone is entered.

use std::rc::Rc;

use chaos_rules::{
    desk::{Action, Commas, Desk, Roster},
    text::{Name, counted, listed, quoted},
};
use kit::{
    table::refusal,
    widgets::{alert, bullets, button, choice, choices, div, folded, switch, tag, tapped, text, when},
};
use yew::prelude::*;

use crate::{AtDesk, inputs::area};

/// A list that is not one of players can have thousands of lines.
const MOST_SHOWN: usize = 200;

#[component]
pub fn PastedList(AtDesk { desk }: &AtDesk) -> Html {
    let pasted = use_state(String::new);
    let commas = use_state(|| None);
    let namesakes = use_state(|| false);
    // The clock redraws each second, and a long list is read only when it changes.
    let read = use_memo(
        ((*pasted).clone(), *commas, *namesakes, Desk::clone(desk)),
        |(list, commas, twins, desk)| {
            Roster::read(list, *commas).map(|roster| (desk.admit(&roster.names, *twins), roster))
        },
    );
    let input =
        area("Players", "One a line, with commas between them, or copied from a spreadsheet", &pasted);
    let (admission, roster) = match Rc::as_ref(&read) {
        Ok(read) => read,
        Err(refusal) => return div("stack", &[input, alert(&refusal.message)]),
    };

    let reading = roster.commas.map(|read_as| {
        let options = [
            ("Between players", Commas::BetweenPlayers),
            ("Inside names", Commas::InNames),
            ("Between columns", Commas::BetweenColumns),
        ];
        let option = |(label, meaning)| {
            let commas = commas.clone();
            choice(label, read_as == meaning, tapped(move || commas.set(Some(meaning))))
        };
        choices("The commas are", options.map(option))
    });
    let duplicates = when(!admission.duplicates.is_empty(), || {
        let names: Vec<String> = admission.duplicates.iter().take(MOST_SHOWN).map(Name::to_string).collect();
        let setter = namesakes.setter();
        let numbered = switch("They are different people: number them", *namesakes, move |on| setter.set(on));
        div("stack", &[alert(&format!("Already entered or listed: {}.", listed(&names))), numbered])
    });
    let skipped = when(!roster.skipped.is_empty(), || {
        let lines = roster.skipped.iter().take(MOST_SHOWN);
        let lines: Vec<String> =
            lines.map(|line| format!("{} {}", quoted(&line.text), line.reason)).collect();
        folded(&format!("{} left out", counted(roster.skipped.len(), "line")), &[bullets("hint", &lines)])
    });
    let names: Vec<Html> = admission.names.iter().map(|name| text("li", "", name)).collect();
    let add = when(!names.is_empty(), || {
        let enter = desk.tap_and_close(Action::Enter { names: admission.names.clone() });
        let label = format!("Add {}", counted(names.len(), "player"));
        div("stack", &[tag("ul", "chips", &names), refusal(desk), button("button primary", &label, enter)])
    });
    div("stack", &[input, reading.unwrap_or_default(), duplicates, skipped, add])
}
