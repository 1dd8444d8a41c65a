//! Makes the network from nothing but self-play. See docs/network.md.
//!
//! Each generation plays games with the last one's network, and then learns from the latest games.

mod fit;
mod folder;
mod games;
mod lessons;
mod model;
mod parallel;
mod readout;
mod reals;
#[cfg(test)]
mod tests;
mod trial;

use std::fmt;
use std::num::{NonZeroU16, NonZeroU32};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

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
const REMEMBERED_GENERATIONS: usize = 16;
/// For so many games of self-play, a new network plays a pair against the last.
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

/// What plays a generation's games. The first has no network, only rules of thumb.
type Parent = Option<Arc<Network>>;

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
    let mut parents = vec![None];
    for generation in (1..=generations.get()).map(Generation) {
        let network = match run.folder.network(generation)? {
            Some(network) => Arc::new(network),
            None => {
                run.say(format_args!("generation {} of {generations}", generation.0));
                run.breed(generation, &parents)?
            }
        };
        parents.push(Some(network));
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
    /// `parents` has one for each generation up to this.
    fn breed(&self, generation: Generation, parents: &[Parent]) -> anyhow::Result<Arc<Network>> {
        let mut lessons = Vec::new();
        let lineage = (1..=generation.0).map(Generation).zip(parents);
        for (earlier, parent) in lineage.rev().take(REMEMBERED_GENERATIONS) {
            self.play(earlier, parent)?;
            self.recall(earlier, &mut lessons)?;
        }

        let parent = parents.last().cloned().flatten();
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
        self.say(format_args!(
            "  learnt from {} positions, and scored {:.1}% in {} games against its parent",
            lessons.len(),
            100.0 * share,
            2 * pairs
        ));
        Ok(child)
    }

    /// Plays those of a generation's games that are not in the folder.
    fn play(&self, generation: Generation, parent: &Parent) -> anyhow::Result<()> {
        let first_seed = self.rng(generation).fork().u64(..);
        self.begin(generation, "playing", self.batches() as usize);
        let new_thinker = || Thinker::guided_by(parent.clone());
        parallel::map(self.batches(), self.bar, new_thinker, |thinker, batch| {
            if self.folder.has_games(generation, batch) {
                return Ok(());
            }
            let seeds = self
                .games_in(batch)
                .map(|game| first_seed.wrapping_add(game.into()));
            let games = seeds.map(|seed| Game::play(thinker, self.recipe.nodes, seed));
            let games: Vec<Game> = games.collect::<anyhow::Result<_>>()?;
            self.folder.save_games(generation, batch, &games)
        })?;
        Ok(())
    }

    /// Adds the lessons of a generation's games to `all`.
    fn recall(&self, generation: Generation, all: &mut Vec<Lesson>) -> anyhow::Result<()> {
        self.begin(generation, "reading", self.batches() as usize);
        let read = |(): &mut (), batch| {
            let games = self
                .folder
                .games(generation, batch, self.games_in(batch).len())?;
            Ok(games.iter().flat_map(lessons).collect::<Vec<_>>())
        };
        let batches = parallel::map(self.batches(), self.bar, || (), read)?;
        all.extend(batches.into_iter().flatten());
        Ok(())
    }

    fn batches(&self) -> u32 {
        self.recipe.games.get().div_ceil(BATCH_GAMES)
    }

    fn games_in(&self, batch: u32) -> Range<u32> {
        let first = batch * BATCH_GAMES;
        first
            ..first
                .saturating_add(BATCH_GAMES)
                .min(self.recipe.games.get())
    }

    /// Each generation has its own, so a run may resume at any.
    fn rng(&self, generation: Generation) -> fastrand::Rng {
        let seed = super::game_seeds(self.recipe.seed).nth(generation.0.into());
        fastrand::Rng::with_seed(seed.unwrap_or_default())
    }

    /// Unlike the bar, this shows in a log too.
    fn say(&self, line: fmt::Arguments<'_>) {
        self.bar.suspend(|| println!("{line}"));
    }

    fn begin(&self, generation: Generation, task: &str, steps: usize) {
        self.bar
            .set_message(format!("generation {}: {task}", generation.0));
        self.bar.set_length(steps as u64);
        self.bar.set_position(0);
    }
}
