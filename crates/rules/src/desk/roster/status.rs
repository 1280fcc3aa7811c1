//! Reads from a row's other cells whether its player is coming. What a cell means depends on its heading.

use super::{
    Reason,
    cells::{SAMPLE, cell, filled, mostly, sample},
    vocabulary::YES_LETTERS,
    words::{Answer, Sense, Words, is_among},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// "Are you coming?", "RSVP": a plain "No" counts.
    Attendance,
    /// The same, where most have answered: silence counts too.
    Invitation,
    /// A day in a poll. It takes a yes to one of the days.
    Day,
    /// "Refunded", "Waitlist?": a "Yes" counts.
    Flag(Reason),
    /// "Notes", "Order status": what it says is read like a remark.
    Remarks,
    /// "Paid", "Pizza?": only a word such as "Refunded" counts.
    Aside,
    /// Anything else, or no heading: known words count, but not a "No" or a "Maybe" to an unknown question.
    Other,
}

pub fn roles(headings: &[Words], body: &[Vec<String>]) -> Vec<Role> {
    let asks_attendance = |heading: &Words| {
        heading.has(&[Sense::Attend, Sense::Status])
            && !heading.has(&[Sense::Aside, Sense::Game, Sense::Caveat])
    };
    let says_coming = |cell: &str| {
        let words = Words::of(cell);
        words.is_known() && words.has(&[Sense::Attend])
    };
    // Of "Coming?" and "Coming to the barbecue?", the plainer one is meant.
    let asking = headings.iter().enumerate().filter(|(_, heading)| asks_attendance(heading));
    let is_unanswered = |column| sample(body, column).iter().all(|cell| Words::of(cell).answer().is_none());
    let attendance = asking.min_by_key(|(column, heading)| (heading.unknown(), is_unanswered(*column)));
    let attendance = attendance.map(|(column, _)| column);
    let rows: Vec<&[String]> = body.iter().take(SAMPLE).map(Vec::as_slice).collect();
    // A poll's date may take several rows, none of which passes for a header.
    let is_day = |column, heading: &Words| {
        let mut top = rows.iter().take_while(|row| cell(row, 0).is_empty() || filled(row).count() == 1);
        let is_dated = heading.is_date()
            || top.any(|row| cell(row, 0).is_empty() && Words::of(cell(row, column)).is_date());
        is_dated && sample(body, column).into_iter().any(is_yes)
    };
    let is_invitation = |column| {
        let is_answered =
            |row: &[String]| is_yes(cell(row, column)) || Words::of(cell(row, column)).reason().is_some();
        mostly(&rows, is_answered) && sample(body, column).into_iter().any(is_yes)
    };
    let role = |(column, heading): (usize, &Words)| match heading.reason() {
        Some(reason) if !heading.has(&[Sense::No]) && heading.is_known() => Role::Flag(reason),
        _ if attendance == Some(column) && is_invitation(column) => Role::Invitation,
        _ if attendance == Some(column) => Role::Attendance,
        _ if is_day(column, heading) => Role::Day,
        _ if heading.has(&[Sense::Aside, Sense::Attend]) => Role::Aside,
        _ if heading.has(&[Sense::Status, Sense::Comment]) => Role::Remarks,
        // Under any heading, "Accepted" shows what the column is about.
        _ if sample(body, column).into_iter().any(says_coming) => Role::Remarks,
        _ => Role::Other,
    };
    headings.iter().enumerate().map(role).collect()
}

fn is_yes(cell: &str) -> bool {
    Words::of(cell).answer() == Some(Answer::In) || is_among(YES_LETTERS, cell)
}

/// The first of a poll's days, if the row says yes to none of them.
pub fn missed_day(roles: &[Role], row: &[String]) -> Option<(usize, Reason)> {
    let mut days = (0..roles.len()).filter(|column| roles[*column] == Role::Day);
    let first = days.clone().next()?;
    let reason = Role::Attendance.reason(cell(row, first)).unwrap_or(Reason::Unsure);
    (!days.any(|day| is_yes(cell(row, day)))).then_some((first, reason))
}

impl Role {
    /// A "No" to a question that was not understood. It leaves nobody out, but the organiser should see it.
    pub fn is_unexplained_no(self, cell: &str) -> bool {
        let words = Words::of(cell);
        self == Self::Other && words.is_known() && words.has_only(&[Sense::No])
    }

    pub fn reason(self, cell: &str) -> Option<Reason> {
        let words = Words::of(cell);
        // "Afraid not" ends so, and "Not paid" does not.
        let is_no = words.has(&[Sense::No])
            || words.meant().last() == Some(Sense::Not)
            || cell.eq_ignore_ascii_case("n");
        let is_yes = is_yes(cell);
        let is_outright = words.meant().any(|sense| matches!(sense, Sense::Out(_)));
        let is_bare_no = words.has_only(&[Sense::No]);
        match self {
            Self::Invitation if ["", "-", "?", "none"].contains(&&*cell.to_lowercase()) => {
                Some(Reason::Unsure)
            }
            Self::Day => None,
            Self::Attendance | Self::Invitation => {
                words.reason().or((is_no && !is_yes || cell == "0").then_some(Reason::Declined))
            }
            // A date or a sum says when, or how much.
            Self::Flag(reason) if is_yes || cell.contains(|c| matches!(c, '1'..='9')) => Some(reason),
            // Several words say why.
            Self::Flag(reason)
                if cell.contains(' ') && words.unknown() > 0 && !words.has(&[Sense::No, Sense::Not]) =>
            {
                Some(reason)
            }
            Self::Flag(_) | Self::Aside => words.reason().filter(|_| is_outright),
            Self::Remarks => words.reason().filter(|_| !is_bare_no),
            Self::Other if !words.is_known() || is_bare_no => None,
            Self::Other => words.reason().filter(|reason| *reason != Reason::Unsure),
        }
    }
}
