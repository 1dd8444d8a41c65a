//! Who is ahead.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::round::{EntrantNumber, Points, Round};
use super::state::{Entrant, Tournament};

#[derive(Clone, Copy, Debug)]
pub struct Rank<'a> {
    pub entrant: &'a Entrant,
    /// From 1. Those who are equal in points and tie-break share one.
    pub place: usize,
    pub points: Points,
    /// Sonneborn and Berger's: each rival's points, times the result against them.
    pub tie_break: Points,
}

impl Tournament {
    /// Every entrant, the leader first.
    pub fn ranking(&self) -> Vec<Rank<'_>> {
        let numbers = self.entrants.iter().map(|it| it.number);
        let points = BTreeMap::from_iter(numbers.map(|it| (it, self.points(it))));
        let mut ranking = Vec::from_iter(self.entrants.iter().map(|entrant| {
            let earned = |round: &Round| {
                let rival = round.pairing_of(entrant.number)?.rival_of(entrant.number);
                Some(
                    points
                        .get(&rival)?
                        .times(round.mark(entrant.number).points()),
                )
            };
            Rank {
                entrant,
                place: 0,
                points: self.points(entrant.number),
                tie_break: self.rounds.iter().filter_map(earned).sum(),
            }
        }));
        // Only those who have played can win, whatever byes and forfeits have given others.
        let merit = |rank: &Rank<'_>| (rank.entrant.has_won, rank.points, rank.tie_break);
        ranking.sort_by_key(|rank| (Reverse(merit(rank)), rank.entrant.is_withdrawn));
        let mut place = 1;
        for equals in ranking.chunk_by_mut(|a, b| merit(a) == merit(b)) {
            equals.iter_mut().for_each(|rank| rank.place = place);
            place += equals.len();
        }
        ranking
    }

    pub(super) fn points(&self, entrant: EntrantNumber) -> Points {
        (self.rounds.iter().map(|it| it.mark(entrant).points())).sum()
    }
}
