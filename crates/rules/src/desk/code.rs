//! Tells apart the codes that are held up to the desk's camera, or pasted there.

use crate::{
    fleet::{self, Player},
    link::{Query, fragment_in},
    mission::ResultCard,
    refusal::{Refusal, require},
    text::quoted,
};

/// The app's other codes, each with what the organiser is told of it.
const OTHERS: [(&str, &str); 4] = [
    ("/event", "This is an event's or a table's code, which players scan to begin a game."),
    ("/round", "This is a round's code, which players scan to find their table."),
    ("/handover", "This code hands a game over to another phone."),
    ("/standings", "This is a link to an event's standings."),
];
const TAKEN: [&str; 4] = ["/result", "/player", "/fleet", "/desk"];

/// What a phone can tell the desk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Code {
    Card(ResultCard),
    /// A fleet's own code is a player's with no name.
    Player(Player),
}

impl Code {
    /// Reads the first of the app's links in a text. A refusal's code is `"damaged"` or `"foreign"`.
    pub fn read(text: &str, app: &str) -> Result<Self, Refusal> {
        require!(!text.trim().is_empty(), "link", "Paste a link here first.");
        let other = |path: &str| OTHERS.iter().find(|(route, _)| *route == path).map(|(_, words)| *words);
        let link = fragment_in(text, app, |path| TAKEN.contains(&path) || other(path).is_some())
            .map_err(|_| foreign(&format!("{} is nothing that the desk knows.", quoted(text.trim()))))?;
        let path = link[1..].split(['?', '&', '#']).next().unwrap_or_default().trim_end_matches('/');
        let card = || ResultCard::read(link).map(Self::Card).map_err(damaged("result card"));
        let player = || Player::read(link).map(Self::Player).map_err(damaged("player's code"));
        match path.to_ascii_lowercase().as_str() {
            "/result" => card(),
            "/player" => player(),
            "/fleet" => fleet::shared_in(link)
                .ok_or_else(|| foreign("This link opens Fleets, and holds no fleet."))?
                .map(|list| Self::Player(Player { fleet: Some(list), ..Player::default() }))
                .map_err(damaged("fleet's code")),
            // A card's or a player's own page passes its parameters on to the desk.
            "/desk" if is_card(link) => card(),
            "/desk" => player(),
            path => Err(foreign(other(path).unwrap_or_default())),
        }
    }
}

fn is_card(link: &str) -> bool {
    Query::parse(link)
        .is_ok_and(|query| ["event", "red", "winner"].iter().any(|key| query.text(key).is_some()))
}

fn foreign(what: &str) -> Refusal {
    Refusal::new(
        "foreign",
        format!("{what} The desk takes a player's code, a fleet's code or a result card."),
    )
}

fn damaged(kind: &str) -> impl Fn(Refusal) -> Refusal {
    move |cause| Refusal::new("damaged", format!("This {kind} cannot be read. {cause}"))
}
