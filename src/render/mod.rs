//! Pictures: boards, replays, charts and lessons. No I/O, and all words come in as strings.
//!
//! Everything is drawn on a `canvas` of one byte a pixel, each an index into the theme's `palette`,
//! which makes a PNG or GIF small and quick to encode. Shapes and text become a `mask` once, and are
//! then stamped in any ink.

mod advice;
mod board;
mod cache;
mod canvas;
mod chart;
mod geometry;
mod grid;
mod lesson;
mod mask;
mod name;
mod palette;
mod picture;
mod pieces;
mod plates;
mod replay;
mod scene;
mod sprite;
mod text;
mod theme;

pub(crate) use chart::{ChancesChart, RatingChart, chances_png, rating_png};
pub(crate) use lesson::{Lesson, lesson_png};
pub(crate) use name::PlateName;
pub(crate) use picture::board_png;
pub(crate) use replay::replay_gif;
pub(crate) use scene::{Ghost, LastMove, Plate, Scene, Spotlight};

use crate::game::Theme;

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

#[cfg(test)]
mod tests;
