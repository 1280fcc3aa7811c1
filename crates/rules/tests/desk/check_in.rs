use std::rc::Rc;

use chaos_rules::{
    desk::{Action, Arrival, round_code},
    fleet,
    log::Control,
    text::Name,
};

use crate::evening::{Evening, NOW, id, names};

fn check_in(who: Arrival) -> Action {
    Action::CheckIn { who, fleet: None, alias: None }
}

#[test]
fn a_new_player_checks_in_with_a_fleet_in_one_step() {
    let mut evening = Evening::of(2, 1);
    let before = evening.desk().clone();
    let fleet = Some(Rc::new(fleet::read("USS Ash 40").unwrap()));
    let who = evening.desk().arrival(&Name::clipped("Zoë"));
    evening.act(Action::CheckIn { who, fleet: fleet.clone(), alias: None });
    let again = evening.desk().arrival(&Name::clipped("ZOE"));
    assert_eq!(again, Arrival::Known(id(2)));
    assert_eq!(evening.refusal(check_in(again.clone())).reason.english(), "Zoë has already checked in.");

    evening.act(Action::Drop { player: id(2) });
    evening.act(check_in(again));
    assert_eq!(
        (evening.desk().has_dropped(id(2)), &evening.desk().player(id(2)).unwrap().fleet),
        (false, &fleet)
    );
    (0..3).for_each(|_| evening.0.control(Control::Undo, NOW).unwrap());
    assert_eq!(*evening.desk(), before);
}

#[test]
fn a_listed_player_is_known_afterwards_by_the_name_on_their_phone() {
    let mut evening = Evening::of(1, 1);
    evening.act(Action::Enter { names: names(&["Ada Quill", "Adam"]) });
    let ada = Name::clipped("ada");
    assert_eq!(evening.desk().lookalikes(&ada), [id(1)]);
    assert_eq!(evening.desk().public().listed_otherwise(&ada), [id(1)]);
    for (name, listed) in [("Ada Qiull", vec![id(1)]), ("ada quill", vec![]), ("Tom Quill", vec![])] {
        assert_eq!(evening.desk().listed_otherwise(&Name::clipped(name)), listed, "{name}");
    }
    evening.act(Action::CheckIn { who: Arrival::Known(id(1)), fleet: None, alias: Some(ada.clone()) });
    assert_eq!(
        (evening.desk().arrival(&ada), evening.desk().name(id(1))),
        (Arrival::Known(id(1)), "Ada Quill")
    );
    assert_eq!(evening.desk().look_up("ÁDA"), [id(1), id(2)]);

    evening.act(Action::CheckOut { player: id(1) });
    assert_eq!(evening.desk().checked_in(), 0);
}

#[test]
fn those_who_never_came_are_left_out_together() {
    let mut evening = Evening::of(5, 1);
    for player in [1, 3] {
        evening.act(check_in(Arrival::Known(id(player))));
    }
    assert_eq!(
        evening.refusal(Action::LeaveOut { players: vec![id(0), id(1)] }).reason.english(),
        "P1 has checked in."
    );
    evening.act(Action::LeaveOut { players: evening.desk().awaited() });
    assert_eq!(evening.last_line(), "3 players left out");
    assert_eq!(evening.desk().playing().collect::<Vec<_>>(), [id(1), id(3)]);
}

#[test]
fn a_rounds_code_says_which_names_are_shared_even_with_someone_who_has_no_table() {
    let mut evening = Evening::of(1, 1);
    evening.act(Action::Enter { names: names(&["Sam", "sam (2)"]) });
    assert_eq!(evening.desk().namesakes(&Name::clipped("SAM")), [id(2)]);
    evening.act(Action::Drop { player: id(2) });
    evening.pair();
    assert_eq!(round_code(&evening.0, NOW).unwrap().shared, names(&["Sam"]));
}
