//! Reads records as sites publish them and as people paste and save them.

use super::{RESULT_TAG, Record, Score, VARIANT_TAG};
use crate::engine::{
    Action, History, IllegalMove, Move, Notation, ParseMoveError, Seat, UnknownVariant, Variant,
};

/// Why text does not read as a record.
///
/// ```
/// # use quoridor_bot::engine::{IllegalMove, MoveFault, Record, RecordError, Variant};
/// let error = Record::parse("1. e2 e8 2. e5", Variant::Classic).unwrap_err();
/// let RecordError::Move { number, round, fault, .. } = error else { panic!() };
/// assert_eq!((number, round), (3, 2));
/// assert_eq!(fault, MoveFault::Illegal(IllegalMove::NotReachable));
///
/// assert_eq!(Record::parse("", Variant::Classic), Err(RecordError::NoMoves));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// It has neither a move nor a `Variant` tag.
    #[error("no moves found; a record looks like `1. e2 e8 2. e3 e7`")]
    NoMoves,
    /// Its `Variant` tag names no variant.
    #[error(transparent)]
    Variant(#[from] UnknownVariant),
    /// One of its moves is at fault.
    #[error("move {number} (`{text}`, in round {round}): {fault}")]
    #[non_exhaustive]
    Move {
        /// The move's place among all the players' moves, from 1.
        number: usize,
        /// The round that it belongs to, from 1.
        round: usize,
        /// The move as it was written.
        text: String,
        /// What is wrong with it.
        fault: MoveFault,
    },
}

/// What is wrong with a move in a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveFault {
    /// It does not read as a move.
    #[error(transparent)]
    Unreadable(#[from] ParseMoveError),
    /// It breaks the rules.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

impl Record {
    /// Reads a record, or a bare list of moves split by spaces, commas or line ends.
    ///
    /// The game is of `variant` unless a tag says otherwise. Moves after a draw by repetition or
    /// length are kept, as other sites play on.
    ///
    /// ```
    /// # use quoridor_bot::engine::{Record, Score, Seat, Variant};
    /// let text = "[Variant \"mini\"]\n1. c2 b5 {a comment} 2. c3 b4 3. c4 b3 4. c5";
    /// let record = Record::parse(text, Variant::Classic)?;
    /// assert_eq!(record.history().position().variant(), Variant::Mini);
    /// assert_eq!(record.score(), Score::Win(Seat::First));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse(text: &str, variant: Variant) -> Result<Self, RecordError> {
        let (mut tags, words) = split(text);
        let mut take_tag = |wanted: &str| {
            let at = tags
                .iter()
                .position(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
            Some(tags.remove(at).1)
        };
        let stated_variant = take_tag(VARIANT_TAG).map(|name| name.parse()).transpose()?;
        let stated_score = take_tag(RESULT_TAG);
        let variant = stated_variant.unwrap_or(variant);
        let mut score = stated_score.and_then(|text| read_score(&text, variant));

        let mut history = History::new(variant);
        let mut closed = false;
        for word in &words {
            if let Some(stated) = read_score(word, variant) {
                (score, closed) = (Some(stated), true);
                continue;
            }
            let played = match closed {
                true => Err(IllegalMove::GameOver.into()),
                false => history.push_text(word),
            };
            played.map_err(|fault| RecordError::Move {
                number: history.plies() + 1,
                round: history.round(),
                text: word.chars().take(20).collect(),
                fault,
            })?;
        }
        if history.actions().len() == 0 && stated_variant.is_none() {
            return Err(RecordError::NoMoves);
        }
        let won = history.position().winner().map(Score::Win);
        Ok(Self {
            tags,
            score: won.or(score).unwrap_or(Score::Undecided),
            history,
        })
    }
}

impl History {
    /// Adds the action that one word of a record names, and any passes that it leaves out.
    pub(crate) fn push_text(&mut self, word: &str) -> Result<(), MoveFault> {
        if let Some(seat) = read_withdrawal(word) {
            return Ok(self.push(Action::Withdrawal(seat))?);
        }
        let notation: Notation = word.parse()?;
        if notation.literal() != Some(Move::Pass) {
            for _ in self.position().variant().seats() {
                if self.position().must_pass() {
                    self.push(Action::Move(Move::Pass))?;
                }
            }
        }
        let legal = notation.to_move(self.position())?;
        Ok(self.push(Action::Move(legal))?)
    }
}

fn read_withdrawal(word: &str) -> Option<Seat> {
    Seat::from_number(word.to_lowercase().strip_prefix("out")?)
}

fn read_score(word: &str, variant: Variant) -> Option<Score> {
    let word = word.replace('½', "1/2").replace('–', "-");
    if word == "*" {
        return Some(Score::Undecided);
    }
    let shares = Vec::from_iter(word.split('-'));
    if shares.len() != variant.seats().len() {
        return None;
    }
    let seated = variant.seats().iter().copied().zip(shares);
    let scorers = Vec::from_iter(seated.filter(|&(_, share)| share != "0"));
    match scorers[..] {
        [(winner, "1")] => Some(Score::Win(winner)),
        [_, _, ..] if scorers.iter().all(|&(_, share)| share == "1/2") => Some(Score::Draw),
        _ => None,
    }
}

/// The tags, and the words that should be moves or a result.
fn split(text: &str) -> (Vec<(String, String)>, Vec<String>) {
    let (mut tags, mut words) = (Vec::new(), Vec::new());
    let mut in_comment = false;
    for line in text.split(['\n', '\r']) {
        let line = line.trim_matches(|c: char| c.is_whitespace() || "`\u{feff}\u{1a}".contains(c));
        let line = line.strip_prefix("> ").unwrap_or(line);
        if let Some(tag) = read_tag(line) {
            tags.push(tag);
        } else if !line.starts_with('#') {
            let line = without_comments(line, &mut in_comment);
            let moves = if words.is_empty() {
                without_title(&line)
            } else {
                &line
            };
            words.extend(move_words(moves).map(str::to_owned));
        }
    }
    (tags, words)
}

fn read_tag(line: &str) -> Option<(String, String)> {
    const QUOTES: [char; 3] = ['"', '“', '”'];
    let inside = line.strip_prefix('[')?.strip_suffix(']')?.trim();
    let (name, value) = inside.strip_suffix(QUOTES)?.split_once(QUOTES)?;
    let mut unescaped = String::new();
    let mut chars = value.chars();
    while let Some(c) = chars.next() {
        unescaped.push(if c == '\\' {
            chars.next().unwrap_or(c)
        } else {
            c
        });
    }
    Some((name.trim().to_owned(), unescaped))
}

/// Blanks out `{comments}`, which may run over several lines.
fn without_comments(line: &str, in_comment: &mut bool) -> String {
    let blank = |c: char| {
        let hidden = *in_comment || c == '{';
        *in_comment = hidden && c != '}';
        if hidden { ' ' } else { c }
    };
    line.chars().map(blank).collect()
}

/// Drops a title: a label before a tab or colon, or a whole line that is mostly not moves.
fn without_title(line: &str) -> &str {
    let is_move = |word: &&str| {
        read_withdrawal(word).is_some()
            || (word.contains(char::is_numeric) && word.parse::<Notation>().is_ok())
    };
    let is_title = |text: &str| {
        let numbered = text.trim_start().starts_with("1.");
        !numbered && 2 * move_words(text).filter(is_move).count() < move_words(text).count()
    };
    let line = match line.split_once(['\t', ':']) {
        Some((label, rest)) if is_title(label) => rest,
        _ => line,
    };
    if is_title(line) { "" } else { line }
}

/// The words of a line, without move numbers and the punctuation around them.
fn move_words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;.:|()[]\"'`".contains(c))
        .filter(|word| *word == "*" || word.contains(|c: char| c.is_alphanumeric()))
        .filter(|word| !word.chars().all(|c| c.is_ascii_digit()))
}
