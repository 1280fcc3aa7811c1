//! The line to the relay.

use chaos_live::{Line, Order, Post, Relay, To};

const WELCOME: [u8; 9] = [0x20, 2, 0, 0, 0x90, 3, 0, 1, 0];

fn open(address: &str) -> (Line, Vec<u8>) {
    let mut line = Line::new(&Relay::at(address), "room".into(), vec![To::All], "page");
    line.tick(false, 0);
    assert_eq!(line.orders(), [Order::Dial]);
    line.opened(0);
    let Some(Order::Send(greeting)) = line.orders().pop() else { panic!("no greeting") };
    line.received(&WELCOME, 0);
    assert!(line.is_up() && line.has_come_up() && !line.has_come_up());
    (line, greeting)
}

#[test]
fn the_room_is_the_users_name_unless_the_address_has_one() {
    let greeting = |address| String::from_utf8_lossy(&open(address).1).into_owned();
    assert!(greeting("wss://example.org/a@b").contains("page\0\u{4}room"));
    assert!(greeting("wss://chaos:secret@example.org/ws").contains("chaos\0\u{6}secret"));
    assert_eq!(Relay::at("wss://chaos:secret@example.org/ws").address, "wss://example.org/ws");
}

#[test]
fn posts_arrive_however_the_socket_cuts_them_and_only_from_its_own_topics() {
    let (mut line, post) = (open("").0, Post { to: To::All, bytes: vec![7; 300] });
    [To::All, To::Host, To::All].into_iter().for_each(|to| line.post(Post { to, ..post.clone() }));
    let sent: Vec<u8> = line
        .orders()
        .into_iter()
        .flat_map(|order| if let Order::Send(bytes) = order { bytes } else { vec![] })
        .collect();
    for size in [1, 7, 2000] {
        let posts: Vec<Post> = sent.chunks(size).flat_map(|bytes| line.received(bytes, 0)).collect();
        assert_eq!(posts, [post.clone(), post.clone()]);
    }
}

#[test]
fn a_line_that_drops_or_falls_silent_is_dialled_again() {
    let dialled_at = |mut line: Line, is_waiting| {
        (0..20_000).step_by(100).find(|now| {
            line.tick(is_waiting, *now);
            line.orders().contains(&Order::Dial)
        })
    };
    let mut dropped = open("").0;
    dropped.closed(0);
    assert_eq!(
        [dialled_at(dropped, false), dialled_at(open("").0, true), dialled_at(open("").0, false)],
        [500, 3500, 9000].map(Some)
    );
}

#[test]
fn a_refusal_an_oversized_packet_or_junk_never_does_more_than_drop_the_line() {
    for bytes in [&[0x20, 2, 0, 5][..], &[0x90, 3, 0, 1, 0x80], &[0x30, 0xff, 0xff, 0x7f]] {
        let mut line = open("").0;
        assert_eq!(
            (line.received(bytes, 0), line.orders(), line.is_up()),
            (vec![], vec![Order::HangUp], false)
        );
    }
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..50_000 {
        let length = rng.u8(..8);
        let junk: Vec<u8> =
            [rng.u8(..), length].into_iter().chain((0..length).map(|_| rng.u8(..4))).collect();
        assert_eq!(open("").0.received(&junk, 0), []);
    }
}
