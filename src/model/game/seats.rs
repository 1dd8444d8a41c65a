//! Who sits where in a game, and who may act in it.

use crate::engine::{Perspective, Seat};
use crate::model::{Game, Member, MemberId, Player};

/// Why a member may not act in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayRefusal {
    Over,
    NotPlaying,
    /// Their pawn has left a game of four.
    Out,
}

impl Game {
    pub fn player(&self, seat: Seat) -> &Player {
        self.players.get(seat.index()).unwrap_or(&Player::Anonymous)
    }

    /// The player to move.
    pub fn mover(&self) -> &Player {
        self.player(self.position().turn())
    }

    pub fn players(&self) -> impl Iterator<Item = (Seat, &Player)> {
        let seats = self.variant().seats().iter();
        seats.map(|&seat| (seat, self.player(seat)))
    }

    pub fn members(&self) -> impl Iterator<Item = (Seat, &Member)> {
        self.players()
            .filter_map(|(seat, player)| Some((seat, player.member()?)))
    }

    /// The only seat that is not a computer's, if there is just one.
    pub fn lone_seat(&self) -> Option<Seat> {
        let mut people = self.players().filter(|(_, player)| !player.is_computer());
        let (seat, _) = people.next()?;
        people.next().is_none().then_some(seat)
    }

    /// The only member, in a game against computers.
    pub fn lone_member(&self) -> Option<Seat> {
        self.lone_seat().filter(|_| self.crowd().is_none())
    }

    /// Whose home is at the bottom of the public board.
    pub fn viewpoint(&self) -> Seat {
        self.lone_seat().unwrap_or(Seat::First)
    }

    pub fn perspective(&self) -> Perspective {
        self.variant().perspective(self.viewpoint())
    }

    /// The seats whose pawns are on the board.
    pub fn contenders(&self) -> impl Iterator<Item = Seat> {
        self.position().pawns().map(|(seat, _)| seat)
    }

    pub fn seat_of(&self, member: MemberId) -> Option<Seat> {
        let seated = self.players().find(|(_, player)| player.is(member));
        seated.map(|(seat, _)| seat)
    }

    /// The seat of a member who is still playing.
    pub fn contender(&self, member: MemberId) -> Result<Seat, PlayRefusal> {
        if !self.is_running() {
            return Err(PlayRefusal::Over);
        }
        let seat = self.seat_of(member).ok_or(PlayRefusal::NotPlaying)?;
        self.position().pawn(seat).ok_or(PlayRefusal::Out)?;
        Ok(seat)
    }

    pub fn is_turn_of(&self, member: MemberId) -> bool {
        self.contender(member) == Ok(self.position().turn())
    }

    /// In turn order, if every seat is a member's.
    pub fn all_members(&self) -> Option<Vec<MemberId>> {
        let ids = self.players().map(|(_, player)| Some(player.member()?.id));
        ids.collect()
    }
}
