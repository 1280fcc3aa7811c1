//! Swiss pairing, as one minimum-cost perfect matching.

use integer_blossom::min_weight_perfect_matching;

use crate::{MAX_PLAYERS, PlayerId, prelude::*};

/// Who plays whom in one round. The first table holds the highest-placed player, unless another is fixed to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub tables: Vec<[PlayerId; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bye: Option<PlayerId>,
    /// In a final, the round's players from the best seed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seeds: Vec<PlayerId>,
}

/// What pairing needs to know about a player.
pub(super) struct Entrant {
    pub player: PlayerId,
    pub rank: usize,
    /// 0 for the players with the best record, 1 for the next best, and so on.
    pub group: usize,
    pub byes: u32,
    /// Once for each meeting. In round 1, those whom they came with.
    pub opponents: Vec<PlayerId>,
}

// With 128 players no aim's costs add up to 2^24, so each outweighs all those below it together.
const NEEDLESS_SECOND_BYE: i128 = 1 << 96;
const REMATCH: i128 = 1 << 72;
const BYE_ONE_RANK_HIGHER: i128 = 1 << 48;
const GROUPS_APART: i128 = 1 << 24;
const PLACES_APART: i128 = 1;

/// Pairs players who are listed from the top of the standings down.
pub(super) fn pair(entrants: &[Entrant]) -> Pairing {
    // In an odd field the bye is one more opponent, in the last place.
    let size = entrants.len().next_multiple_of(2);
    let fewest_byes = entrants.iter().map(|entrant| entrant.byes).min().unwrap_or_default();
    let squared = |gap: usize| (gap * gap) as i128;

    let mut costs = vec![0; size * size];
    for (high, entrant) in entrants.iter().enumerate() {
        for low in high + 1..size {
            let faults = match entrants.get(low) {
                Some(other) => {
                    let meetings = entrant.opponents.iter().filter(|met| **met == other.player).count();
                    REMATCH * meetings as i128 + GROUPS_APART * squared(entrant.group.abs_diff(other.group))
                }
                None => {
                    NEEDLESS_SECOND_BYE * i128::from(entrant.byes > fewest_byes)
                        + BYE_ONE_RANK_HIGHER * (MAX_PLAYERS - entrant.rank) as i128
                }
            };
            costs[high * size + low] = faults + PLACES_APART * squared(low - high);
        }
    }

    let mut pairing = Pairing::default();
    for (place, (entrant, mate)) in entrants.iter().zip(min_weight_perfect_matching(&costs, size)).enumerate()
    {
        match entrants.get(mate) {
            Some(other) if place < mate => pairing.tables.push([entrant.player, other.player]),
            Some(_) => {}
            None => pairing.bye = Some(entrant.player),
        }
    }
    pairing
}

/// A player's lot in one draw, which orders players who are level.
///
/// This is SplitMix64's mixer. It is written out because a library may change its sequence, and a stored
/// seed must give the same draw for good.
pub(super) fn lot(seed: u32, draw: u16, player: PlayerId) -> u64 {
    let input = u64::from(seed) << 32 | u64::from(draw) << 16 | u64::from(player.get());
    let mut bits = input.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// The fewest rounds after which at most one player is unbeaten.
pub fn suggested_rounds(players: usize) -> usize {
    players.max(2).next_power_of_two().ilog2() as usize
}
