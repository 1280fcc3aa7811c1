//! Shows how the desk reads a list of players: `cargo run --example read_players < list.txt`.

use std::{error::Error, io};

use chaos_rules::desk::Roster;

fn main() -> Result<(), Box<dyn Error>> {
    let roster = Roster::read(&io::read_to_string(io::stdin())?, None)?;
    for name in roster.names {
        println!("{name}");
    }
    for skipped in roster.skipped {
        eprintln!("Left out “{}”. {}", skipped.text, skipped.reason);
    }
    Ok(())
}
