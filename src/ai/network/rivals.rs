//! Who moves after a seat, and who leads it.

use crate::engine::{DistanceState, Seat};

/// The seats of a game for `N` players.
#[inline(always)]
pub(in crate::ai) fn seats<const N: usize>() -> [Seat; N] {
    std::array::from_fn(|index| Seat::ALL[index])
}

/// The seat after `seat` in a game for `N` players, even if its pawn has left.
#[inline(always)]
pub(in crate::ai) fn next_seat<const N: usize>(seat: Seat) -> Seat {
    Seat::ALL[(seat.index() + 1) % N]
}

/// The rival of `seat` who is nearest their goal, or the first such in turn order.
#[inline(always)]
pub(super) fn leading_rival<const N: usize>(state: &DistanceState, seat: Seat) -> Seat {
    let mut rival = next_seat::<N>(seat);
    let mut leader = rival;
    for _ in 2..N {
        rival = next_seat::<N>(rival);
        if state.distance(rival) < state.distance(leader) {
            leader = rival;
        }
    }
    leader
}

/// By how many moves a seat's way is shorter than any other's.
#[inline(always)]
pub(super) fn lead<const N: usize>(state: &DistanceState, seat: Seat) -> i16 {
    i16::from(state.distance(leading_rival::<N>(state, seat))) - i16::from(state.distance(seat))
}
