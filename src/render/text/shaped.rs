//! Text that needs shaping or the system's fonts, which are not read until some does.

use std::sync::{Arc, LazyLock, Mutex};

use ab_glyph::{Font, FontRef, GlyphId, OutlinedGlyph, VariableFont, point};
use cosmic_text::fontdb::{Database, Source};
use cosmic_text::{
    Attrs, AttrsList, Family, FontSystem, Hinting, LayoutGlyph, ShapeLine, Shaping, Weight, Wrap,
};
use image::GrayImage;
use quick_cache::sync::Cache;

use super::{CAP_HEIGHT, EDGE_LEVELS, TextLine, built_in, scale_of};
use crate::locked;
use crate::render::cached;
use crate::render::mask::Mask;

/// Chooses among the regional forms of Han characters. Our own labels need the Japanese ones.
const HAN_LOCALE: &str = "ja";

static FONTS: LazyLock<Mutex<FontSystem>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_font_source(Source::Binary(Arc::new(built_in::BYTES)));
    if cfg!(test) {
        fonts.load_fonts_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/fonts"));
    } else {
        fonts.load_system_fonts();
    }
    Mutex::new(FontSystem::new_with_locale_and_db(HAN_LOCALE.into(), fonts))
});
static DRAWABLE: LazyLock<Cache<String, Arc<bool>>> = LazyLock::new(|| Cache::new(4096));

/// Of a script in everyday use that the built-in font lacks. Others, such as hieroglyphs, are in
/// names as decoration, and not worth reading fonts for.
pub(super) fn is_of_shaped_script(letter: char) -> bool {
    use unicode_script::Script::*;
    // These have no script of their own, but lengthen kana and Arabic letters.
    matches!(letter, 'ー' | 'ｰ' | 'ـ')
        || matches!(
            unicode_script::Script::from(letter),
            Arabic
                | Armenian
                | Bengali
                | Bopomofo
                | Devanagari
                | Ethiopic
                | Georgian
                | Gujarati
                | Gurmukhi
                | Han
                | Hangul
                | Hebrew
                | Hiragana
                | Kannada
                | Katakana
                | Khmer
                | Lao
                | Malayalam
                | Myanmar
                | Oriya
                | Sinhala
                | Tamil
                | Telugu
                | Thaana
                | Thai
                | Tibetan
        )
}

/// Whether some font has all of a grapheme, in outlines.
pub(super) fn can_draw(grapheme: &str) -> bool {
    *cached(&DRAWABLE, &grapheme.to_owned(), || {
        let fonts = &mut *locked(&FONTS);
        let glyphs = shape(fonts, grapheme, 16.0);
        !glyphs.iter().any(is_missing) && glyphs.iter().any(|glyph| outline(fonts, glyph).is_some())
    })
}

pub(super) fn width(text: &str, size: f32) -> f32 {
    advance(&shape(&mut locked(&FONTS), text, size))
}

/// The line is one mask, so that joined letters have no seams.
pub(super) fn layout(text: &str, size: f32) -> TextLine {
    let (width, outlines) = {
        let fonts = &mut *locked(&FONTS);
        let glyphs = shape(fonts, text, size);
        let outlines = glyphs.iter().filter_map(|glyph| outline(fonts, glyph));
        (advance(&glyphs), outlines.collect::<Vec<_>>())
    };
    // Vowel signs and tails may reach far outside the line's own box.
    let margin = size.ceil();
    let baseline = (1.5 * size).ceil();
    let mut image = GrayImage::new((width + 2.0 * margin) as u32, (baseline + margin) as u32);
    for outline in outlines {
        let corner = outline.px_bounds().min + point(margin, baseline);
        outline.draw(|x, y, coverage| {
            let x = x.wrapping_add_signed(corner.x as i32);
            let y = y.wrapping_add_signed(corner.y as i32);
            if let Some(pixel) = image.get_pixel_mut_checked(x, y) {
                pixel[0] = pixel[0].saturating_add((coverage * 255.0) as u8);
            }
        });
    }
    let middle = (baseline - size * CAP_HEIGHT / 2.0).round();
    let mask = Mask::from_image(&image, (margin as i16, middle as i16), EDGE_LEVELS);
    TextLine {
        glyphs: vec![(0.0, Arc::new(mask))],
        width,
    }
}

/// Each in its place on the line, whichever way its script runs.
fn shape(fonts: &mut FontSystem, text: &str, size: f32) -> Vec<LayoutGlyph> {
    let style = (Attrs::new().family(Family::Name("Noto Sans"))).weight(Weight::BOLD);
    let line = ShapeLine::new(fonts, text, &AttrsList::new(&style), Shaping::Advanced, 1);
    let rows = line.layout(size, None, Wrap::None, None, None, Hinting::Disabled);
    rows.into_iter().flat_map(|row| row.glyphs).collect()
}

fn advance(glyphs: &[LayoutGlyph]) -> f32 {
    glyphs.iter().map(|glyph| glyph.w).sum()
}

/// It would be drawn as a box.
fn is_missing(glyph: &LayoutGlyph) -> bool {
    glyph.glyph_id == 0
}

/// Placed from the left end of the baseline.
fn outline(fonts: &mut FontSystem, glyph: &LayoutGlyph) -> Option<OutlinedGlyph> {
    if is_missing(glyph) {
        return None;
    }
    let file = fonts.get_font(glyph.font_id, glyph.font_weight)?;
    let index = fonts.db().face(glyph.font_id)?.index;
    let mut font = FontRef::try_from_slice_and_index(file.data(), index).ok()?;
    font.set_variation(b"wght", glyph.font_weight.0.into());
    let size = glyph.font_size;
    let x = glyph.x + size * glyph.x_offset;
    let at = point(x, glyph.y - size * glyph.y_offset);
    font.outline_glyph(GlyphId(glyph.glyph_id).with_scale_and_position(scale_of(&font, size), at))
}
