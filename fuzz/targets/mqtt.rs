//! Whatever a relay sends. The first byte says how large the socket's messages are.
#![no_main]

use chaos_live::{Line, Order, Post, Relay, To};
use fuzz::{NOW, seeds::sow};

const EARS: [To; 2] = [To::All, To::Phone(7)];
/// A CONNACK and a SUBACK.
const WELCOME: &[u8] = &[0x20, 2, 0, 0, 0x90, 4, 0, 1, 0, 0];
const PING_ANSWER: &[u8] = &[0xd0, 0];

libfuzzer_sys::fuzz_target!(init: sow(seeds), |input: &[u8]| {
    let Some((size, bytes)) = input.split_first() else { return };
    let posts = heard(bytes, usize::MAX);
    assert_eq!(heard(bytes, usize::from(*size) + 1), posts, "it makes no difference where messages end");
    assert_eq!(heard(&sent(&posts), usize::MAX), posts);
});

fn line() -> Line {
    let mut line = Line::new(&Relay::at("ws://relay"), "room".into(), EARS.into(), "phone");
    line.opened(NOW);
    line
}

/// The posts up to where the line hangs up.
fn heard(bytes: &[u8], size: usize) -> Vec<Post> {
    let (mut line, mut posts) = (line(), Vec::new());
    for message in bytes.chunks(size) {
        posts.extend(line.received(message, NOW));
        if line.orders().contains(&Order::HangUp) {
            break;
        }
    }
    posts
}

fn sent(posts: &[Post]) -> Vec<u8> {
    let mut line = line();
    line.received(WELCOME, NOW);
    line.orders();
    posts.iter().for_each(|post| line.post(post.clone()));
    let bytes = |order| if let Order::Send(bytes) = order { bytes } else { Vec::new() };
    line.orders().into_iter().flat_map(bytes).collect()
}

fn seeds() -> Vec<Vec<u8>> {
    let posts = |length| EARS.map(|to| Post { to, bytes: vec![1; length] });
    [0, 9, 200].map(|length| [&[3], WELCOME, &sent(&posts(length)), PING_ANSWER].concat()).into()
}
