//! Training data: self-play games, the text that stores them, and the samples that they yield.
//!
//! A game is one line of moves. A searched move has its score after a colon, as `e3h:-42`. A move
//! made at random has none.

use std::fmt;

use anyhow::Context;

use crate::ai::chances::sigmoid;
use crate::ai::network::POINTS_PER_LOG_ODDS;
use crate::ai::score::Score;
use crate::ai::search::{RootMove, is_decided_race, retain_if_any};
use crate::ai::{Computer, Limits};
use crate::engine::{Action, History, Move, Notation, Position, Variant};

/// Each game starts with up to so many random plies.
const MAX_OPENING_PLIES: usize = 12;
/// One later move in so many is random too, as a search must evaluate what follows bad moves.
const MOVES_PER_RANDOM_MOVE: u32 = 25;
/// Past this score there is little left to learn, so a move gets a quarter of the nodes.
const LOPSIDED: i32 = 600;
/// A game that takes longer is cut short.
const MAX_PLIES: usize = 160;
/// How much of a value target comes from the positions that followed, and not from its own score.
const TD_LAMBDA: f32 = 0.75;
/// Below this chance the choice of move says little.
const MIN_POLICY_CHANCE: f32 = 0.01;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Game {
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    pub before: Position,
    pub played: Move,
    /// For the mover. A random move has none.
    pub points: Option<i32>,
}

impl Game {
    pub fn play(computer: &mut Computer, nodes: u64, seed: u64) -> anyhow::Result<Self> {
        let mut rng = fastrand::Rng::with_seed(seed);
        let opening_plies = rng.usize(2..=MAX_OPENING_PLIES);
        let mut history = History::new(Variant::Classic);
        let mut turns = Vec::<Turn>::new();
        while history.ending().is_none() && turns.len() < MAX_PLIES {
            let before = *history.position();
            let is_random = turns.len() < opening_plies || rng.u32(..MOVES_PER_RANDOM_MOVE) == 0;
            let (played, score) = if is_random {
                (random_move(&before, &mut rng), None)
            } else {
                let last_points = turns.last().and_then(|turn| turn.points);
                let is_lopsided = last_points.is_some_and(|points| points.abs() > LOPSIDED);
                let limits = Limits::nodes(if is_lopsided { nodes / 4 } else { nodes });
                let analysis = computer.analyse(&history, &[], &limits);
                analysis.map(|found| (found.best, found.score)).unzip()
            };
            let played = played.with_context(|| format!("no move was found in {before}"))?;
            let points = score.map(Score::points);
            turns.push(Turn {
                before,
                played,
                points,
            });
            history.push(Action::Move(played))?;
            let is_settled =
                score.is_some_and(Score::is_loss) && before.walls_left(before.turn()) == 0;
            if is_settled {
                break;
            }
        }
        Ok(Self { turns })
    }

    pub fn parse(line: &str) -> anyhow::Result<Self> {
        let mut before = Position::new(Variant::Classic);
        let mut read = |word: &str| {
            let (name, points) = word
                .split_once(':')
                .map_or((word, None), |(name, points)| (name, Some(points)));
            let played = name.parse::<Notation>()?.to_move(&before)?;
            let points = points.map(str::parse).transpose()?;
            let turn = Turn {
                before,
                played,
                points,
            };
            before = before.play(played)?;
            anyhow::Ok(turn)
        };
        let turns = line
            .split(' ')
            .map(|word| read(word).with_context(|| format!("cannot read `{word}`")));
        Ok(Self {
            turns: turns.collect::<anyhow::Result<_>>()?,
        })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (ply, turn) in self.turns.iter().enumerate() {
            write!(f, "{}{}", if ply == 0 { "" } else { " " }, turn.played)?;
            if let Some(points) = turn.points {
                write!(f, ":{points}")?;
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
    /// The mover's chance of winning.
    pub chance: f32,
    pub best: Option<Move>,
}

/// One for each searched position that a search could ask the network about.
pub(super) fn samples(game: &Game) -> impl Iterator<Item = Sample> {
    // The next mover's chance. What follows a random move says nothing of what came before.
    let mut next_target: Option<f32> = None;
    game.turns.iter().rev().filter_map(move |turn| {
        let next = next_target.take();
        let own = sigmoid(turn.points? as f32 / POINTS_PER_LOG_ODDS as f32);
        let blended = next.map_or(own, |next| own + TD_LAMBDA * (1.0 - next - own));
        next_target = Some(blended);
        (!is_decided_race(&turn.before)).then_some(Sample {
            position: turn.before,
            chance: blended,
            best: (own > MIN_POLICY_CHANCE).then_some(turn.played),
        })
    })
}
