//! Every kind of link. Text after the first line is packed onto its end, since a checksum would stop any change to it.
#![no_main]

use chaos_rules::{
    archive,
    council::Evening,
    desk::{Code, Desk, Plan, Ranking},
    fleet::{self, Player},
    link::{
        CODE_BYTES, CalendarWords, Diary, Invitation, Invites, Occasion, Query, RoundCode, handover, packed,
    },
    log::SharedClock,
    mission::{Mission, ResultCard, Side},
    prelude::*,
};
use fuzz::{
    NOW, accepted, fixtures,
    games::{Shown, check_game, check_save},
    say,
    seeds::sow,
};

const PACKED: [&str; 3] = ["game", "list", "table"];

libfuzzer_sys::fuzz_target!(init: sow(seeds), |input: &str| {
    let link = input.split_once('\n').map_or(input.into(), |(start, rest)| start.to_owned() + &packed::pack(rest));
    for check in [event::<Mission>, event::<Evening>, round, card, standings, hand_over, fleet, player, join, at_desk] {
        check(&link);
    }
});

fn seeds() -> Vec<String> {
    let mut seeds = Vec::new();
    for link in fixtures::links() {
        let link = link["fragment"].as_str().unwrap();
        let query = Query::parse(link).unwrap();
        let unpacked = |key| Some(format!("{link}&{key}=\n{}", packed::unpack(query.text(key)?).ok()?));
        seeds.extend(PACKED.into_iter().filter_map(unpacked).chain([link.into()]));
    }
    seeds
}

/// What was read gives a link, and that one gives itself, unless spelling everything out has made it too long.
fn check_writes_back<T>(read: &T, write: impl Fn(&T) -> String, again: fn(&str) -> Result<T>) {
    let link = write(read);
    if Query::parse(&link).is_ok() {
        assert_eq!(write(&again(&link).unwrap_or_else(|refusal| panic!("{refusal:?}\n{link}"))), link);
    }
}

fn event<R: Invites + Shown>(link: &str) -> Option<()> {
    let (invitation, query) = (accepted(Invitation::<R>::read(link))?, Query::parse(link).unwrap());
    check_writes_back(&invitation, |it| it.link(""), Invitation::read);
    let (occasion, faults) = Occasion::read(&query);
    say(faults.into_iter().map(|fault| fault.reason).chain(invitation.setup.terms()));
    invitation.calendar(&occasion, &CalendarWords { title: link, summary: "" }, "", NOW);
    let mut diary = Diary::default();
    diary.note(link, NOW);
    assert_eq!(Diary::read(&diary.kept()).next(NOW, NOW).is_some(), diary.next(NOW, NOW).is_some());
    accepted(Plan::default().with_link(link, NOW));
    let mut game = accepted(invitation.start("event", NOW))?;
    if let Some(control) =
        accepted(SharedClock::from_query(&query)).and_then(|clock| game.joining(clock, NOW))
    {
        game.control(control, NOW).unwrap();
    }
    check_game(&game);
    Some(())
}

fn round(link: &str) -> Option<()> {
    let code = accepted(RoundCode::read(link))?;
    check_writes_back(&code, |it| it.parts("", usize::MAX).remove(0).link, RoundCode::read);
    assert_eq!(
        code.parts("", CODE_BYTES).iter().flat_map(|part| &part.players).count(),
        code.players().len()
    );
    let seating = code.tables.first()?;
    let mut game = accepted(code.invitation(seating).start("table", NOW))?;
    game.joining(seating.clock(code.clock), NOW)
        .into_iter()
        .for_each(|it| _ = accepted(game.control(it, NOW)));
    check_game(&game);
    Some(())
}

fn card(link: &str) -> Option<()> {
    let card = accepted(ResultCard::read(link))?;
    check_writes_back(&card, |it| it.link(""), ResultCard::read);
    say([card.text()]);
    check_game(&card.copy(Side::Red, &card.players[0], None, NOW).unwrap());
    accepted(Desk::default().claim(&card)).map(drop)
}

fn standings(link: &str) -> Option<()> {
    let ranking = accepted(Ranking::read(link))?;
    say([ranking.name(), ranking.scope.heading(), ranking.order_in_words()]);
    say(ranking.rows.iter().filter_map(|row| row.reason()));
    ranking.podium();
    assert_eq!(Ranking::read(&accepted(ranking.link(""))?).unwrap(), ranking);
    Some(())
}

fn hand_over(link: &str) -> Option<()> {
    let game = accepted(handover::read(link, NOW))?.game;
    let save = game.text();
    check_save(&save);
    let onward = accepted(handover::write(&*archive::open(&save).unwrap(), "", usize::MAX, NOW))?;
    assert_eq!(handover::read(&onward.link, NOW).unwrap().game.clock(NOW), game.clock(NOW));
    Some(())
}

fn fleet(link: &str) -> Option<()> {
    let list = accepted(fleet::shared_in(link)?)?;
    fleet::event_in(&accepted(Query::parse(link))?);
    check_game(&Game::new("fleet", list, NOW).unwrap());
    Some(())
}

fn player(link: &str) -> Option<()> {
    let player = accepted(Player::read(link))?;
    assert_eq!(Player::read(&accepted(player.link())?).unwrap().name, player.name);
    Some(())
}

fn join(link: &str) -> Option<()> {
    let invitation = accepted(chaos_live::Invitation::read(link))?;
    assert_eq!(chaos_live::Invitation::read(&invitation.link("")).unwrap(), invitation);
    Some(())
}

fn at_desk(pasted: &str) -> Option<()> {
    accepted(Code::read(pasted, "https://example.org/")).map(drop)
}
