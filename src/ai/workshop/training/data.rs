//! Training data: self-play games, the text that stores them, and the samples that they yield.
//!
//! A game is one line of moves. A searched move has its score after a colon, as `e3h:-42`, or among
//! four each seat's, as `e3h:-42,-300,-280,-410`. A lower level's move has `:?`, and one made at
//! random has nothing.

use std::fmt;

use anyhow::Context;

use super::TrainingOptions;
use crate::ai::chances::{self, sigmoid};
use crate::ai::network::{Network, POINTS_PER_LOG_ODDS};
use crate::ai::search::{RootMove, is_decided_race, retain_if_any};
use crate::ai::{Analysis, Chances, Computer, Limits};
use crate::engine::{Action, History, Move, Position, Seat, Variant};
use crate::model::Level;

/// One later move in so many is random too, as a search must evaluate what follows bad moves.
const MOVES_PER_RANDOM_MOVE: u32 = 25;
/// Past this score there is little left to learn, so a move gets a quarter of the nodes.
const LOPSIDED: i32 = 600;
/// A game is cut short after so many plies for each rank of its board.
const MAX_PLIES_PER_RANK: usize = 18;
/// Among four, so many seats in a hundred are taken by a lower level, up to this one.
const WEAK_SEAT_PERCENT: u8 = 50;
const MAX_WEAK_LEVEL: u8 = 4;
/// Among four, a player leaves at one ply in so many.
const PLIES_PER_WITHDRAWAL: u32 = 400;
/// How much of a value target comes from the positions that followed, and not from its own
/// score: between two, and among four.
const TD_LAMBDA: [f32; 2] = [0.75, 0.9];
/// Below this chance the choice of move says little.
const MIN_POLICY_CHANCE: f32 = 0.01;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Game {
    pub turns: Vec<Turn>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    pub before: Position,
    pub action: Action,
    pub choice: Choice,
}

/// How an action was chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Random,
    LowerLevel,
    /// With the mover's points between two, and each seat's among four.
    Searched(Vec<i32>),
}

impl Choice {
    fn searched(variant: Variant, analysis: &Analysis) -> Self {
        Self::Searched(match variant.seats() {
            [_, _] => vec![analysis.score.points()],
            _ => analysis.scores.map(|score| score.points()).into(),
        })
    }

    fn parse(text: Option<&str>) -> anyhow::Result<Self> {
        Ok(match text {
            None => Self::Random,
            Some("?") => Self::LowerLevel,
            Some(text) => {
                Self::Searched(text.split(',').map(str::parse).collect::<Result<_, _>>()?)
            }
        })
    }
}

impl Turn {
    /// As its search saw them.
    fn chances(&self) -> Option<Chances> {
        let Choice::Searched(points) = &self.choice else {
            return None;
        };
        let chance = |points: i32| sigmoid(points as f32 / POINTS_PER_LOG_ODDS as f32);
        let mut weights = [0.0; 4];
        for (seat, _) in self.before.pawns() {
            weights[seat.index()] = match points[..] {
                [own] if seat == self.before.turn() => chance(own),
                [rivals] => chance(-rivals),
                _ => chance(*points.get(seat.index())?),
            };
        }
        Some(crate::ai::score::normalised(weights))
    }
}

impl Game {
    pub fn play(
        computer: &mut Computer,
        options: TrainingOptions,
        seed: u64,
    ) -> anyhow::Result<Self> {
        let TrainingOptions { variant, nodes, .. } = options;
        let size = usize::from(variant.size());
        let mut rng = fastrand::Rng::with_seed(seed);
        let opening_plies = rng.usize(2..=size + 3);
        let lower_levels = Seat::ALL.map(|_| {
            let is_weak = variant.seats().len() > 2 && rng.u8(..100) < WEAK_SEAT_PERCENT;
            is_weak
                .then(|| Level::new(rng.u8(1..=MAX_WEAK_LEVEL)))
                .flatten()
        });
        let mut history = History::new(variant);
        let mut turns = Vec::new();
        let mut is_lopsided = false;
        let mut is_settled = false;
        while history.ending().is_none() && !is_settled && turns.len() < MAX_PLIES_PER_RANK * size {
            let before = *history.position();
            let mover = before.turn();
            let pawns = before.pawns().count();
            let limits = Limits::nodes(if is_lopsided { nodes / 4 } else { nodes });
            is_lopsided = false;
            let chosen = if pawns == 4 && rng.u32(..PLIES_PER_WITHDRAWAL) == 0 {
                Some((Action::Withdrawal(mover), Choice::Random))
            } else if turns.len() < opening_plies || rng.u32(..MOVES_PER_RANDOM_MOVE) == 0 {
                random_move(&before, &mut rng).map(|played| (Action::Move(played), Choice::Random))
            } else if let Some(level) = lower_levels[mover.index()] {
                let found = computer.think(&history, level, &limits, seed, &mut |_| {});
                found.map(|found| (Action::Move(found.best), Choice::LowerLevel))
            } else {
                computer.analyse(&history, &[], &limits).map(|found| {
                    is_lopsided = pawns == 2 && found.score.points().abs() > LOPSIDED;
                    is_settled = found.score.is_loss() && before.walls_left(mover) == 0;
                    (Action::Move(found.best), Choice::searched(variant, &found))
                })
            };
            let (action, choice) =
                chosen.with_context(|| format!("no move was found in {before}"))?;
            history.push(action)?;
            turns.push(Turn {
                before,
                action,
                choice,
            });
        }
        Ok(Self { turns })
    }

    pub fn parse(variant: Variant, line: &str) -> anyhow::Result<Self> {
        let mut history = History::new(variant);
        let mut read = |word: &str| {
            let (name, choice) = word
                .split_once(':')
                .map_or((word, None), |(name, choice)| (name, Some(choice)));
            history.push_text(name)?;
            let (&before, action) = history.actions().next_back().context("it is no move")?;
            let choice = Choice::parse(choice)?;
            anyhow::Ok(Turn {
                before,
                action,
                choice,
            })
        };
        let turns = line
            .split(' ')
            .map(|word| read(word).with_context(|| format!("cannot read `{word}`")));
        Ok(Self {
            turns: turns.collect::<anyhow::Result<_>>()?,
        })
    }

    /// If its last move won.
    fn result(&self) -> Option<Chances> {
        let &Turn {
            before,
            action: Action::Move(played),
            ..
        } = self.turns.last()?
        else {
            return None;
        };
        let end = before.play_unchecked(played);
        end.winner().map(|_| chances::at_end(&end))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (ply, turn) in self.turns.iter().enumerate() {
            write!(f, "{}{}", if ply == 0 { "" } else { " " }, turn.action)?;
            match &turn.choice {
                Choice::Random => {}
                Choice::LowerLevel => write!(f, ":?")?,
                Choice::Searched(points) => {
                    write!(
                        f,
                        ":{}",
                        points
                            .iter()
                            .map(i32::to_string)
                            .collect::<Vec<_>>()
                            .join(",")
                    )?;
                }
            }
        }
        Ok(())
    }
}

/// Most often the best step, as in real games, and else any step, a wall with a point or any wall.
pub(super) fn random_move(position: &Position, rng: &mut fastrand::Rng) -> Option<Move> {
    let wanted: fn(&RootMove) -> bool = match rng.u8(..100) {
        ..58 => |root_move| !root_move.is_wall() && root_move.is_purposeful,
        58..66 => |root_move| !root_move.is_wall(),
        66..80 => |root_move| root_move.is_wall() && root_move.is_purposeful,
        _ => RootMove::is_wall,
    };
    let mut root_moves = RootMove::all(position);
    retain_if_any(&mut root_moves, wanted);
    rng.choice(root_moves).map(|root_move| root_move.played)
}

#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub position: Position,
    pub chances: Chances,
    pub best: Option<Move>,
}

/// One for each position that a search could ask the network about, unless its move was random.
pub(super) fn samples(game: &Game) -> impl Iterator<Item = Sample> {
    // What follows a random move says nothing of what came before.
    let mut next_target = game.result();
    game.turns.iter().rev().filter_map(move |turn| {
        let position = turn.before;
        let next = next_target.take();
        let own = turn.chances();
        let is_two_player = position.variant().seats().len() == 2;
        let lambda = TD_LAMBDA[usize::from(!is_two_player)];
        let chances = match (own, next) {
            (Some(own), Some(next)) => {
                std::array::from_fn(|at| own[at] + lambda * (next[at] - own[at]))
            }
            (None, Some(next)) if turn.choice == Choice::LowerLevel => next,
            _ => own?,
        };
        next_target = Some(chances);
        let has_hope = own.is_some_and(|own| own[position.turn().index()] > MIN_POLICY_CHANCE);
        let best = match turn.action {
            Action::Move(played) if has_hope && played != Move::Pass => Some(played),
            _ => None,
        };
        let is_asked =
            Network::supports(&position) && !(is_two_player && is_decided_race(&position));
        is_asked.then_some(Sample {
            position,
            chances,
            best,
        })
    })
}
