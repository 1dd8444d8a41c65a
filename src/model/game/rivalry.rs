//! What the same members' games add up to: the score, who moves first next, and the handicap.

use std::cmp::Ordering;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::outcome::Outcome;
use crate::engine::{Seat, Variant};
use crate::model::{ClubId, Game, GameNumber, Handicap, MemberId, WallGap, stored};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeadToHead {
    /// By seat.
    wins: [u32; 4],
    pub draws: u32,
}

impl HeadToHead {
    pub fn wins(&self, seat: Seat) -> u32 {
        self.wins[seat.index()]
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Adds the side of the member who has `seat`.
    pub fn add(&mut self, seat: Seat, rivalry: &Rivalry) {
        self.wins[seat.index()] = self.wins(seat).saturating_add(rivalry.wins);
        if seat == Seat::First {
            self.draws = self.draws.saturating_add(rivalry.draws);
        }
    }

    /// With a game's result in it, if it has one.
    pub fn after(mut self, game: &Game) -> Self {
        match game.finish().map(|finish| finish.outcome) {
            Some(Outcome::Won { winner, .. }) => {
                self.wins[winner.index()] = self.wins(winner).saturating_add(1)
            }
            Some(Outcome::Drawn(_)) => self.draws = self.draws.saturating_add(1),
            Some(Outcome::Aborted(_)) | None => {}
        }
        self
    }

    pub(super) fn with_seats_swapped(mut self) -> Self {
        self.wins.swap(Seat::First.index(), Seat::Second.index());
        self
    }
}

/// One member's side of their games against the same rivals, in one club and variant.
///
/// It comes out the same in whatever order the games are noted, so a restore can derive it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rivalry {
    pub member: MemberId,
    pub club: ClubId,
    #[serde(with = "stored::text")]
    pub variant: Variant,
    /// In the order of their ids.
    pub rivals: Vec<MemberId>,
    wins: u32,
    draws: u32,
    /// What games with [`Handicap::Auto`] have shifted against the member, in walls.
    shift: i32,
    first_move: Option<FirstMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct FirstMove {
    is_due: bool,
    /// The game that it follows from. A later one overrules it.
    after: GameNumber,
}

impl Rivalry {
    /// The side of each of `members`, before any game.
    pub fn among(members: &[MemberId], club: ClubId, variant: Variant) -> Vec<Self> {
        let side = |&member| Self {
            member,
            club,
            variant,
            rivals: members
                .iter()
                .copied()
                .filter(|&id| id != member)
                .sorted()
                .collect(),
            wins: 0,
            draws: 0,
            shift: 0,
            first_move: None,
        };
        members.iter().map(side).collect()
    }

    /// Those that a game adds to, by seat.
    pub fn of(game: &Game) -> Vec<Self> {
        let members = game.all_members().unwrap_or_default();
        Self::among(&members, game.id.club, game.variant())
    }

    /// Every side of this one.
    pub fn sides(&self) -> Vec<Self> {
        let members = [&self.rivals[..], &[self.member]].concat();
        Self::among(&members, self.club, self.variant)
    }

    /// The member's, in their next game with [`Handicap::Auto`].
    pub fn gap(&self) -> WallGap {
        let most = i32::from(self.variant.walls_each());
        WallGap(self.shift.clamp(-most, most) as i8)
    }

    /// Which of two moves first in their next game with a random order, if it is anyone's turn to.
    pub fn due_first(&self) -> Option<MemberId> {
        if self.first_move?.is_due {
            Some(self.member)
        } else {
            self.rivals.first().copied()
        }
    }

    /// Takes in a game that has just started or ended, and in which the member has `seat`.
    pub fn note(&mut self, game: &Game, seat: Seat) {
        let is_latest = self
            .first_move
            .is_none_or(|known| known.after <= game.id.number);
        if let Some(next) = game.seat_due_first().filter(|_| is_latest) {
            self.first_move = Some(FirstMove {
                is_due: next == seat,
                after: game.id.number,
            });
        }
        if game.counts() {
            self.count(game, seat, 1);
        }
    }

    /// Undoes the result of a game that counted.
    pub fn take_back(&mut self, game: &Game, seat: Seat) {
        self.count(game, seat, -1);
    }

    fn count(&mut self, game: &Game, seat: Seat, times: i32) {
        let result = HeadToHead::default().after(game);
        self.wins = self
            .wins
            .saturating_add_signed(times * result.wins(seat) as i32);
        self.draws = self
            .draws
            .saturating_add_signed(times * result.draws as i32);
        let shift = game.handicap_shift();
        let shift = if seat == Seat::First { shift } else { -shift };
        self.shift = self.shift.saturating_add(times * i32::from(shift.0));
    }
}

impl Game {
    /// The score with this game's result in it, if it has one.
    pub fn head_to_head(&self) -> Option<HeadToHead> {
        Some(self.score_before.filter(|_| self.counts())?.after(self))
    }

    /// The first seat's, if it was played with a handicap.
    pub fn wall_gap(&self) -> Option<WallGap> {
        self.handicap.map(|_| WallGap::at(self.history.start()))
    }

    /// What its result adds to the first seat's gap in the pair's next game.
    pub fn handicap_shift(&self) -> WallGap {
        let is_auto = self.handicap == Some(Handicap::Auto) && self.counts();
        let result = self.result_for(Seat::First).filter(|_| is_auto);
        let gap = self.wall_gap().unwrap_or_default();
        let next = gap.after(result.unwrap_or(Ordering::Equal), self.variant());
        WallGap(next.0.saturating_sub(gap.0))
    }

    /// An abort leaves the turn where it was, or a player could abort until the seat suited them.
    fn seat_due_first(&self) -> Option<Seat> {
        match self.finish().map(|finish| finish.outcome) {
            _ if self.variant().seats().len() > 2 => None,
            Some(Outcome::Won { .. } | Outcome::Drawn(_)) => Some(Seat::Second),
            _ if self.is_voided() => Some(Seat::Second),
            // Seats that the players chose say nothing until they have been played in.
            _ if !self.has_random_order => None,
            Some(Outcome::Aborted(_)) => Some(Seat::First),
            None => Some(Seat::Second),
        }
    }
}
