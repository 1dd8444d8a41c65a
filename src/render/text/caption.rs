//! Names and labels, cut down to what the fonts can draw.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::{built_in, shaped, truncated};

/// Discord's names are at most 32 characters, and a tournament's 40.
const MAX_GRAPHEMES: usize = 40;
/// Vietnamese puts two accents on a letter; more than that is decoration.
const MAX_ACCENTS: usize = 2;
/// Likewise in shaped scripts, of which pointed Hebrew has the most.
const MAX_SHAPED_MARKS: usize = 3;
/// Among Latin letters these are decoration, and not worth reading fonts for.
const SHAPED_PUNCTUATION: &str = "・、。〜【】「」『』《》〈〉׳״־،؟।";
/// They count as letters, but show nothing.
const HANGUL_FILLERS: [char; 4] = ['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}'];

/// Words for a picture, and what to show in their place if no font has their script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Caption(Vec<String>);

impl Caption {
    /// The best candidate comes first.
    pub fn new(candidates: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self(candidates.into_iter().map(Into::into).collect())
    }

    /// The first candidate that is still recognizable without what cannot be drawn, or else `?`.
    /// It may read fonts from disk.
    pub fn text(&self) -> String {
        let text = self.0.iter().find_map(|name| recognizable(name));
        let text = text.unwrap_or_else(|| "?".to_owned());
        if text.len() <= MAX_GRAPHEMES {
            return text;
        }
        match text.grapheme_indices(true).nth(MAX_GRAPHEMES) {
            Some((end, _)) => format!("{}…", text[..end].trim_end()),
            None => text,
        }
    }
}

/// `text` in plain letters, with single spaces and without anything that no font can draw.
pub(super) fn drawable(text: &str) -> String {
    let text = truncated(text);
    let mut kept = String::new();
    if text.is_ascii() {
        kept.extend(text.chars().filter(is_built_in));
    } else {
        let has_shaped_letters = text.chars().any(is_shaped_letter);
        for grapheme in text.graphemes(true) {
            let plain = in_built_in_font(grapheme);
            let needs_font = plain.is_empty() && has_shaped_letters;
            let shaped = needs_font.then(|| in_any_font(grapheme)).flatten();
            kept += &shaped.unwrap_or(plain);
        }
    }
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_built_in(&c: &char) -> bool {
    c.is_whitespace() || built_in::can_draw(c)
}

fn in_built_in_font(grapheme: &str) -> String {
    let plain = without_stacked_marks(grapheme.nfkd().collect(), MAX_ACCENTS);
    plain.nfc().filter(is_built_in).collect()
}

fn in_any_font(grapheme: &str) -> Option<String> {
    let first = grapheme.chars().next()?;
    let is_wanted = is_shaped_letter(first) || SHAPED_PUNCTUATION.contains(first);
    // Not by compatibility, which would split a Thai vowel round its tone mark.
    let letter = without_stacked_marks(grapheme.nfc().collect(), MAX_SHAPED_MARKS);
    Some(letter.collect::<String>()).filter(|letter| is_wanted && shaped::can_draw(letter))
}

fn without_stacked_marks(mut letter: Vec<char>, most: usize) -> impl Iterator<Item = char> {
    let is_stacked = |marks: &[char]| marks.iter().all(|&c| is_combining_mark(c));
    if letter.windows(most + 1).any(is_stacked) {
        letter.retain(|&c| !is_combining_mark(c));
    }
    letter.into_iter()
}

/// What can be drawn of a name, if that is all of it or at least half of its letters and digits.
fn recognizable(name: &str) -> Option<String> {
    let kept = drawable(name);
    if kept == name.trim() {
        return (!kept.is_empty()).then_some(kept);
    }
    let letters = |text| truncated(text).nfkc().filter(is_letter).count();
    let before = letters(name);
    let after = letters(&kept);
    let only_a_number = after < before && !kept.chars().any(char::is_alphabetic);
    (after > 0 && 2 * after >= before && !only_a_number).then(|| without_empty_brackets(kept))
}

fn is_shaped_letter(c: char) -> bool {
    is_letter(&c) && shaped::is_of_shaped_script(c)
}

/// Or a digit.
fn is_letter(c: &char) -> bool {
    c.is_alphanumeric() && !is_combining_mark(*c) && !HANGUL_FILLERS.contains(c)
}

/// Tidies what is left of a name such as `Ana (🔥)` or `🔥 | Ana`.
fn without_empty_brackets(name: String) -> String {
    let name = ["()", "[]", "{}"]
        .iter()
        .fold(name, |name, pair| name.replace(pair, ""));
    drawable(name.trim_matches([' ', '|', '·', '•']))
}
