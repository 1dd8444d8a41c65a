//! Lines of text and players' names, cut down to what the font can draw and fitted to a width.

use std::sync::{Arc, LazyLock};

use ab_glyph::{Font, FontRef, PxScale, ScaleFont};
use image::{GrayImage, Luma};
use imageproc::drawing::draw_text_mut;
use quick_cache::sync::Cache;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::cached;
use super::mask::Mask;

/// More characters than fit across any picture.
const MAX_CHARS: usize = 256;
/// Discord's names are at most 32 characters, though normalizing can lengthen them.
const MAX_NAME_CHARS: usize = 40;
/// Vietnamese puts two accents on a letter; more than that is decoration.
const MAX_ACCENTS: usize = 2;
/// Text shrinks to this fraction of its size before it is cut short.
const MIN_SCALE: f32 = 0.8;
/// Shades in a letter's edge. More would make every picture larger.
const EDGE_LEVELS: u8 = 5;
/// The height of the font's capitals, in ems.
const CAP_HEIGHT: f32 = 0.714;

/// A character and its size.
type GlyphKey = (char, u16);
/// A size, a maximum width and the text.
type LineKey = (u16, u16, String);

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../assets/fonts/NotoSans-Bold.ttf"))
        .expect("the compiled-in font is valid")
});
static GLYPHS: LazyLock<Cache<GlyphKey, Arc<Mask>>> = LazyLock::new(|| Cache::new(1024));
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
            let (size, max_width, mut text) = (f32::from(key.0), f32::from(key.1), drawable(text));
            let scale = (max_width / width_of(&text, size).max(1.0)).clamp(MIN_SCALE, 1.0);
            let size = (size * scale).floor();
            if width_of(&text, size) > max_width + 0.5 {
                text = ellipsized(&text, size, max_width);
            }
            Self::layout(&text, size)
        })
    }

    /// A busy bot meets far more names than letters, so each glyph is drawn once.
    fn layout(text: &str, size: f32) -> Self {
        let (mut glyphs, mut width) = (Vec::new(), 0.0_f32);
        for c in text.chars() {
            let glyph = cached(&GLYPHS, &(c, size as u16), || rasterize(c, size));
            glyphs.push((width.round(), glyph));
            width += advance(c, size);
        }
        Self { glyphs, width }
    }
}

fn rasterize(c: char, size: f32) -> Mask {
    let scale = scale_of(size);
    // Accents and hooks may reach outside the letter's own box.
    let margin = (size / 2.0).ceil();
    let mut image = GrayImage::new(
        (advance(c, size) + 2.0 * margin) as u32,
        (scale.y + 2.0 * margin) as u32,
    );
    let inset = margin as i32;
    draw_text_mut(
        &mut image,
        Luma([255]),
        inset,
        inset,
        scale,
        &*FONT,
        &c.to_string(),
    );
    let middle = margin + FONT.as_scaled(scale).ascent() - size * CAP_HEIGHT / 2.0;
    Mask::from_image(&image, (margin as i16, middle.round() as i16), EDGE_LEVELS)
}

/// The start of `text`, so that no input makes much work.
fn truncated(text: &str) -> &str {
    let end = text.char_indices().nth(MAX_CHARS);
    end.map_or(text, |(end, _)| &text[..end])
}

/// `text` in plain letters, with single spaces and without anything that the font cannot draw.
pub(super) fn drawable(text: &str) -> String {
    let decomposed: Vec<char> = truncated(text).nfkd().collect();
    let letters = decomposed.chunk_by(|_, &next| is_combining_mark(next));
    let without_stacked_accents = letters.flat_map(|letter| match letter.len() - 1 {
        0..=MAX_ACCENTS => letter,
        _ => &letter[..1],
    });
    let kept: String = (without_stacked_accents.copied().nfc())
        .filter(|&c| c.is_whitespace() || can_draw(c))
        .collect();
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn can_draw(c: char) -> bool {
    // Latin, Greek, Cyrillic, punctuation and signs. The font has glyphs outside these, but they
    // need shaping, or are pictures of invisible characters.
    let needs_no_shaping = matches!(c,
        '!'..='~' | '¡'..='¬' | '®'..='\u{52f}' | '\u{1d00}'..='\u{1fff}' | '\u{2010}'..='\u{2027}'
        | '\u{2030}'..='\u{205e}' | '\u{20a0}'..='\u{2212}' | '\u{2c60}'..='\u{2c7f}'
        | '\u{a640}'..='\u{a7ff}');
    needs_no_shaping && !is_combining_mark(c) && FONT.glyph_id(c).0 != 0
}

fn ellipsized(text: &str, size: f32, max_width: f32) -> String {
    let mut left = max_width - width_of("…", size);
    if left < 0.0 {
        return String::new();
    }
    let fits = |&c: &char| {
        left -= advance(c, size);
        left >= 0.0
    };
    let start: String = text.chars().take_while(fits).collect();
    format!("{}…", start.trim_end())
}

fn width_of(text: &str, size: f32) -> f32 {
    text.chars().map(|c| advance(c, size)).sum()
}

fn advance(c: char, size: f32) -> f32 {
    FONT.as_scaled(scale_of(size)).h_advance(FONT.glyph_id(c))
}

/// ab_glyph measures a font by the height of its line, not by its em.
fn scale_of(size: f32) -> PxScale {
    let line = FONT.height_unscaled();
    PxScale::from(size * line / FONT.units_per_em().unwrap_or(line))
}

/// A short name of which the font can draw every character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlateName(String);

impl PlateName {
    /// The first candidate that is still recognizable without what cannot be drawn, or else `?`.
    pub fn first_drawable<'a>(candidates: impl IntoIterator<Item = &'a str>) -> Self {
        let name = candidates.into_iter().find_map(recognizable);
        let name = name.unwrap_or_else(|| "?".to_owned());
        Self(match name.char_indices().nth(MAX_NAME_CHARS) {
            Some((end, _)) => format!("{}…", name[..end].trim_end()),
            None => name,
        })
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }
}

/// What can be drawn of a name, if that is all of it or at least half of its letters and digits.
fn recognizable(name: &str) -> Option<String> {
    let kept = drawable(name);
    if kept == name.trim() {
        return (!kept.is_empty()).then_some(kept);
    }
    let (before, after) = (letters(truncated(name)), letters(&kept));
    let only_a_number = after < before && !kept.chars().any(char::is_alphabetic);
    (after > 0 && 2 * after >= before && !only_a_number).then(|| without_empty_brackets(kept))
}

fn letters(text: &str) -> usize {
    let counts = |&c: &char| c.is_alphanumeric() && !is_combining_mark(c);
    text.nfkc().filter(counts).count()
}

/// Tidies what is left of a name such as `Ana (🔥)` or `🔥 | Ana`.
fn without_empty_brackets(name: String) -> String {
    let name = ["()", "[]", "{}"]
        .iter()
        .fold(name, |name, pair| name.replace(pair, ""));
    drawable(name.trim_matches([' ', '|', '·', '•']))
}
