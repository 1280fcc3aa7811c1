//! Who can affect whom.

use chaos_rules::mission::{Action, Piece};

use crate::support::{mission::*, says};

#[test]
fn a_ship_that_passes_before_combat_has_left_the_fight() {
    let mut table = mission("1", "1");
    assert_eq!(table.reach(Piece::Ship(R1)), [B1]);
    table.act(pass(R1, DERELICT));
    assert_eq!([R1, B1].map(|ship| table.reach(Piece::Ship(ship))), [[], []]);
    says(&table.reach_of(R1), &["Red 1 can affect no ship"]);
}

#[test]
fn a_friend_in_another_universe_is_out_of_reach_until_it_catches_up() {
    let mut table = mission("2, 1", "0");
    assert_eq!(table.reach(Piece::Ship(R1)), []);
    assert_eq!(table.act(pass(R2, DERELICT)).reach(Piece::Ship(R1)), [R2]);
}

#[test]
fn mines_stay_in_the_universe_where_they_were_laid() {
    let mut table = mission("1", "1, 2");
    table.act(lay_mines(R1)).act(pass(R1, DERELICT));
    assert_eq!((table.board[0].tokens.get(), table.reach(Piece::Token(table.board[0].id))), (1, vec![B1]));
}

#[test]
fn a_ship_is_told_of_the_mines_in_its_own_universe() {
    let mut table = mission("1", "1, 2");
    table.act(lay_mines(R1)).act(lay_mines(R1)).act(pass(R1, DERELICT));
    assert_eq!(
        [B1, R1].map(|ship| table.reach_of(ship)),
        ["Blue 1 can affect no ship: no other holds 1. Mines can affect it.", "Red 1 can affect Blue 2."]
    );
}

#[test]
fn mines_laid_with_no_token_affect_only_ships_with_none() {
    let mut table = mission("0, 1", "0, 1");
    table.act(lay_mines(R1));
    assert_eq!(table.reach(Piece::Token(table.board[0].id)), [R1, B1]);
}

#[test]
fn mines_outlast_their_ship_until_they_are_removed() {
    let mut table = mission("2, 0", "2");
    let id = table.act(lay_mines(R1)).act(destroy(R1)).board[0].id;
    assert_eq!(table.reach(Piece::Token(id)), [B1]);
    assert_eq!(table.act(Action::RemoveToken { id }).board, []);
    assert_eq!(table.refusal(Action::RemoveToken { id }).code, "token");
}

#[test]
fn a_destroyed_ship_is_in_no_universe() {
    let table = mission("1 x, 0", "1");
    assert_eq!([R1, B1].map(|ship| table.reach(Piece::Ship(ship))), [[], []]);
}
