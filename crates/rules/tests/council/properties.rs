//! What holds for any sequence of actions.

use chaos_rules::council::{Action, Amendment, Council, Evening, Source};
use fastrand::Rng;

use crate::support::walk::{Coverage, Walk};

fn holds_its_caps(evening: &Evening, council: &Council, seen: &mut Coverage) {
    for house in evening.seats() {
        let given = || council.pledges.iter().filter(|pledge| pledge.house == house);
        let points: u16 = given().map(|pledge| pledge.points.get()).sum();
        let position: u16 =
            given().filter(|it| it.source == Source::Position).map(|it| it.points.get()).sum();
        assert!(points <= 4 && position <= 1, "{council:?}");
        seen.count_if(points == 4, "a full House");
    }
    for pledge in &council.pledges {
        let in_row = council.sector.unwrap().sources().contains(&pledge.source);
        assert!(in_row || pledge.source == Source::SpecialCard, "{council:?}");
    }
}

fn resolved_by_the_book(before: &Evening, after: &Evening, seen: &mut Coverage) {
    let (council, record) = (before.council.as_ref().unwrap(), after.past.last().unwrap());
    let total: u16 = council.pledges.iter().map(|pledge| pledge.points.get()).sum();
    assert_eq!(record.outcome.contained, total >= before.threshold.unwrap().get());
    assert_eq!(
        (&record.council.pledges, after.chaos.get()),
        (&council.pledges, (3 + council.queued.get()).min(6))
    );
    for house in after.seats().filter(|house| record.council.reward(*house).is_some()) {
        assert!(record.outcome.contained && council.points(house) > 0, "{record:?}");
        seen.count("a reward");
    }
    seen.count(record.outcome.name().english());
    seen.count_if(after.council.is_some(), "a chained council");
    seen.count_if(after.past.len() >= 5, "a fifth council");
}

fn mends_only_its_own(before: &Evening, after: &Evening, number: u32, seen: &mut Coverage) {
    let rest = |evening: &Evening| {
        let mut rest = evening.clone();
        rest.past.remove(number as usize - 1);
        rest.effects.retain(|effect| effect.council != number);
        rest
    };
    assert_eq!(rest(before), rest(after));
    let record = after.record(number).unwrap();
    holds_its_caps(after, &record.council, seen);
    assert_eq!(record.outcome.contained, record.council.total() >= record.threshold.get());
    let mut own = after.reminders().into_iter().filter(|reminder| reminder.council == number);
    assert!(own.all(|reminder| reminder.sector == record.outcome.sector), "{after:?}");
    seen.count_if(record.outcome != before.record(number).unwrap().outcome, "a changed outcome");
    seen.count_if(after.council.is_some(), "a mend during a council");
}

#[test]
fn no_sequence_of_actions_passes_a_cap_leaves_the_track_or_rewrites_a_record() {
    let mut seen = Coverage::default();
    for seed in 0..120 {
        let rng = &mut Rng::with_seed(seed);
        let mut table = Evening::any_table(rng);
        for _ in 0..300 {
            let (before, action) = (Evening::clone(&table), table.any_action(rng));
            table.wait(rng.i64(0..8));
            let clock = table.game.clock(table.now);
            if let Err(refusal) = table.game.act(action.clone(), table.now) {
                seen.count(format!("refused: {}", refusal.code));
                continue;
            }
            if let Action::Amend(Amendment { council, .. }) | Action::SetEffects { council, .. } = action {
                mends_only_its_own(&before, &table, council, &mut seen);
                assert_eq!(table.game.clock(table.now), clock, "seed {seed}");
                continue;
            }
            if let Action::NoteEffect { council, .. } = action {
                mends_only_its_own(&before, &table, council, &mut seen);
                assert_eq!(table.record(council).unwrap().council, before.record(council).unwrap().council);
                continue;
            }
            let mut names: Vec<_> = table.seats().map(|house| table.house_name(house).english()).collect();
            names.sort();
            assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "seed {seed}");
            assert!(table.past.iter().all(|record| record.seated <= names.len()), "seed {seed}");
            if let Some(next) = table.next_moment().filter(|_| table.council.is_none() && !table.over) {
                assert_eq!(table.game.check(&next, table.now), Ok(()), "seed {seed}");
                seen.count("a next turn");
            }
            assert!(table.chaos.get() <= 6 && table.past.starts_with(&before.past), "seed {seed}");
            assert_eq!(table.council.is_some(), table.chaos.get() == 6 && !table.setting_up, "seed {seed}");
            table.council.iter().for_each(|council| holds_its_caps(&table, council, &mut seen));
            if action == Action::Resolve {
                resolved_by_the_book(&before, &table, &mut seen);
            } else if action != Action::CallOff {
                assert!(before.council.is_none() || table.council.is_some(), "seed {seed}");
            }
        }
    }
    for sector in ["Forge", "Accord", "Conflict", "Veil"] {
        seen.reached(20, &[format!("{sector} contained"), format!("{sector} Severe")]);
    }
    seen.reached(20, &["a full House", "a reward", "a chained council", "a fifth council"]);
    seen.reached(20, &["a changed outcome", "a mend during a council", "a next turn"]);
    seen.reached(20, &["refused: cap", "refused: position", "refused: sector", "refused: closed"]);
}
