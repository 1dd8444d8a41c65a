//! Shows what the first move is worth, and how soon the automatic handicap evens out two levels.

use std::cmp::Ordering;

use itertools::Itertools;

use super::game_seeds;
use crate::ai::Computer;
use crate::ai::self_play::SelfPlay;
use crate::engine::{Position, Seat, Variant};
use crate::model::{Level, WallGap};

/// The most for one move, which only level 8 would pass.
const NODES: u64 = 20_000;
/// A beginner's and a strong player's.
const EQUALS: [u8; 2] = [3, 7];
const GAMES_IN_A_SERIES: usize = 12;

pub(crate) fn check_seats(games: usize, seed: u64) -> anyhow::Result<()> {
    let mut computer = Computer::new();
    let levels = EQUALS.into_iter().filter_map(Level::new);
    for (&variant, level) in Variant::ALL.iter().cartesian_product(levels) {
        let mut wins = [0; 4];
        for seed in game_seeds(seed).take(games) {
            if let Some(winner) = winner(&mut computer, Position::new(variant), [level; 4], seed)? {
                wins[winner.index()] += 1;
            }
        }
        let shares = variant
            .seats()
            .iter()
            .map(|seat| percent(wins[seat.index()], games));
        println!(
            "{variant}, level {level}, wins by seat: {}",
            shares.format(" ")
        );
    }
    Ok(())
}

/// The two take turns to move first, as members do.
pub(crate) fn check_handicap(series: usize, seed: u64) -> anyhow::Result<()> {
    let variant = Variant::Classic;
    let mut computer = Computer::new();
    let mut seeds = game_seeds(seed);
    let levels = (Level::MIN.get()..=Level::MAX.get()).filter_map(Level::new);
    for (weaker, _, stronger) in levels.tuple_windows() {
        let mut half_points = [0; GAMES_IN_A_SERIES];
        for number in 0..series {
            let mut gap = WallGap::default();
            for (game, seed) in (0..GAMES_IN_A_SERIES).zip(&mut seeds) {
                let (seat, levels, first_gap) = if (number + game).is_multiple_of(2) {
                    (Seat::First, [weaker, stronger, weaker, weaker], gap)
                } else {
                    (Seat::Second, [stronger, weaker, weaker, weaker], -gap)
                };
                let result = match winner(&mut computer, first_gap.start(variant), levels, seed)? {
                    Some(winner) if winner == seat => Ordering::Greater,
                    Some(_) => Ordering::Less,
                    None => Ordering::Equal,
                };
                half_points[game] += (result as isize + 1).unsigned_abs();
                gap = gap.after(result, variant);
            }
        }
        let scores = half_points
            .iter()
            .map(|&scored| percent(scored, 2 * series));
        println!(
            "level {weaker} against {stronger}, its score by game: {}",
            scores.format(" ")
        );
    }
    Ok(())
}

fn winner(
    computer: &mut Computer,
    start: Position,
    levels: [Level; 4],
    seed: u64,
) -> anyhow::Result<Option<Seat>> {
    let game = SelfPlay {
        variant: start.variant(),
        levels,
        nodes: NODES,
        // Without them, strong levels play the same few games.
        opening_plies: 2 * start.variant().seats().len(),
        seed,
    };
    Ok(game
        .play_from(start, computer, |_, _| {})?
        .position()
        .winner())
}

fn percent(part: usize, whole: usize) -> String {
    format!("{:.0}%", 100.0 * part as f64 / whole as f64)
}
