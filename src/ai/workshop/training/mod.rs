//! Makes the network from nothing but self-play. See docs/network.md.
//!
//! Each generation plays games with the last one's network, and then learns from the latest games.

mod fit;
mod folder;
mod games;
mod lessons;
mod model;
mod parallel;
#[cfg(test)]
mod tests;
mod trial;

use std::fmt;
use std::num::{NonZeroU16, NonZeroU32};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use indicatif::ProgressBar;

use crate::ai::Thinker;
use crate::ai::network::Network;
use folder::Folder;
use games::Game;
use lessons::{Lesson, lessons};
use model::Model;

/// Games are saved in batches of so many, which is the most that a core can lose when stopped.
const BATCH_GAMES: u32 = 100;
/// A network learns from the games of so many generations.
const REMEMBERED_GENERATIONS: u16 = 16;
/// One game in so many is played again between a new network and the last, to compare them.
const GAMES_PER_TRIAL_PAIR: u32 = 100;

/// All that decides what each generation's network will be.
#[derive(Clone, Copy)]
pub(crate) struct Recipe {
    pub seed: u64,
    /// For each generation.
    pub games: NonZeroU32,
    /// For each move.
    pub nodes: u64,
}

/// As the command's options.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seed, games, nodes } = self;
        write!(f, "--seed {seed} --games {games} --nodes {nodes}")
    }
}

/// Counted from 1.
#[derive(Clone, Copy)]
struct Generation(u16);

/// Trains the generations that `folder` lacks, and returns the file of the last one's network.
pub(crate) fn train(
    recipe: Recipe,
    generations: NonZeroU16,
    folder: &Path,
    bar: &ProgressBar,
) -> anyhow::Result<PathBuf> {
    let folder = Folder::open(folder, recipe)?;
    let run = Run {
        recipe,
        folder,
        bar,
    };
    let mut latest = None;
    for generation in (1..=generations.get()).map(Generation) {
        latest = Some(match run.folder.network(generation)? {
            Some(network) => Arc::new(network),
            None => run.breed(generation, latest)?,
        });
    }
    bar.finish_and_clear();
    Ok(run.folder.network_path(Generation(generations.get())))
}

struct Run<'a> {
    recipe: Recipe,
    folder: Folder,
    bar: &'a ProgressBar,
}

impl Run<'_> {
    /// The first generation has no `parent`: its games are played by rules of thumb.
    fn breed(
        &self,
        generation: Generation,
        parent: Option<Arc<Network>>,
    ) -> anyhow::Result<Arc<Network>> {
        self.play(generation, &parent)?;
        let mut lessons = self.recall(generation)?;

        let mut rng = self.rng(generation);
        let mut model = parent
            .as_deref()
            .map_or_else(|| Model::random(&mut rng), Model::of);
        self.begin(generation, "learning", fit::EPOCHS * lessons.len());
        fit::fit(&mut model, &mut lessons, &mut rng, |done| {
            self.bar.inc(done as u64)
        });
        let bytes = model.to_bytes();
        let child = Arc::new(Network::read(&bytes)?);

        let pairs = self.recipe.games.get().div_ceil(GAMES_PER_TRIAL_PAIR);
        self.begin(generation, "testing", pairs as usize);
        let rivals = [Some(child.clone()), parent];
        let share = trial::score(&rivals, self.recipe.nodes, pairs, rng.u64(..), self.bar)?;
        self.folder.save_network(generation, &bytes)?;
        self.bar.suspend(|| {
            println!(
                "generation {}: {} positions, {:.1}% of {} games against the last",
                generation.0,
                lessons.len(),
                100.0 * share,
                2 * pairs
            );
        });
        Ok(child)
    }

    fn play(&self, generation: Generation, network: &Option<Arc<Network>>) -> anyhow::Result<()> {
        let Recipe { games, nodes, .. } = self.recipe;
        let first_seed = self.rng(generation).fork().u64(..);
        self.begin(generation, "playing", self.batches() as usize);
        let new_thinker = || Thinker::guided_by(network.clone());
        parallel::map(self.batches(), self.bar, new_thinker, |thinker, batch| {
            if self.folder.has_games(generation, batch) {
                return Ok(());
            }
            let numbers = (batch * BATCH_GAMES..games.get()).take(BATCH_GAMES as usize);
            let play =
                |number: u32| Game::play(thinker, nodes, first_seed.wrapping_add(number.into()));
            let games: Vec<Game> = numbers.map(play).collect::<anyhow::Result<_>>()?;
            self.folder.save_games(generation, batch, &games)
        })?;
        Ok(())
    }

    /// The lessons of the latest games.
    fn recall(&self, generation: Generation) -> anyhow::Result<Vec<Lesson>> {
        let mut all = Vec::new();
        let remembered = (1..=generation.0).rev().take(REMEMBERED_GENERATIONS.into());
        self.begin(
            generation,
            "reading",
            remembered.len() * self.batches() as usize,
        );
        for earlier in remembered.map(Generation) {
            let read = |(): &mut (), batch| {
                let games = self.folder.games(earlier, batch)?;
                Ok(games.iter().flat_map(lessons).collect::<Vec<_>>())
            };
            let batches = parallel::map(self.batches(), self.bar, || (), read)
                .with_context(|| format!("the games of generation {} are damaged", earlier.0))?;
            all.extend(batches.into_iter().flatten());
        }
        Ok(all)
    }

    fn batches(&self) -> u32 {
        self.recipe.games.get().div_ceil(BATCH_GAMES)
    }

    /// Each generation has its own, so a run may resume at any.
    fn rng(&self, generation: Generation) -> fastrand::Rng {
        let seed = super::game_seeds(self.recipe.seed).nth(generation.0.into());
        fastrand::Rng::with_seed(seed.unwrap_or_default())
    }

    fn begin(&self, generation: Generation, task: &str, steps: usize) {
        self.bar
            .set_message(format!("generation {}: {task}", generation.0));
        self.bar.set_length(steps as u64);
        self.bar.set_position(0);
    }
}
