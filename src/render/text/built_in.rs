//! The compiled-in font, for scripts in which each character is one glyph.

use std::sync::{Arc, LazyLock};

use ab_glyph::{Font, FontRef, ScaleFont};
use image::{GrayImage, Luma};
use imageproc::drawing::draw_text_mut;
use quick_cache::sync::Cache;
use unicode_normalization::char::is_combining_mark;

use super::{CAP_HEIGHT, EDGE_LEVELS, TextLine, scale_of};
use crate::render::cached;
use crate::render::mask::Mask;

pub(super) static BYTES: &[u8] = include_bytes!("../../../assets/fonts/NotoSans-Bold.ttf");

/// A character and its size.
type GlyphKey = (char, u16);

static FONT: LazyLock<FontRef<'static>> =
    LazyLock::new(|| FontRef::try_from_slice(BYTES).expect("the compiled-in font is valid"));
static GLYPHS: LazyLock<Cache<GlyphKey, Arc<Mask>>> = LazyLock::new(|| Cache::new(1024));

pub(super) fn can_draw(c: char) -> bool {
    // Latin, Greek, Cyrillic, punctuation and signs. The font has glyphs outside these, but they
    // need shaping, or are pictures of invisible characters.
    let needs_no_shaping = matches!(c,
        '¡'..='¬' | '®'..='\u{52f}' | '\u{1d00}'..='\u{1fff}' | '\u{2010}'..='\u{2027}'
        | '\u{2030}'..='\u{205e}' | '\u{20a0}'..='\u{2212}' | '\u{2c60}'..='\u{2c7f}'
        | '\u{a640}'..='\u{a7ff}');
    matches!(c, ' '..='~') || needs_no_shaping && !is_combining_mark(c) && FONT.glyph_id(c).0 != 0
}

pub(super) fn width(text: &str, size: f32) -> f32 {
    text.chars().map(|c| advance(c, size)).sum()
}

/// A busy bot meets far more names than letters, so each glyph is drawn once.
pub(super) fn layout(text: &str, size: f32) -> TextLine {
    let mut glyphs = Vec::new();
    let mut width = 0.0_f32;
    for c in text.chars() {
        let glyph = cached(&GLYPHS, &(c, size as u16), || rasterize(c, size));
        glyphs.push((width.round(), glyph));
        width += advance(c, size);
    }
    TextLine { glyphs, width }
}

fn rasterize(c: char, size: f32) -> Mask {
    let scale = scale_of(&FONT, size);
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

fn advance(c: char, size: f32) -> f32 {
    FONT.as_scaled(scale_of(&FONT, size))
        .h_advance(FONT.glyph_id(c))
}

#[test]
fn no_character_is_drawn_as_the_missing_glyph_box() {
    for c in ('\0'..='\u{1ffff}').filter(|&c| can_draw(c)) {
        assert_ne!(FONT.glyph_id(c).0, 0, "{c:?}");
    }
}
