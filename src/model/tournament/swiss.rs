//! Pairs a round, as the perfect matching of least cost.
//!
//! Nobody meets a rival or gets a bye twice. After that it matters most that the later rounds can
//! be paired too, then that first moves stay balanced, and then that rivals have near scores.

use std::cmp::Reverse;

use fastrand::Rng;
use integer_blossom::min_weight_perfect_matching;

use super::round::Pairing;
use super::{Entrant, EntrantNumber, Mark, PairingResult, Points, Round, Tournament};
use crate::model::{RoundNumber, TournamentRound};

type Cost = i64;

/// Each cost outweighs the sum of all below it, in any field.
const REPEAT: Cost = 1 << 50;
const IMBALANCE: Cost = 1 << 40;
/// For the square of the gap between two scores, in quarter points.
const SCORE_GAP: Cost = 2000;
/// For two who are both owed the first move, or both the second.
const SAME_NEED: Cost = 200;
/// A bye goes to someone who has sat out a round only if they are far behind.
const BYE_AFTER_ABSENCE: Cost = 128 * SCORE_GAP;

/// How many more first moves than second a player may have, or the reverse.
const MAX_BALANCE: i8 = 2;

/// The matchings that are tried for a round, and the random schedules that are tried after each.
const CANDIDATES: Cost = 40;
const SCHEDULES: usize = 12;

/// Those to be paired, the best first. An odd field ends with a stand-in, who is the bye.
#[derive(Clone)]
struct Field {
    players: Vec<Contestant>,
}

#[derive(Clone, Default)]
struct Contestant {
    /// The bye has none.
    number: Option<EntrantNumber>,
    points: Points,
    met: Vec<Option<EntrantNumber>>,
    /// First moves, less second moves.
    balance: i8,
    moved_first_last: bool,
    has_been_absent: bool,
}

/// Places in the field, in turn order.
type Matching = Vec<[usize; 2]>;

/// How well a schedule goes. More is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Outlook {
    rounds: usize,
    is_balanced: bool,
}

impl Tournament {
    /// Gives nothing if no round can be paired by the rules. It depends on the tournament alone.
    pub fn pair_next_round(&self) -> Option<Round> {
        let round = RoundNumber(self.round_number().0.checked_add(1)?);
        let last = self.last_round_number().0;
        let field = Field::of(self).filter(|_| round.0 <= last)?;
        // By Dirac's theorem, a field twice as large as its rounds never runs out of pairings.
        let later_rounds = if field.players.len() > 2 * usize::from(last) {
            0
        } else {
            last.saturating_sub(round.0)
        };
        let mut rng = Rng::with_seed(self.event.id.serial.0 ^ u64::from(round.0));
        let mut paired = Round {
            id: TournamentRound {
                tournament: self.event.id,
                round,
            },
            pairings: Vec::new(),
            bye: None,
        };
        let best = field.best_matching(1 + usize::from(later_rounds), &mut rng);
        let mut left_over = Vec::new();
        for pair in best.unwrap_or_else(|| field.cheapest(|a, b| field.preference(a, b))) {
            let [first, second] = pair.map(|place| &field.players[place]);
            match (first.number, second.number) {
                _ if first.has_met(second) => left_over.extend([first, second]),
                (Some(first), Some(second)) => paired.pairings.push(Pairing::new([first, second])),
                (first, second) => paired.bye = first.or(second),
            }
        }
        for contestant in left_over {
            self.add_walkover(&mut paired, contestant);
        }
        (!paired.pairings.is_empty()).then_some(paired)
    }

    /// Departures can leave a player with no rival. As in a round robin, they then win against
    /// someone who has left, or else nobody could catch a leader who walks away.
    fn add_walkover(&self, round: &mut Round, contestant: &Contestant) {
        let Some(number) = contestant.number else {
            return;
        };
        let is_due = |entrant: &&Entrant| {
            entrant.is_withdrawn
                && !contestant.met.contains(&Some(entrant.number))
                && round.pairing_of(entrant.number).is_none()
        };
        let due = self.entrants.iter().find(is_due);
        match due.map(|entrant| entrant.number) {
            Some(absent) => round.pairings.push(if contestant.balance > 0 {
                Pairing::new([absent, number]).forfeited(PairingResult::SecondWon)
            } else {
                Pairing::new([number, absent]).forfeited(PairingResult::FirstWon)
            }),
            None if !contestant.met.contains(&None) => round.bye = round.bye.or(Some(number)),
            None => {}
        }
    }
}

impl Contestant {
    fn of(entrant: &Entrant, tournament: &Tournament) -> Self {
        let number = entrant.number;
        let mut contestant = Self {
            number: Some(number),
            points: tournament.points(number),
            ..Self::default()
        };
        for round in &tournament.rounds {
            match round.pairing_of(number) {
                Some(pairing) => {
                    contestant.meet(Some(pairing.rival_of(number)), pairing.players[0] == number)
                }
                None if round.mark(number) == Mark::Bye => contestant.meet(None, false),
                None => contestant.has_been_absent = true,
            }
        }
        contestant
    }

    fn meet(&mut self, rival: Option<EntrantNumber>, moves_first: bool) {
        self.met.push(rival);
        if self.number.and(rival).is_some() {
            self.balance += if moves_first { 1 } else { -1 };
            self.moved_first_last = moves_first;
        }
    }

    fn has_met(&self, other: &Self) -> bool {
        self.met.contains(&other.number) || other.met.contains(&self.number)
    }

    /// What the rules have against a pairing.
    fn objection(&self, other: &Self) -> Cost {
        if self.has_met(other) {
            REPEAT
        } else if self.balance.min(other.balance) >= MAX_BALANCE
            || self.balance.max(other.balance) <= -MAX_BALANCE
        {
            IMBALANCE
        } else {
            0
        }
    }
}

impl Field {
    fn of(tournament: &Tournament) -> Option<Self> {
        let mut entrants: Vec<_> = tournament.active_entrants().collect();
        entrants.sort_by_cached_key(|entrant| {
            Reverse((tournament.points(entrant.number), entrant.rating))
        });
        let mut players: Vec<_> = entrants
            .iter()
            .map(|entrant| Contestant::of(entrant, tournament))
            .collect();
        let lowest = players.get(1..)?.last()?.points;
        if players.len() % 2 == 1 {
            players.push(Contestant {
                points: lowest,
                ..Contestant::default()
            });
        }
        Some(Self { players })
    }

    /// The cheapest matching that is found to leave room for `rounds` in all, or else for most.
    fn best_matching(&self, rounds: usize, rng: &mut Rng) -> Option<Matching> {
        let unmet = |player| self.players.iter().filter(|o| !o.has_met(player)).count() - 1;
        let ideal = Outlook {
            rounds: rounds.min(self.players.iter().map(unmet).min()?),
            is_balanced: true,
        };
        let mut best: Option<(Outlook, Matching)> = None;
        for candidate in 0..CANDIDATES {
            // Ever more noise leads away from the cheapest.
            let noise = candidate.pow(2) * SCORE_GAP;
            let (matching, is_balanced) =
                self.matching(|a, b| self.preference(a, b) + rng.i64(0..=noise))?;
            for _ in 0..SCHEDULES {
                let outlook = self.outlook(&matching, is_balanced, ideal.rounds, rng);
                if outlook == ideal || ideal.rounds == 1 {
                    return Some(matching);
                } else if best.as_ref().is_none_or(|(known, _)| *known < outlook) {
                    best = Some((outlook, matching.clone()));
                }
            }
        }
        best.map(|(_, matching)| matching)
    }

    /// Plays `first`, and then pairs at random for as long as the rules allow, up to `rounds`.
    fn outlook(
        &self,
        first: &Matching,
        is_balanced: bool,
        rounds: usize,
        rng: &mut Rng,
    ) -> Outlook {
        let mut field = self.clone();
        field.play(first);
        let mut outlook = Outlook {
            rounds: 1,
            is_balanced,
        };
        while outlook.rounds < rounds
            && let Some((next, is_balanced)) = field.matching(|_, _| rng.i64(0..SCORE_GAP))
        {
            field.play(&next);
            outlook.rounds += 1;
            outlook.is_balanced &= is_balanced;
        }
        outlook
    }

    /// The cheapest matching, unless it has a repeat, and whether it keeps first moves balanced.
    fn matching(&self, cost: impl FnMut(usize, usize) -> Cost) -> Option<(Matching, bool)> {
        let matching = self.cheapest(cost);
        let objection = |&[a, b]: &[usize; 2]| self.players[a].objection(&self.players[b]);
        let worst = matching.iter().map(objection).max()?;
        (worst < REPEAT).then_some((matching, worst < IMBALANCE))
    }

    fn cheapest(&self, mut cost: impl FnMut(usize, usize) -> Cost) -> Matching {
        let size = self.players.len();
        let mut costs = vec![0; size * size];
        for (a, b) in (0..size).flat_map(|a| (a + 1..size).map(move |b| (a, b))) {
            costs[a * size + b] = self.players[a].objection(&self.players[b]) + cost(a, b);
        }
        let mates = min_weight_perfect_matching(&costs, size)
            .into_iter()
            .enumerate();
        let pairs = mates.filter(|(a, b)| a < b).map(|(a, b)| self.seat(a, b));
        pairs.collect()
    }

    /// `better` is ahead of `worse` in the field.
    fn preference(&self, better: usize, worse: usize) -> Cost {
        let a = &self.players[better];
        let b = &self.players[worse];
        let gap = SCORE_GAP * Cost::from(a.points.0.abs_diff(b.points.0)).pow(2);
        let distance = (worse - better) as Cost;
        if b.number.is_none() {
            let absence = BYE_AFTER_ABSENCE * Cost::from(a.has_been_absent);
            return 4 * gap + absence + SAME_NEED * distance;
        }
        // Among equals, the top half meets the bottom half.
        let players = self.players.iter();
        let equals = players.filter(|player| player.points == a.points);
        let seeding = (distance - equals.count() as Cost / 2).abs();
        gap + SAME_NEED * (Cost::from(a.balance) * Cost::from(b.balance)).max(0) + seeding
    }

    /// The first move goes to whoever has had it less, and then to whoever lacked it last.
    fn seat(&self, better: usize, worse: usize) -> [usize; 2] {
        let had = |place: usize| {
            (
                self.players[place].balance,
                self.players[place].moved_first_last,
            )
        };
        // Where that is equal too, the boards alternate.
        if (had(better), better % 2) <= (had(worse), 0) {
            [better, worse]
        } else {
            [worse, better]
        }
    }

    fn play(&mut self, matching: &Matching) {
        for &[first, second] in matching {
            let numbers = [first, second].map(|place| self.players[place].number);
            self.players[first].meet(numbers[1], true);
            self.players[second].meet(numbers[0], false);
        }
    }
}
