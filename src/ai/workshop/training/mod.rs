//! Makes a variant's network from nothing but self-play. See docs/network.md.
//!
//! Each generation plays games with the last one's network, and then learns from the latest games.

mod data;
mod folder;
mod model;
mod optimiser;
mod parallel;
mod test_match;
#[cfg(test)]
mod tests;

use std::fmt;
use std::num::{NonZeroU16, NonZeroU32};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indicatif::ProgressBar;

use crate::ai::Computer;
use crate::ai::network::Network;
use crate::engine::Variant;
use data::{Game, Sample, samples};
use folder::Folder;
use model::Model;

/// Games are saved in batches of so many, which is the most that a core can lose when stopped.
const BATCH_GAMES: u32 = 100;
/// A network learns from the games of so many generations.
const REPLAY_GENERATIONS: usize = 16;
/// For so many games of self-play, a new network plays a pair against the last.
const GAMES_PER_TEST_PAIR: u32 = 100;

/// All that decides what each generation's network will be.
#[derive(Clone, Copy)]
pub(crate) struct TrainingOptions {
    pub variant: Variant,
    pub seed: u64,
    /// For each generation.
    pub games: NonZeroU32,
    /// For each move.
    pub nodes: u64,
}

/// As the command's options.
impl fmt::Display for TrainingOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            variant,
            seed,
            games,
            nodes,
        } = self;
        write!(
            f,
            "--variant {variant} --seed {seed} --games {games} --nodes {nodes}"
        )
    }
}

/// Counted from 1.
#[derive(Clone, Copy)]
struct Generation(u16);

/// What plays a generation's games. The first has no trained network.
type Parent = Option<Arc<Network>>;

/// Trains the generations that `folder` lacks, and returns the file of the last one's network.
pub(crate) fn train(
    options: TrainingOptions,
    generations: NonZeroU16,
    folder: &Path,
    bar: &ProgressBar,
) -> anyhow::Result<PathBuf> {
    let folder = Folder::open(folder, options)?;
    let trainer = Trainer {
        options,
        folder,
        bar,
    };
    let mut parents = vec![None];
    for generation in (1..=generations.get()).map(Generation) {
        let network = match trainer.folder.network(generation)? {
            Some(network) => Arc::new(network),
            None => {
                trainer.log(format_args!("generation {} of {generations}", generation.0));
                trainer.train_generation(generation, &parents)?
            }
        };
        parents.push(Some(network));
    }
    bar.finish_and_clear();
    Ok(trainer.folder.network_path(Generation(generations.get())))
}

struct Trainer<'a> {
    options: TrainingOptions,
    folder: Folder,
    bar: &'a ProgressBar,
}

impl Trainer<'_> {
    /// `parents` has one for each generation up to this.
    fn train_generation(
        &self,
        generation: Generation,
        parents: &[Parent],
    ) -> anyhow::Result<Arc<Network>> {
        let mut samples = Vec::new();
        let generations = (1..=generation.0).map(Generation).zip(parents);
        for (earlier, parent) in generations.rev().take(REPLAY_GENERATIONS) {
            self.play(earlier, parent)?;
            self.load_samples(earlier, &mut samples)?;
        }

        let parent = parents.last().cloned().flatten();
        let mut rng = self.rng(generation);
        let mut model = parent
            .as_deref()
            .map_or_else(|| Model::random(self.options.variant, &mut rng), Model::of);
        self.start_stage(generation, "learning", optimiser::EPOCHS * samples.len());
        optimiser::fit(&mut model, &mut samples, &mut rng, |done| {
            self.bar.inc(done as u64)
        });
        let bytes = model.to_bytes();
        let child = Arc::new(Network::read(self.options.variant, &bytes)?);

        let pairs = self.options.games.get().div_ceil(GAMES_PER_TEST_PAIR);
        self.start_stage(generation, "testing", pairs as usize);
        let rivals = [Some(child.clone()), parent];
        let share = test_match::score(&rivals, self.options, pairs, rng.u64(..), self.bar)?;
        self.folder.save_network(generation, &bytes)?;
        self.log(format_args!(
            "  learnt from {} positions, and scored {:.1}% in {} games against its parent",
            samples.len(),
            100.0 * share,
            2 * pairs
        ));
        Ok(child)
    }

    /// Plays those of a generation's games that are not in the folder.
    fn play(&self, generation: Generation, parent: &Parent) -> anyhow::Result<()> {
        let first_seed = self.rng(generation).fork().u64(..);
        self.start_stage(generation, "playing", self.batches() as usize);
        let new_thinker = || Computer::with_network(parent.clone());
        parallel::map(self.batches(), self.bar, new_thinker, |computer, batch| {
            if self.folder.has_games(generation, batch) {
                return Ok(());
            }
            let seeds = self
                .games_in(batch)
                .map(|game| first_seed.wrapping_add(game.into()));
            let games = seeds.map(|seed| Game::play(computer, self.options, seed));
            let games: Vec<Game> = games.collect::<anyhow::Result<_>>()?;
            self.folder.save_games(generation, batch, &games)
        })?;
        Ok(())
    }

    /// Adds the samples of a generation's games to `all`.
    fn load_samples(&self, generation: Generation, all: &mut Vec<Sample>) -> anyhow::Result<()> {
        self.start_stage(generation, "reading", self.batches() as usize);
        let read = |(): &mut (), batch| {
            let games = self
                .folder
                .games(generation, batch, self.games_in(batch).len())?;
            Ok(games.iter().flat_map(samples).collect::<Vec<_>>())
        };
        let batches = parallel::map(self.batches(), self.bar, || (), read)?;
        all.extend(batches.into_iter().flatten());
        Ok(())
    }

    fn batches(&self) -> u32 {
        self.options.games.get().div_ceil(BATCH_GAMES)
    }

    fn games_in(&self, batch: u32) -> Range<u32> {
        let first = batch * BATCH_GAMES;
        let end = first.saturating_add(BATCH_GAMES);
        first..end.min(self.options.games.get())
    }

    /// Each generation has its own, so a run may resume at any.
    fn rng(&self, generation: Generation) -> fastrand::Rng {
        let seed = super::game_seeds(self.options.seed).nth(generation.0.into());
        fastrand::Rng::with_seed(seed.unwrap_or_default())
    }

    /// Unlike the bar, this shows in a log too.
    fn log(&self, line: fmt::Arguments<'_>) {
        self.bar.suspend(|| println!("{line}"));
    }

    fn start_stage(&self, generation: Generation, stage: &str, steps: usize) {
        self.bar
            .set_message(format!("generation {}: {stage}", generation.0));
        self.bar.set_length(steps as u64);
        self.bar.set_position(0);
    }
}
