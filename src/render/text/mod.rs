//! Lines of text, fitted to a width.

mod built_in;
mod caption;
mod shaped;

use std::sync::{Arc, LazyLock};

use ab_glyph::{Font, FontRef, PxScale};
use quick_cache::sync::Cache;
use strum::{Display, VariantArray};
use unicode_segmentation::UnicodeSegmentation;

pub(crate) use caption::Caption;

use super::cached;
use super::mask::Mask;
use caption::drawable;

/// More characters than fit across any picture.
const MAX_CHARS: usize = 256;
/// Text shrinks to this fraction of its size before it is cut short.
const MIN_SCALE: f32 = 0.8;
/// Shades in a letter's edge. More would make every picture larger.
const EDGE_LEVELS: u8 = 5;
/// The height of the built-in font's capitals, in ems.
const CAP_HEIGHT: f32 = 0.714;

/// A size, a maximum width and the text.
type LineKey = (u16, u16, String);

static LINES: LazyLock<Cache<LineKey, Arc<TextLine>>> = LazyLock::new(|| Cache::new(256));

/// Text ready to draw. Its origin is its left end, halfway up a capital.
pub(super) struct TextLine {
    /// Each with how far right of the origin it begins.
    pub glyphs: Vec<(f32, Arc<Mask>)>,
    pub width: f32,
}

impl TextLine {
    /// `size` is the em in pixels.
    pub fn new(text: &str, size: f32) -> Arc<Self> {
        Self::fitted(text, size, f32::MAX)
    }

    /// Shrunk a little, then cut short with an ellipsis, if it is wider than `max_width`.
    pub fn fitted(text: &str, size: f32, max_width: f32) -> Arc<Self> {
        let key = (size as u16, max_width as u16, truncated(text).to_owned());
        cached(&LINES, &key, || {
            let size = f32::from(key.0);
            let max_width = f32::from(key.1);
            let mut text = drawable(text);
            let scale = (max_width / width_of(&text, size).max(1.0)).clamp(MIN_SCALE, 1.0);
            let size = (size * scale).floor();
            if width_of(&text, size) > max_width + 0.5 {
                text = ellipsized(&text, size, max_width);
            }
            if needs_shaping(&text) {
                shaped::layout(&text, size)
            } else {
                built_in::layout(&text, size)
            }
        })
    }
}

fn needs_shaping(text: &str) -> bool {
    !text.chars().all(built_in::can_draw)
}

fn width_of(text: &str, size: f32) -> f32 {
    if needs_shaping(text) {
        shaped::width(text, size)
    } else {
        built_in::width(text, size)
    }
}

fn ellipsized(text: &str, size: f32, max_width: f32) -> String {
    let cut = |&end: &usize| format!("{}…", text[..end].trim_end());
    let starts = text.grapheme_indices(true).map(|(start, _)| start);
    let ends: Vec<_> = starts.collect();
    let fitting = ends.partition_point(|end| width_of(&cut(end), size) <= max_width);
    ends[..fitting].last().map(cut).unwrap_or_default()
}

/// The start of `text`, so that no input makes much work.
fn truncated(text: &str) -> &str {
    let end = text.char_indices().nth(MAX_CHARS);
    end.map_or(text, |(end, _)| &text[..end])
}

/// ab_glyph measures a font by the height of its line, not by its em.
fn scale_of(font: &FontRef<'_>, size: f32) -> PxScale {
    let line = font.height_unscaled();
    PxScale::from(size * line / font.units_per_em().unwrap_or(line))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub(crate) enum Script {
    Latin,
    Greek,
    Cyrillic,
    Chinese,
    Japanese,
    Korean,
    Arabic,
    Hebrew,
    Thai,
    Devanagari,
}

impl Script {
    pub fn can_be_drawn(self) -> bool {
        let sample = match self {
            Self::Latin => "Añễ",
            Self::Greek => "Ωή",
            Self::Cyrillic => "Жї",
            Self::Chinese => "汉漢",
            Self::Japanese => "あア歩",
            Self::Korean => "한글",
            Self::Arabic => "عربي",
            Self::Hebrew => "עברית",
            Self::Thai => "ไทย",
            Self::Devanagari => "नागरी",
        };
        drawable(sample) == sample
    }
}
