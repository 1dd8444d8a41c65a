use std::collections::BTreeMap;

use anyhow::Context;

use super::{game_seeds, show_progress};
use crate::ai::Computer;
use crate::ai::self_play::SelfPlay;
use crate::engine::Variant;
use crate::model::Level;

#[derive(Default)]
struct Tally {
    games: usize,
    plies: usize,
    draws: usize,
}

/// Plays games of every variant between random levels, and fails at the first illegal move.
pub(crate) fn soak(games: usize, nodes: u64, seed: u64) -> anyhow::Result<()> {
    let mut computer = Computer::new();
    let mut tallies = BTreeMap::<Variant, Tally>::new();
    let schedule = Variant::ALL.iter().cycle().zip(game_seeds(seed));
    for (done, (&variant, seed)) in (1..=games).zip(schedule) {
        let history = SelfPlay::mixed(variant, Level::MIN, nodes, seed)
            .play(&mut computer, |_, _| {})
            .with_context(|| format!("game {done}, of {variant}"))?;
        let tally = tallies.entry(variant).or_default();
        tally.games += 1;
        tally.plies += history.plies();
        tally.draws += usize::from(history.position().winner().is_none());
        show_progress(done, games);
    }
    for (
        variant,
        Tally {
            games,
            plies,
            draws,
        },
    ) in tallies
    {
        println!("{variant}: {games} games, {plies} plies, {draws} draws, no illegal move");
    }
    Ok(())
}
