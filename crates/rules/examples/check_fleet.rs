//! Prints the fleet check of a file: `cargo run -p chaos-rules --example check_fleet -- FILE`.

use std::{env, error::Error, fs, process::ExitCode};

fn check() -> Result<String, Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("Name a file that holds a fleet list.")?;
    let text = chaos_rules::fleet::decode(&fs::read(path)?).map_err(|refusal| refusal.reason.english())?;
    Ok(serde_json::to_string_pretty(&chaos_rules::check_fleet(&text)?)?)
}

fn main() -> ExitCode {
    match check() {
        Ok(report) => println!("{report}"),
        Err(cause) => {
            eprintln!("{cause}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
