//! What comes with a move that is copied from a record.

use itertools::Itertools;

use super::lexer;
use super::vocabulary::Token;

/// Drops `{comments}`, and a result such as `1-0` at the end.
pub(super) fn without_comments_or_result(text: &str) -> String {
    let mut parts = text.split('{');
    let start = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.split_once('}').map_or(part, |(_, after)| after));
    let text = [start].into_iter().chain(rest).join(" ");
    match text.trim_end().rsplit_once(char::is_whitespace) {
        Some((before, last)) if is_result(last) => before.to_owned(),
        _ => text,
    }
}

pub(in crate::engine) fn is_result(word: &str) -> bool {
    let is_share = |share| matches!(share, "0" | "1" | "1/2" | "½");
    word.contains(['-', '–']) && word.split(['-', '–']).all(is_share)
}

/// What follows a number such as `3.`, `12...` or `move 3:`, if the text starts with one.
pub(super) fn after_move_number(text: &str) -> Option<&str> {
    let (before, numbered) = text.split_at(text.find(char::is_numeric)?);
    let rest = numbered.trim_start_matches(char::is_numeric);
    // A bare number before words, as in `2 up`, may be a distance.
    let is_set_off = rest.starts_with(['.', '…', ')', ':'])
        || rest.starts_with(char::is_whitespace) && rest.contains(char::is_numeric);
    // The lexer takes a lone `a` for a word, but before a number it is the file.
    let is_first = lexer::tokens(&format!("{before}0"))?
        .iter()
        .all(|token| matches!(token, Token::Filler | Token::Number(_)));
    (is_set_off && is_first).then_some(rest)
}
