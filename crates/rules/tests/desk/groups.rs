use chaos_rules::{desk::Action, text::Name};

use crate::evening::{Evening, id};

fn grouped(players: usize, seed: u32, groups: &[&str]) -> Evening {
    let mut evening = Evening::of(players, seed);
    for (at, group) in groups.iter().enumerate() {
        evening.act(Action::SetGroup { player: id(at), group: Name::clipped(group) });
    }
    evening
}

#[test]
fn those_who_came_together_do_not_meet_in_round_1() {
    for seed in 0..40 {
        let tables = grouped(6 + seed as usize % 2, seed, &["Müller", "MÜLLER", "müller"]).pair();
        assert!(tables.iter().all(|players| players.iter().any(|player| *player > id(2))), "{seed}");
    }
}

#[test]
fn a_group_too_large_to_part_is_paired_all_the_same() {
    assert_eq!(grouped(4, 1, &["Club"; 4]).pair().len(), 2);
}

#[test]
fn later_rounds_take_no_notice_of_groups() {
    let mut evening = grouped(4, 1, &["Club"; 2]);
    for mut players in evening.pair() {
        players.sort();
        evening.win(players, [100, 50]);
    }
    assert!(evening.pair()[0].iter().all(|player| *player < id(2)));
}
