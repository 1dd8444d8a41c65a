//! A position's moves, the likeliest to be best first. Some may seal a pawn in.

use arrayvec::ArrayVec;

use super::layout::Row;
use super::{Doubt, Motive, Network, View};
use crate::engine::{Choices, Move};

/// Room for every wall and step.
const MOST_MOVES: u8 = 136;

/// Hands out each move once. It weighs a motive's moves only when their turn may have come.
pub(in crate::ai) struct Ranking {
    /// Those whose moves are not weighed yet, the likeliest last.
    motives: ArrayVec<(Doubt, Motive), { Motive::COUNT }>,
    moves: ArrayVec<(Doubt, Move), { MOST_MOVES as usize }>,
}

/// The position whose moves are ranked.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Question<'a> {
    pub network: &'a Network,
    pub view: &'a View,
    pub choices: &'a Choices<'a>,
}

impl Question<'_> {
    pub fn ranked(self) -> impl Iterator<Item = (Doubt, Move)> {
        let mut ranking = Ranking::new(self);
        std::iter::from_fn(move || ranking.next(self, Doubt::UTTER, |_| Doubt::default()))
    }
}

impl Ranking {
    #[inline]
    pub fn new(
        Question {
            network,
            view,
            choices,
        }: Question<'_>,
    ) -> Self {
        let mut motives = ArrayVec::new();
        network.vectors.run(
            #[inline(always)]
            |vectors| {
                for motive in Motive::all() {
                    if !motive.moves(choices).is_empty() {
                        motives.push((
                            view.doubt(vectors, network.row(Row::motive(motive))),
                            motive,
                        ));
                    }
                }
                Doubt::normalise(&mut motives);
            },
        );
        motives.sort_unstable_by(|one, other| other.cmp(one));
        Self {
            motives,
            moves: ArrayVec::new(),
        }
    }

    /// The likeliest move left, unless its doubt is over `limit`. `favour` lessens a move's doubt.
    #[inline]
    pub fn next(
        &mut self,
        question: Question<'_>,
        limit: Doubt,
        favour: impl Fn(Move) -> Doubt,
    ) -> Option<(Doubt, Move)> {
        loop {
            let likeliest = self.likeliest().filter(|&(doubt, _)| doubt <= limit);
            match self.motives.last() {
                Some(&(shared, motive)) if shared < likeliest.map_or(limit, |(doubt, _)| doubt) => {
                    self.motives.pop();
                    for (doubt, played) in self.weigh(question, motive) {
                        *doubt = *doubt + shared - favour(*played);
                    }
                }
                _ => return likeliest.map(|(_, index)| self.moves.swap_remove(index)),
            }
        }
    }

    /// The least doubt of a weighed move, and its index.
    #[inline]
    fn likeliest(&self) -> Option<(Doubt, usize)> {
        // As one number, the two are compared without a branch.
        let pack = |((doubt, _), index): (&(Doubt, Move), i32)| doubt.hundredths() << 8 | index;
        let least = self.moves.iter().zip(0..).map(pack).min()?;
        Some((Doubt::from_hundredths(least >> 8), usize::from(least as u8)))
    }

    /// Adds and returns a motive's moves, each with the doubt that it is the best of them.
    fn weigh(
        &mut self,
        Question {
            network,
            view,
            choices,
        }: Question<'_>,
        motive: Motive,
    ) -> &mut [(Doubt, Move)] {
        let first = self.moves.len();
        network.vectors.run(
            #[inline(always)]
            |vectors| {
                for played in motive.moves(choices).iter() {
                    let row =
                        network.seen_by(choices.turn(), Row::of_move(played, motive.cuts_rival()));
                    self.moves
                        .push((view.doubt(vectors, network.row(row)), played));
                }
                Doubt::normalise(&mut self.moves[first..]);
            },
        );
        &mut self.moves[first..]
    }
}
