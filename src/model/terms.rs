//! What players agree to before a game: the board, the clock, the stakes, and what evens it out.

use std::cmp::Ordering;
use std::ops::Neg;

use serde::{Deserialize, Serialize};

use super::{Language, Player, TimeControl, stored};
use crate::engine::{Position, Seat, Variant};

/// They are put from the side of the challenger, or in a game, of the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    #[serde(with = "stored::text")]
    pub variant: Variant,
    pub clock: TimeControl,
    pub rated: bool,
    #[serde(default, skip_serializing_if = "Games::is_one")]
    pub games: Games,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub handicap: Option<Handicap>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Games {
    #[default]
    One,
    /// A match, in which each moves first once.
    Two,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Handicap {
    /// As the pair's earlier results with it have left it.
    Auto,
    Fixed(WallGap),
}

/// How many walls fewer a player starts with than their rival. If it is negative, the rival has fewer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WallGap(pub i8);

/// All that a game starts from.
#[derive(Clone, Debug)]
pub struct Setup {
    pub terms: Terms,
    pub language: Language,
    /// In turn order.
    pub players: Vec<Player>,
    /// In place of the variant's own.
    pub start: Option<Position>,
}

impl Setup {
    pub fn is_rated(&self) -> bool {
        self.terms.rated && self.players.iter().all(|player| player.member().is_some())
    }

    pub fn is_by_vote(&self) -> bool {
        self.players
            .iter()
            .any(|player| matches!(player, Player::Crowd(_)))
    }
}

impl Terms {
    /// One level game, unrated.
    pub fn casual(variant: Variant, clock: TimeControl) -> Self {
        Self {
            variant,
            clock,
            rated: false,
            games: Games::One,
            handicap: None,
        }
    }

    /// The same terms, put from the rival's side.
    pub fn reversed(self) -> Self {
        let handicap = self.handicap.map(|handicap| match handicap {
            Handicap::Auto => Handicap::Auto,
            Handicap::Fixed(gap) => Handicap::Fixed(-gap),
        });
        Self { handicap, ..self }
    }
}

impl Games {
    pub fn is_one(&self) -> bool {
        *self == Self::One
    }

    /// What it takes for a pairing to be decided by its players, and not by who moves first.
    pub fn fair_for(variant: Variant) -> Self {
        match variant {
            Variant::Mini | Variant::Small => Self::Two,
            Variant::Classic | Variant::Four | Variant::PinkoPallino => Self::One,
        }
    }
}

impl WallGap {
    /// The first seat's, at the start of a game of two.
    pub fn at(start: &Position) -> Self {
        let [first, second] = [Seat::First, Seat::Second].map(|seat| start.walls_left(seat));
        Self(second.wrapping_sub(first).cast_signed())
    }

    /// Who has fewer, if the first seat has this gap, and by how many.
    pub fn giver(self) -> Option<(Seat, u8)> {
        let seat = match self.0.cmp(&0) {
            Ordering::Greater => Seat::First,
            Ordering::Less => Seat::Second,
            Ordering::Equal => return None,
        };
        Some((seat, self.0.unsigned_abs()))
    }

    /// The start of a game in which the first seat has this gap.
    pub fn start(self, variant: Variant) -> Position {
        let level = Position::new(variant);
        self.giver()
            .map_or(level, |(seat, walls)| level.with_fewer_walls(seat, walls))
    }

    /// One wall against the winner, unless they have none to give.
    pub fn after(self, result: Ordering, variant: Variant) -> Self {
        let shifted = Self(self.0.saturating_add(result as i8));
        Self::at(&shifted.start(variant))
    }
}

impl Neg for WallGap {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_shifts_by_one_wall_and_stops_at_none() {
        let shift = |gap: WallGap, result| gap.after(result, Variant::Mini);
        let won_five = [Ordering::Greater; 5].into_iter().fold(WallGap(0), shift);
        assert_eq!(
            won_five.start(Variant::Mini).to_string(),
            "/ / c1 c5 / 0 3 / 1"
        );
        assert_eq!(shift(won_five, Ordering::Equal), WallGap(3));
        assert_eq!(shift(won_five, Ordering::Less), WallGap(2));
        assert_eq!(shift(-won_five, Ordering::Less), WallGap(-3));
    }
}
