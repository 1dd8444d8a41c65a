//! Splits a record into tags, numbers and words, and drops its comments and variations.

use super::error::quoted;
use super::words::{is_move, is_result, orientation, resembles_a_move};
use super::{POSITION_TAG, RESULT_TAG, RecordError, VARIANT_TAG, json};
use crate::engine::Variant;

const QUOTES: [char; 8] = ['"', '\'', '`', '“', '”', '‘', '’', '«'];
const LINE_ENDS: [char; 4] = ['\n', '\r', '\u{2028}', '\u{2029}'];
const MAX_TAG_CHARS: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Tag(String, String),
    Number(MoveNumber),
    Word(String),
    /// What stands before it may be a label.
    Colon,
    Comma,
    ListEnd,
    LineEnd,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct MoveNumber {
    pub value: usize,
    /// As in `2...`, which stands inside a round.
    pub is_resumed: bool,
}

#[derive(Default)]
struct Scanner {
    tokens: Vec<Token>,
    last_number: Option<usize>,
    has_moves: bool,
    has_json_game: bool,
    /// The moves are in a program's list, so brackets hide nothing.
    is_list: bool,
    is_one_line: bool,
}

pub(super) fn scan(text: &str) -> Result<Vec<Token>, RecordError> {
    let mut scanner = Scanner {
        is_one_line: !text.trim().contains(LINE_ENDS),
        ..Scanner::default()
    };
    scanner.text(text)?;
    Ok(scanner.tokens)
}

fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find(LINE_ENDS).unwrap_or(text.len()))
}

fn ends_word(c: char) -> bool {
    c.is_whitespace() || QUOTES.contains(&c) || ",;:=|()[]{}，、\u{feff}\u{1a}".contains(c)
}

impl Scanner {
    fn text(&mut self, text: &str) -> Result<(), RecordError> {
        let mut rest = self.line_start(text);
        let mut previous = ' ';
        while let Some(c) = rest.chars().next() {
            let after = &rest[c.len_utf8()..];
            rest = match c {
                _ if LINE_ENDS.contains(&c) => {
                    self.tokens.push(Token::LineEnd);
                    self.line_start(after)
                }
                '{' if json::is_object(rest) => {
                    let object = json::read(rest)?;
                    if object.is_whole_game && std::mem::replace(&mut self.has_json_game, true) {
                        return Err(RecordError::SeveralGames);
                    }
                    self.text(&object.record)?;
                    self.push(Token::ListEnd, object.after)
                }
                '{' => after.split_once('}').ok_or(RecordError::Unclosed(c))?.1,
                '/' if after.starts_with('*') => {
                    after.split_once("*/").ok_or(RecordError::Unclosed(c))?.1
                }
                '/' if after.starts_with('/') => self.line_comment(after)?,
                '#' if !after.starts_with(char::is_numeric) => self.line_comment(after)?,
                ';' if starts_comment(after, previous) => self.line_comment(after)?,
                // A sad face.
                '(' if previous == ':' && !after.starts_with(char::is_alphanumeric) => after,
                '[' | '(' => self.bracket(c, after)?,
                ']' => self.push(Token::ListEnd, after),
                ':' | '=' | '\t' => self.push(Token::Colon, after),
                ',' | ';' | '|' => self.push(Token::Comma, after),
                _ if ends_word(c) || ".…".contains(c) => after,
                _ => self.word(rest),
            };
            previous = c;
        }
        Ok(())
    }

    fn push<'a>(&mut self, token: Token, rest: &'a str) -> &'a str {
        self.tokens.push(token);
        rest
    }

    /// Passes over what only the start of a line can hold.
    fn line_start<'a>(&mut self, text: &'a str) -> &'a str {
        let (whole, next) = split_line(text);
        let line = whole.trim_start_matches(|c: char| c.is_whitespace() || ">\u{feff}".contains(c));
        let is_fence = (line.trim_end().strip_prefix("```"))
            .is_some_and(|syntax| syntax.chars().all(char::is_alphabetic));
        if is_fence || line.starts_with('%') || line.starts_with('#') && next.trim() != "" {
            return next;
        }
        let line = line
            .strip_prefix("* ")
            .filter(|rest| !rest.trim().is_empty())
            .unwrap_or(line);
        let rest = self.position(line).unwrap_or(line);
        &text[whole.len() - rest.len()..]
    }

    /// Takes a position string for a tag, and gives what follows it.
    fn position<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        let is_counts = |part: &str| {
            let is_count = |word: &str| word.len() <= 3 && word.chars().all(|c| c.is_ascii_digit());
            part.split_whitespace().count() > 1 && part.split_whitespace().all(is_count)
        };
        let parts: Vec<_> = line.splitn(5, '/').collect();
        let [first, middle @ .., last] = &parts[..] else {
            return None;
        };
        let has_counts =
            middle.iter().any(|word| is_counts(word)) || middle.len() > 1 && is_counts(last);
        if line.contains(['[', '{']) || !has_counts {
            return None;
        }
        let mut first = first.rsplit([':', '`', '"']).next()?.trim();
        let name = first.split_whitespace().next().unwrap_or_default();
        if name.parse::<Variant>().is_ok() {
            self.tokens
                .push(Token::Tag(VARIANT_TAG.to_owned(), name.to_owned()));
            first = &first[name.len()..];
        }
        let last = last.trim_start();
        let (turn, rest) = last.split_at(last.find(ends_word).unwrap_or(last.len()));
        let text = format!("{first}/{}/{turn}", middle.join("/"));
        self.tokens.push(Token::Tag(POSITION_TAG.to_owned(), text));
        Some(rest)
    }

    /// In a text that has lost its line breaks, it may have swallowed the rest of the game.
    fn line_comment<'a>(&self, text: &'a str) -> Result<&'a str, RecordError> {
        let (comment, rest) = split_line(text);
        let mut words = comment.split(|c| ends_word(c) || c == '.');
        match self
            .is_one_line
            .then(|| words.find(|word| is_move(word)))
            .flatten()
        {
            Some(word) if self.has_moves || comment.contains("1.") => {
                Err(RecordError::MoveInProse(quoted(word)))
            }
            _ => Ok(rest),
        }
    }

    /// It opens a tag, a list of moves, or a comment or a variation.
    fn bracket<'a>(&mut self, open: char, inside: &'a str) -> Result<&'a str, RecordError> {
        if let Some((tag, rest)) = tag(inside).filter(|_| open == '[') {
            return Ok(self.push(tag, rest));
        }
        let start = inside.trim_start_matches(|c: char| c.is_whitespace() || "[(".contains(c));
        let first_word = start
            .trim_start_matches(QUOTES)
            .split(|c| ends_word(c) || c == '.')
            .next();
        let holds_moves =
            first_word.is_some_and(|word| is_move(word) || word == "1") || json::is_object(start);
        let is_list = match open {
            _ if matches!(self.tokens.last(), Some(Token::Number(_))) => {
                self.is_list || !self.has_moves
            }
            _ if start.starts_with(QUOTES) || open == '[' => {
                holds_moves && (self.is_list || !self.has_moves)
            }
            _ => false,
        };
        if is_list || self.is_list && start.starts_with(QUOTES) {
            self.is_list = true;
            return Ok(inside.trim_start_matches(open));
        }
        let close = if open == '[' { ']' } else { ')' };
        let mut depth = 1;
        let mut is_in_comment = false;
        let end = inside.find(|c| {
            is_in_comment = (is_in_comment || c == '{') && c != '}';
            if !is_in_comment {
                depth += i32::from(c == open) - i32::from(c == close);
            }
            depth == 0
        });
        Ok(&inside[end.ok_or(RecordError::Unclosed(open))? + 1..])
    }

    fn word<'a>(&mut self, text: &'a str) -> &'a str {
        let until =
            |ends: &dyn Fn(char) -> bool| text.split_at(text.find(ends).unwrap_or(text.len()));
        let (stem, after) = until(&|c| ends_word(c) || ".…".contains(c));
        let is_numbered = after.starts_with(['.', '…', ')'])
            && !after.trim_start_matches('.').starts_with(char::is_numeric);
        let is_resumed =
            after.starts_with('…') || after.starts_with("..") || after.starts_with(". ..");
        let number = |value| Token::Number(MoveNumber { value, is_resumed });
        if is_numbered && let Ok(value) = stem.trim_start_matches(['*', '_']).parse() {
            self.last_number = Some(value);
            return self.push(number(value), after);
        }
        // A lost line break joins a move to the next number, as in `e82.`.
        if is_numbered
            && let Some(value) = self.last_number.and_then(|last| last.checked_add(1))
            && let Some(played) = stem
                .strip_suffix(&value.to_string())
                .filter(|before| is_move(before))
        {
            self.tokens.push(Token::Word(played.to_owned()));
            self.last_number = Some(value);
            self.has_moves = true;
            return self.push(number(value), after);
        }
        let (word, rest) = match stem {
            "http" | "https" | "<https" if after.starts_with("://") => until(&char::is_whitespace),
            _ if is_move(stem) => {
                self.has_moves = true;
                (stem, after)
            }
            _ => until(&ends_word),
        };
        // Without a letter it is a mark, a time or an evaluation, such as `+=`, `$1` or `0.35`.
        let word = word.trim_end_matches(['.', '…']);
        if word.contains(char::is_alphabetic) && !is_duration(word) || is_result(word) {
            self.tokens.push(Token::Word(word.to_owned()));
        }
        rest
    }
}

fn is_duration(word: &str) -> bool {
    (word.strip_suffix("ms").or(word.strip_suffix('s')))
        .is_some_and(|number| number.parse::<f64>().is_ok())
}

/// A semicolon may also just stand between two moves.
fn starts_comment(after: &str, previous: char) -> bool {
    let end = after
        .find(|c| c == ';' || LINE_ENDS.contains(&c))
        .unwrap_or(after.len());
    let is_prose = |word: &&str| {
        word.contains(char::is_alphabetic)
            && !is_move(word)
            && !resembles_a_move(word)
            && orientation(word).is_none()
    };
    let prose = after[..end]
        .split(|c| ends_word(c) || c == '.')
        .filter(is_prose)
        .count();
    let starts_with_move = after[..end].split_whitespace().next().is_some_and(is_move);
    if previous.is_whitespace() {
        prose > 0 && !after[end..].starts_with(';')
    } else {
        prose > 1 && !after[end..].starts_with(';') && !starts_with_move
    }
}

/// Reads `Name "value"]`, and gives what follows.
fn tag(text: &str) -> Option<(Token, &str)> {
    let end = text.find(|c| "\"“”[]".contains(c) || LINE_ENDS.contains(&c))?;
    let name = text[..end].trim();
    let mut rest = text[end..].chars();
    let opening = rest.next()?;
    if opening == ']' {
        let (name, value) = name.split_once([' ', ':'])?;
        let is_known = [VARIANT_TAG, POSITION_TAG, RESULT_TAG]
            .iter()
            .any(|known| known.eq_ignore_ascii_case(name));
        let value = value.trim().trim_matches(QUOTES).to_owned();
        return is_known.then(|| (Token::Tag(name.to_owned(), value), rest.as_str()));
    } else if !name.starts_with(char::is_alphabetic)
        || name.contains(',')
        || !QUOTES.contains(&opening)
    {
        return None;
    }
    let mut value = String::new();
    for _ in 0..MAX_TAG_CHARS {
        let c = rest.next().filter(|c| !LINE_ENDS.contains(c))?;
        let may_close = c == '"' || opening != '"' && "“”".contains(c);
        match rest.as_str().trim_start_matches(' ').strip_prefix(']') {
            Some(after) if may_close => return Some((Token::Tag(name.to_owned(), value), after)),
            _ if c == '\\' => value.push(rest.next().filter(|c| !LINE_ENDS.contains(c))?),
            _ => value.push(c),
        }
    }
    None
}
