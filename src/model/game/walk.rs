//! Walking home: the bot takes a player's steps along their shortest path, while that is plain.

use crate::engine::{Move, Seat};
use crate::model::{Game, Moment};

impl Game {
    pub fn is_walking(&self, seat: Seat) -> bool {
        self.walkers[seat.index()]
    }

    /// Fails if the pawns have met already.
    pub fn start_walking(&mut self, seat: Seat) -> Option<()> {
        self.position().with_turn(seat).quiet_step()?;
        self.walkers[seat.index()] = true;
        Some(())
    }

    pub fn stop_walking(&mut self, seat: Seat) {
        self.walkers[seat.index()] = false;
    }

    /// Takes the mover's step, if they are walking.
    pub fn walk(&mut self, now: Moment) {
        let seat = self.position().turn();
        if self.is_walking(seat) {
            let step = self.position().quiet_step().map(Move::Pawn);
            if step.is_none_or(|step| self.play(step, now).is_err()) {
                self.stop_walking(seat);
            }
        }
    }

    /// A wall ends every walk, and a meeting the next mover's.
    pub(super) fn review_walks(&mut self, played: Move) {
        let next = self.position().turn();
        if let Move::Wall(_) = played {
            self.walkers = [false; 4];
        } else if self.is_walking(next) && self.position().quiet_step().is_none() {
            self.stop_walking(next);
        }
    }
}
