use chaos_rules::{
    event::FleetRules,
    fleet::{CardDraft, Level, Role},
    text::Name,
};

use crate::list;

fn typed(role: Role, [name, cost, skill]: [&str; 3]) -> CardDraft {
    CardDraft { role, name: name.into(), cost: cost.into(), skill: skill.into() }
}

#[test]
fn a_typed_card_is_read_or_says_what_is_wrong() {
    let kirk = typed(Role::Captain, [" Kirk ", "6", "9"]).card().unwrap();
    assert_eq!(CardDraft::of(&kirk), typed(Role::Captain, ["Kirk", "6", "9"]));
    let worf = typed(Role::Upgrade, ["Worf", " ", "left over"]).card().unwrap();
    assert_eq!((worf.cost, worf.skill), (None, None));
    let cause = |fields| typed(Role::Captain, fields).card().unwrap_err().reason.english();
    assert!(cause(["", "6", ""]).contains("name"));
    assert!(cause(["Kirk", "six", ""]).contains("whole number"));
    assert!(cause(["Kirk", "6", "90"]).contains("Skill"));
}

#[test]
fn suggestions_are_earlier_cards_once_each_and_then_restricted_ones() {
    let earlier = [list("USS Ash 20\nCaptain Wu (skill 7) 4\nWorf 3"), list("USS Birch 22\nWorf 3\nData 4")];
    let rules =
        FleetRules { barred: ["Worf", "Wolfpack"].map(Name::clipped).into(), ..FleetRules::default() };
    let offered = |role, name| -> Vec<_> {
        let all = typed(role, [name, "", ""]).suggestions(&earlier, &rules).into_iter();
        all.map(|it| (it.card.name.to_string(), it.card.cost.map(|sp| sp.get()), it.level)).collect()
    };
    assert_eq!(
        offered(Role::Ship, ""),
        [("USS Ash".into(), Some(20), None), ("USS Birch".into(), Some(22), None)]
    );
    let barred = Some(Level::Illegal);
    assert_eq!(
        offered(Role::Upgrade, "wo"),
        [("Worf".into(), Some(3), barred), ("Wolfpack".into(), None, barred)]
    );
    assert_eq!(offered(Role::Upgrade, "jump"), [("Warp Jump".into(), None, barred)]);
    assert_eq!(offered(Role::Ship, "sakh"), [("Sakharov".into(), None, Some(Level::Ask))]);
    let captains = CardDraft::blank(Role::Ship).next().suggestions(&earlier, &rules);
    assert_eq!(CardDraft::of(&captains[0].card), typed(Role::Captain, ["Wu", "4", "7"]));
}
