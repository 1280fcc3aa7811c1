//! The standings for a chat message, and for a spreadsheet, which programs read and which is in English everywhere.

use chaos_log::export::{defused, in_line, spreadsheet};

use crate::{
    Desk, Forfeit, PlayerId, Ranking, Reach, Round, Scope, Season, Standing, TieBreak, Top, prelude::*,
};

impl Desk {
    pub fn standings_text(&self) -> Message {
        let Ranking { scope, rows, .. } = self.ranking();
        let mut lines = vec![self.title(), scope.heading()];
        lines.extend(rows.iter().map(line));
        Message::joined("\n", lines)
    }

    pub fn standings_csv(&self) -> String {
        let rounds = self.public_rounds();
        let mut headings = vec!["Dropped".to_owned()];
        for round in 1..=rounds.len() {
            headings
                .extend(["opponent", "result", "Fleet Points"].map(|what| format!("Round {round} {what}")));
        }
        csv(&self.ranking(), &headings, |_, row| {
            let games = rounds.iter().flat_map(|round| self.game_cells(round, row.player));
            [flag(row.dropped)].into_iter().chain(games).collect()
        })
    }

    /// A player's opponent, result and Fleet Points. All are blank in a round that they had no place in.
    fn game_cells(&self, round: &Round, player: PlayerId) -> [String; 3] {
        if round.bye == Some(player) {
            return [String::new(), "bye".into(), self.plan.scoring.bye_points.to_string()];
        }
        let Some((_, table)) = round.table_of(player) else { return Default::default() };
        let score = table.score_of(player);
        let result = match (score.map(|(won, _)| won), table.forfeit) {
            (None, _) => "no result yet",
            (Some(true), None) => "won",
            (Some(false), None) => "lost",
            (Some(true), Some(Forfeit::Concession(_))) => "won (opponent conceded)",
            (Some(false), Some(Forfeit::Concession(_))) => "lost (conceded)",
            (_, Some(Forfeit::BothAbsent)) => "lost (both absent)",
            (Some(true), Some(Forfeit::NoShow(_))) => "won (opponent absent)",
            (Some(false), Some(Forfeit::NoShow(_))) => "lost (absent)",
        };
        let opponent = table.opponent_of(player).map(|opponent| defused(self.name(opponent)));
        [opponent, Some(result.into()), score.map(|(_, points)| points.to_string())]
            .map(Option::unwrap_or_default)
    }
}

impl Season {
    pub fn csv(&self) -> String {
        let mut headings = vec!["Events".to_owned()];
        let mut most = None;
        if let Scope::Season { events, best, .. } = &self.ranking.scope {
            most = best.map(|best| usize::from(best.get()));
            headings.extend(most.map(|_| "Events counted".to_owned()));
            headings.extend(events.iter().map(|event| defused(&format!("Rank in {}", event.plain()))));
        }
        csv(&self.ranking, &headings, |at, _| {
            let ranks = &self.finishes[at];
            let played = ranks.iter().flatten().count();
            let counted = most.map(|most| Some(played.min(most)));
            let figures = [Some(played)].into_iter().chain(counted).chain(ranks.iter().copied());
            figures.map(|figure| figure.map(|figure| figure.to_string()).unwrap_or_default()).collect()
        })
    }
}

/// The columns that all standings have, and then `more`.
fn csv(ranking: &Ranking, more: &[String], more_cells: impl Fn(usize, &Standing) -> Vec<String>) -> String {
    let mut headings = vec!["Rank", "Tied", "Player"];
    headings.extend(ranking.has_battle_points().then_some("Battle Points"));
    headings.extend(["Wins", "Losses", "Byes", "Fleet Points"]);
    headings.extend(more.iter().map(String::as_str));
    let has_reasons = ranking.has_reasons();
    headings.extend(has_reasons.then_some("Reason for rank"));
    let cells = |(at, row): (usize, &Standing)| {
        let figures = row.battle_points.into_iter().chain([row.wins, row.losses, row.byes, row.fleet_points]);
        let mut cells = vec![row.rank.to_string(), flag(row.tied), defused(&row.name)];
        cells.extend(figures.map(|figure| figure.to_string()));
        cells.extend(more_cells(at, row));
        cells.extend(has_reasons.then(|| reason_for_rank(row)));
        cells
    };
    spreadsheet(&headings, ranking.rows.iter().enumerate().map(cells))
}

/// Written out as the other cells are, since `Message::english` would put a catalog and its reader into the app.
fn reason_for_rank(row: &Standing) -> String {
    let reach = row.reach.map(|reach| match reach {
        Reach::Won => "Won the final".into(),
        Reach::Reached(Top::Two) => "Finalist".into(),
        Reach::Reached(Top::Four) => "Semi-finalist".into(),
        Reach::Reached(Top::Eight) => "Quarter-finalist".into(),
    });
    let tie_break = row.tie_break.map(|tie_break| match tie_break {
        TieBreak::WonGame => "Won head to head".into(),
        TieBreak::LostGame => "Lost head to head".into(),
        TieBreak::OpponentWins(wins) => format!("Opponents' wins: {wins}"),
        TieBreak::RollOff => "By roll-off".into(),
    });
    reach.into_iter().chain(tie_break).collect::<Vec<String>>().join(" · ")
}

fn flag(is_so: bool) -> String {
    String::from(if is_so { "yes" } else { "no" })
}

fn line(row: &Standing) -> Message {
    let Standing { rank, tied, wins, losses, fleet_points, .. } = *row;
    let mut facts = Vec::from_iter(row.battle_points.map(|points| say!("tournament-battle-points", points)));
    facts.push(Message::joined("–", [wins, losses]));
    facts.push(say!("tournament-fleet-points", points = fleet_points));
    facts.extend(row.reason());
    facts.extend(row.dropped.then(|| say!("tournament-standing-dropped")));
    facts.extend(row.absent.then(|| say!("tournament-standing-absent")));
    say!("tournament-standing", rank, tied, name = in_line(&row.name), facts = Message::joined(", ", facts))
}
