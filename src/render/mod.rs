//! Pictures: boards, replays, charts, standings and lessons. All words come from the caller, and the
//! only I/O is reading fonts.
//!
//! Shapes and text become a `mask` once, and a `canvas` lists where each is filled with which paint.
//! A pixel is one byte, an index into the theme's `palette`, which makes a PNG or GIF small.

mod board;
mod canvas;
mod chart;
mod geometry;
mod lesson;
mod marks;
mod mask;
mod palette;
mod picture;
mod plates;
mod png_writer;
mod replay;
mod scene;
mod sprite;
mod standings;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod votes;

use std::convert::Infallible;
use std::hash::Hash;
use std::sync::Arc;

use quick_cache::Weighter;
use quick_cache::sync::Cache;

pub(crate) use chart::{ChancesChart, RatingChart, UsageChart, chances_png, rating_png, usage_png};
pub(crate) use lesson::{Lesson, lesson_png};
pub(crate) use picture::board_png;
pub(crate) use replay::replay_gif;
pub(crate) use scene::{Ghost, LastMove, Plate, Scene, Spotlight};
pub(crate) use standings::{Standings, StandingsRow, podium_png, standings_png};
pub(crate) use text::{Caption, Script};

/// Why a picture could not be made.
#[derive(Debug, thiserror::Error)]
pub(crate) enum RenderError {
    #[error("a replay needs at least one frame")]
    NoFrames,
    #[error("could not encode the PNG: {0}")]
    Png(#[from] png::EncodingError),
    #[error("could not encode the GIF: {0}")]
    Gif(#[from] gif::EncodingError),
}

/// `get_or_insert_with`, for a value whose making cannot fail.
fn cached<K: Clone + Eq + Hash, V>(
    cache: &Cache<K, Arc<V>, impl Weighter<K, Arc<V>> + Clone>,
    key: &K,
    make: impl FnOnce() -> V,
) -> Arc<V> {
    let Ok(value) = cache.get_or_insert_with(key, || Ok::<_, Infallible>(Arc::new(make())));
    value
}
