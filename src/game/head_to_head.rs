//! The score of a conversation's games among the same members.

use serde::{Deserialize, Serialize};

use crate::engine::Seat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeadToHead {
    /// By seat.
    pub(super) wins: [u32; 4],
    pub draws: u32,
}

impl HeadToHead {
    pub fn wins(&self, seat: Seat) -> u32 {
        self.wins[seat.index()]
    }
}
