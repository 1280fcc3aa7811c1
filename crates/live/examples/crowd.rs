//! Simulated phones for the benchmark: `crowd RELAY INVITATION COUNT`. Each checks in, finds its table and confirms
//! a result. It prints a line when it is seated, when it is paired, and when the desk has counted the right winner.

use std::{
    error::Error,
    net::TcpStream,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use chaos_live::{Invitation, Line, Order, Relay, To, room::Member};
use chaos_rules::{
    fleet,
    log::{Millis, SECOND},
    mission::{Action, Anomaly, Mission, Side, Sp},
    text::Name,
};
use tungstenite::{ClientRequestBuilder, Message, http::Uri};

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// Results come in over this long, from 5 seconds after the pairings.
const PLAYING: Millis = 40 * SECOND;

fn now() -> Millis {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as Millis)
}

fn won_by(member: &Member, side: Side) -> Option<Mission> {
    let mut game = member.game_link()?.start("table", now()).ok()?;
    let costs = Side::BOTH.map(|side| Action::SetSurvivingSp { side, sp: Some(Sp::clamped(100)) });
    let play = [Action::Start, Action::Pass { side, ship: 0, anomaly: Anomaly::MIN }, Action::Finish];
    play.into_iter().chain(costs).try_for_each(|action| game.act(action, now())).ok()?;
    Some(game.state().clone())
}

fn phone(relay: &str, invitation: Invitation, number: u32) -> Outcome<()> {
    let secret = || std::array::from_fn(|_| fastrand::u8(..));
    let mut member = Member::new(invitation, Default::default(), &secret(), secret());
    let ears = vec![To::All, To::Phone(member.phone())];
    let mut line = Line::new(&Relay::at(relay), invitation.room(), ears, &format!("phone{number}"));
    let fleet = fleet::read("Tempest 30\nCaptain Vale (skill 8) 5\n\nHarrow 28\n\nLantern 26").ok();
    let player = fleet::Player { name: Name::clipped(&format!("Player {number}")), fleet };
    member.check_in(player.link().map_err(|refusal| refusal.code)?, now());

    let address: Uri = relay.parse()?;
    let stream = TcpStream::connect(address.authority().ok_or("The relay has no host.")?.as_str())?;
    stream.set_nodelay(true)?;
    let (mut socket, _) =
        tungstenite::client(ClientRequestBuilder::new(address).with_sub_protocol("mqtt"), stream)?;
    socket.get_ref().set_read_timeout(Some(Duration::from_millis(250)))?;
    line.tick(false, now());
    line.opened(now());

    let (mut is_seated, mut paired, mut is_counted) = (false, None, false);
    loop {
        if line.has_come_up() {
            member.reconnected();
        }
        member.tick(now());
        member.posts().into_iter().for_each(|post| line.post(post));
        for order in line.orders() {
            if let Order::Send(bytes) = order {
                socket.send(Message::binary(bytes))?;
            }
        }
        match socket.read() {
            Ok(message) => {
                line.received(&message.into_data(), now()).iter().for_each(|post| member.hear(post, now()))
            }
            Err(tungstenite::Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {}
            Err(error) => return Err(error.into()),
        }
        if member.player().is_some() && !std::mem::replace(&mut is_seated, true) {
            println!("seated");
        }
        let Some(place) = member.place().filter(|_| !is_counted) else { continue };
        let since = *paired.get_or_insert_with(|| {
            println!("paired {}", now());
            now()
        });
        let table = place.table.get();
        let winner = Side::BOTH[usize::from(table % 2)];
        if place.confirmed.is_none() && now() > since + 5 * SECOND + PLAYING * Millis::from(table) / 64 {
            member.confirm(&won_by(&member, winner).ok_or("The table's game does not play.")?, now());
        }
        let outcome =
            member.desk().and_then(|game| game.state().round(place.round).ok()?.table(place.table)?.outcome);
        is_counted = outcome.is_some_and(|outcome| outcome.winner == place.players[winner]);
        if is_counted {
            println!("counted");
        }
    }
}

fn main() -> Outcome<()> {
    let [_, relay, link, count] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("Usage: crowd RELAY INVITATION COUNT".into());
    };
    let (invitation, count) = (Invitation::read(link).map_err(|refusal| refusal.code)?, count.parse()?);
    std::thread::scope(|threads| {
        for number in 1..=count {
            threads.spawn(move || phone(relay, invitation, number).inspect_err(|error| eprintln!("{error}")));
        }
    });
    Ok(())
}
