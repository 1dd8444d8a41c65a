//! The classes that the policy sorts moves into, by what they do to each rival.

use crate::engine::{Bitboard, DistanceState, Move, MoveGen, Seat, WallSet};

/// Moves grouped by what they do to the shortest paths. A wall may or may not cut the leading
/// rival's paths, cut the mover's own, and touch another wall. Among four, it may cut only another
/// rival's. A step may or may not follow a shortest path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::ai) struct MoveClass(u8);

enum Kind {
    OffPathStep,
    OnPathStep,
    Wall {
        hinders: Hindered,
        cuts_own: bool,
        adjoins: bool,
    },
}

#[derive(PartialEq, Eq)]
enum Hindered {
    NoRival,
    Leader,
    OtherRival,
}

impl MoveClass {
    pub const COUNT: usize = 14;
    const COUNT_FOR_TWO: usize = 10;

    pub fn all(seats: usize) -> impl Iterator<Item = Self> {
        let count = if seats == 2 {
            Self::COUNT_FOR_TWO
        } else {
            Self::COUNT
        };
        (0..count as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    fn kind(self) -> Kind {
        let wall = |hinders, flags: u8| Kind::Wall {
            hinders,
            cuts_own: flags & 1 != 0,
            adjoins: flags & 2 != 0,
        };
        match self.0 {
            ..8 if self.0.is_multiple_of(2) => wall(Hindered::NoRival, self.0 / 2),
            ..8 => wall(Hindered::Leader, self.0 / 2),
            8 => Kind::OffPathStep,
            9 => Kind::OnPathStep,
            10.. => wall(Hindered::OtherRival, self.0 - 10),
        }
    }

    #[inline(always)]
    pub fn cuts_rival(self) -> bool {
        matches!(self.kind(), Kind::Wall { hinders, .. } if hinders != Hindered::NoRival)
    }

    /// The mover's pseudo-legal moves of this class, in a game for `N` players.
    #[inline(always)]
    pub fn moves<const N: usize>(self, move_gen: &MoveGen<'_>) -> Moves {
        let mover = move_gen.turn();
        let own = move_gen.shortest_paths(mover);
        let mut moves = Moves::default();
        match self.kind() {
            Kind::OffPathStep => moves.steps = move_gen.steps().without(own.squares),
            Kind::OnPathStep => moves.steps = move_gen.steps() & own.squares,
            Kind::Wall {
                hinders,
                cuts_own,
                adjoins,
            } => {
                let filter = |walls: WallSet, is_among, others| {
                    if is_among {
                        walls.intersection(others)
                    } else {
                        walls.without(others)
                    }
                };
                let cutting = |seat| move_gen.shortest_paths(seat).cutting_walls;
                let leader = leading_rival::<N>(move_gen.base(), mover);
                let mut walls = filter(
                    move_gen.walls(),
                    hinders == Hindered::Leader,
                    cutting(leader),
                );
                if N > 2 && hinders != Hindered::Leader {
                    let rivals = seats::<N>().into_iter().filter(|&seat| seat != mover);
                    let cutting = rivals.map(cutting).fold(WallSet::default(), WallSet::union);
                    walls = filter(walls, hinders == Hindered::OtherRival, cutting);
                }
                let walls = filter(walls, cuts_own, own.cutting_walls);
                moves.walls = filter(walls, adjoins, move_gen.adjoining_walls());
            }
        }
        moves
    }
}

#[derive(Clone, Copy, Default)]
pub(in crate::ai) struct Moves {
    steps: Bitboard,
    walls: WallSet,
}

impl Moves {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty() && self.walls.is_empty()
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Move> {
        let steps = self.steps.into_iter().map(Move::Pawn);
        self.walls.iter().map(Move::Wall).chain(steps)
    }
}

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
