//! A position's moves, the likeliest to be best first. Some may seal a pawn in.

use arrayvec::ArrayVec;

use super::layout::RowIndex;
use super::{Accumulator, MoveClass, Network, PolicyCost};
use crate::engine::{Move, MoveGen};

/// Room for every wall and step.
const MAX_MOVES: u8 = 136;

/// Hands out each move once. It scores a class's moves only when one of them may come next.
pub(in crate::ai) struct MoveRanking {
    /// Those that are not expanded yet, the likeliest last.
    classes: ArrayVec<(PolicyCost, MoveClass), { MoveClass::COUNT }>,
    moves: ArrayVec<(PolicyCost, Move), { MAX_MOVES as usize }>,
}

/// The policy head's input for one position.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Policy<'a> {
    pub network: &'a Network,
    pub accumulator: &'a Accumulator,
    pub move_gen: &'a MoveGen<'a>,
}

impl Policy<'_> {
    pub fn ranked(self) -> impl Iterator<Item = (PolicyCost, Move)> {
        let mut ranking = MoveRanking::new(self);
        std::iter::from_fn(move || ranking.next(self, PolicyCost::MAX, |_| PolicyCost::default()))
    }
}

impl MoveRanking {
    #[inline]
    pub fn new(
        Policy {
            network,
            accumulator,
            move_gen,
        }: Policy<'_>,
    ) -> Self {
        let mut classes = ArrayVec::new();
        network.simd.run(
            #[inline(always)]
            |simd| {
                for class in MoveClass::all() {
                    if !class.moves(move_gen).is_empty() {
                        classes.push((
                            accumulator.cost(simd, network.row(RowIndex::class(class))),
                            class,
                        ));
                    }
                }
                PolicyCost::normalise(&mut classes);
            },
        );
        classes.sort_unstable_by(|one, other| other.cmp(one));
        Self {
            classes,
            moves: ArrayVec::new(),
        }
    }

    /// The likeliest move left, unless its cost is over `limit`. `bonus` lowers a move's cost.
    #[inline]
    pub fn next(
        &mut self,
        policy: Policy<'_>,
        limit: PolicyCost,
        bonus: impl Fn(Move) -> PolicyCost,
    ) -> Option<(PolicyCost, Move)> {
        loop {
            let likeliest = self.likeliest().filter(|&(cost, _)| cost <= limit);
            match self.classes.last() {
                Some(&(shared, class)) if shared < likeliest.map_or(limit, |(cost, _)| cost) => {
                    self.classes.pop();
                    for (cost, played) in self.expand(policy, class) {
                        *cost = *cost + shared - bonus(*played);
                    }
                }
                _ => return likeliest.map(|(_, index)| self.moves.swap_remove(index)),
            }
        }
    }

    /// The least cost in `moves`, and its index.
    #[inline]
    fn likeliest(&self) -> Option<(PolicyCost, usize)> {
        // As one number, the two are compared without a branch.
        let pack = |((cost, _), index): (&(PolicyCost, Move), i32)| cost.hundredths() << 8 | index;
        let least = self.moves.iter().zip(0..).map(pack).min()?;
        Some((
            PolicyCost::from_hundredths(least >> 8),
            usize::from(least as u8),
        ))
    }

    /// Adds and returns a class's moves, each with its cost within the class.
    fn expand(
        &mut self,
        Policy {
            network,
            accumulator,
            move_gen,
        }: Policy<'_>,
        class: MoveClass,
    ) -> &mut [(PolicyCost, Move)] {
        let first = self.moves.len();
        network.simd.run(
            #[inline(always)]
            |simd| {
                for played in class.moves(move_gen).iter() {
                    let row = network.orient(
                        move_gen.turn(),
                        RowIndex::of_move(played, class.cuts_rival()),
                    );
                    self.moves
                        .push((accumulator.cost(simd, network.row(row)), played));
                }
                PolicyCost::normalise(&mut self.moves[first..]);
            },
        );
        &mut self.moves[first..]
    }
}
