//! A player's name as a plate can show it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::text::{bounded, drawable};

/// Discord's names are at most 32 characters, though folding can lengthen them.
const MAX_CHARS: usize = 40;

/// A short name of which the font can draw every character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlateName(String);

impl PlateName {
    /// The first candidate that is still recognizable without what cannot be drawn, or else `?`.
    pub fn first_drawable<'a>(candidates: impl IntoIterator<Item = &'a str>) -> Self {
        let name = candidates.into_iter().find_map(recognizable);
        let name = name.unwrap_or_else(|| "?".to_owned());
        Self(match name.char_indices().nth(MAX_CHARS) {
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
    let (before, after) = (letters(bounded(name)), letters(&kept));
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
