//! The policy head, which ranks a position's moves. Some of them may seal a pawn in.
//!
//! It chooses a class of moves and then a move within it, so a search need never score the moves
//! of a class that promises little.

use std::ops::{Add, Sub};

use arrayvec::ArrayVec;

use super::{Accumulator, I16Vector, MoveClass, RowIndex, Simd};
use crate::ai::Network;
use crate::engine::{Move, MoveGen};

/// Room for every wall and step of the largest board.
const MAX_MOVES: u8 = 216;

/// The negative logarithm of the policy's probability for a move, so costs add as probabilities
/// multiply. One that a search has given a bonus may be below zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::ai) struct PolicyCost(i32);

impl PolicyCost {
    /// More than any move's.
    pub const MAX: Self = Self(i32::MAX);

    pub const fn from_hundredths(hundredths: i32) -> Self {
        Self(hundredths)
    }

    pub const fn hundredths(self) -> i32 {
        self.0
    }

    /// A softmax: shifts all the costs alike, so that their probabilities add up to about 1.
    #[inline(always)]
    fn normalise<T>(options: &mut [(Self, T)]) {
        // The bits of a float rise nearly as its logarithm does. Unlike `exp` and `ln`, this gives
        // the same result on every platform.
        const BITS_PER_HUNDREDTH: i32 = 121_022;
        const ONE: i32 = 1f32.to_bits() as i32;
        const NEGLIGIBLE: i32 = 2000;
        let costs = || options.iter().map(|option| option.0.0);
        let Some(least) = costs().min() else {
            return;
        };
        let odds = |cost: i32| {
            let bits = ONE - (cost - least).min(NEGLIGIBLE) * BITS_PER_HUNDREDTH;
            f32::from_bits(bits as u32)
        };
        let total: f32 = costs().map(odds).sum();
        let shift = Self((total.to_bits() as i32 - ONE) / BITS_PER_HUNDREDTH - least);
        for (cost, _) in options {
            *cost = *cost + shift;
        }
    }
}

impl Add for PolicyCost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for PolicyCost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// Hands out each move once. It scores a class's moves only when one of them may come next.
pub(in crate::ai) struct MoveRanking {
    /// Those that are not expanded yet, the likeliest last.
    classes: ArrayVec<(PolicyCost, MoveClass), { MoveClass::COUNT }>,
    moves: ArrayVec<(PolicyCost, Move), { MAX_MOVES as usize }>,
}

/// The policy head's input for one position.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Policy<'a, const N: usize> {
    network: &'a Network,
    accumulator: &'a Accumulator<N>,
    move_gen: &'a MoveGen<'a>,
}

impl<'a, const N: usize> Policy<'a, N> {
    #[inline]
    pub fn new(
        network: &'a Network,
        accumulator: &'a Accumulator<N>,
        move_gen: &'a MoveGen<'a>,
    ) -> Self {
        Self {
            network,
            accumulator,
            move_gen,
        }
    }

    #[inline(always)]
    fn cost(self, simd: Simd, row: &I16Vector) -> PolicyCost {
        PolicyCost(self.accumulator.cost_in_hundredths(simd, row))
    }

    pub fn ranked(self) -> impl Iterator<Item = (PolicyCost, Move)> {
        let mut ranking = MoveRanking::new(self);
        std::iter::from_fn(move || ranking.next(self, PolicyCost::MAX, |_| PolicyCost::default()))
    }
}

impl MoveRanking {
    #[inline]
    pub fn new<const N: usize>(policy: Policy<'_, N>) -> Self {
        let network = policy.network;
        let move_gen = policy.move_gen;
        let mut classes = ArrayVec::new();
        network.simd.run(
            #[inline(always)]
            |simd| {
                for class in MoveClass::all(N) {
                    if !class.moves::<N>(move_gen).is_empty() {
                        let row = network.row(RowIndex::class(class));
                        classes.push((policy.cost(simd, row), class));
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
    pub fn next<const N: usize>(
        &mut self,
        policy: Policy<'_, N>,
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
    fn expand<const N: usize>(
        &mut self,
        policy: Policy<'_, N>,
        class: MoveClass,
    ) -> &mut [(PolicyCost, Move)] {
        let network = policy.network;
        let move_gen = policy.move_gen;
        let first = self.moves.len();
        network.simd.run(
            #[inline(always)]
            |simd| {
                for played in class.moves::<N>(move_gen).iter() {
                    let row = RowIndex::of_move(played, class.cuts_rival());
                    let row = network.row_for(move_gen.turn(), row);
                    let cost = policy.cost(simd, row);
                    self.moves.push((cost, played));
                }
                PolicyCost::normalise(&mut self.moves[first..]);
            },
        );
        &mut self.moves[first..]
    }
}
