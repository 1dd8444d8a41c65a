//! Puts the words of a typed move or time into English, which the readers of both understand.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{format, language_of};
use crate::locked;
use crate::model::Language;

/// No move or time is longer, in bytes, and looking through more would hold up other members.
const LONGEST_TEXT: usize = 300;
/// A shorter start of a word may be a file's letter, or a wall's.
const SHORTEST_PREFIX: usize = 3;
const FILLER: &str = "";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typing {
    Finished,
    /// The last word may be cut short.
    Unfinished,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Move(Typing),
    Time,
}

/// A language's words, each with its meanings in English.
#[derive(Default)]
struct Vocabulary(BTreeMap<String, Vec<&'static str>>);

/// The key of a list in `typed.ftl`, and its meaning. Commas part a list with several meanings.
type List = (&'static str, &'static str);

/// In lower case, and without accents.
pub fn plain(text: &str) -> String {
    // Kana's voicing marks make other letters.
    let is_accent = |c| is_combining_mark(c) && !matches!(c, '\u{3099}' | '\u{309a}');
    let letters = text.nfkd().filter(|&c| !is_accent(c));
    letters.flat_map(char::to_lowercase).nfc().collect()
}

pub fn move_in_english(language: Language, text: &str, typing: Typing) -> String {
    static OF_MOVES: Mutex<BTreeMap<Language, Arc<Vocabulary>>> = Mutex::new(BTreeMap::new());
    let make = || Arc::new(Vocabulary::new(language, MOVE_WORDS));
    let vocabulary = Arc::clone(locked(&OF_MOVES).entry(language).or_insert_with(make));
    vocabulary.translate(text, Subject::Move(typing))
}

/// A unit that is another word too is a unit only in a wait: "dans 2h", but "à 2h".
pub fn time_in_english(language: Language, text: &str) -> String {
    let translated = |first: &[List], second: &[List]| {
        let mut vocabulary = Vocabulary::new(language, second);
        vocabulary.0.extend(Vocabulary::new(language, first).0);
        vocabulary.translate(text, Subject::Time)
    };
    let wait = translated(UNIT_WORDS, TIME_WORDS);
    let mut words = wait.split(' ');
    if words.any(|word| word == "in" || word.starts_with('+')) {
        wait
    } else {
        translated(TIME_WORDS, UNIT_WORDS)
    }
}

const MOVE_WORDS: &[List] = &[
    ("typed-up", "up"),
    ("typed-down", "down"),
    ("typed-left", "left"),
    ("typed-right", "right"),
    ("typed-forward", "forward"),
    ("typed-back", "back"),
    ("typed-diagonal", "diagonal"),
    ("typed-pawn", "pawn"),
    ("typed-jump", "jump"),
    ("typed-pass", "pass"),
    ("typed-wall", "wall"),
    ("typed-horizontal", "horizontal"),
    ("typed-vertical", "vertical"),
    ("typed-above", "above"),
    ("typed-below", "below"),
    ("typed-of", "of"),
    ("typed-no-move", "unreadable"),
    ("typed-move-fillers", FILLER),
];

const TIME_WORDS: &[List] = &[
    ("typed-weekdays", "mon,tue,wed,thu,fri,sat,sun"),
    (
        "typed-months",
        "jan,feb,march,apr,may,jun,jul,aug,sep,oct,nov,dec",
    ),
    ("typed-numbers", "1,2,3,4,5,6,7,8,9,10,11,12"),
    ("typed-today", "today"),
    ("typed-tomorrow", "tomorrow"),
    ("typed-in-two-days", "day after tomorrow"),
    ("typed-morning", "morning"),
    ("typed-afternoon", "pm"),
    ("typed-night", "night"),
    ("typed-noon", "noon"),
    ("typed-midnight", "midnight"),
    ("typed-next", "next"),
    ("typed-on", "on"),
    ("typed-ordinal", "th"),
    ("typed-at", "at"),
    ("typed-until", "until"),
    ("typed-oclock", "oclock"),
    ("typed-half-hour", "30 minutes"),
    ("typed-in", "in"),
    ("typed-time-fillers", FILLER),
];

const UNIT_WORDS: &[List] = &[
    ("typed-minutes", "minutes"),
    ("typed-hours", "hours"),
    ("typed-days", "days"),
    ("typed-weeks", "weeks"),
];

impl Vocabulary {
    /// The readers know English and Spanish, so those need no translating.
    fn new(language: Language, lists: &[List]) -> Self {
        let mut vocabulary = Self::default();
        for &(key, meanings) in lists {
            let list = format(language, key, []);
            if language == language_of("es") || list == format(Language::ENGLISH, key, []) {
                continue;
            }
            for (group, meaning) in plain(&list).split(',').zip(meanings.split(',')) {
                for word in group.split_whitespace() {
                    vocabulary.add(word, meaning);
                }
            }
        }
        vocabulary
    }

    /// A phrase is listed with hyphens, and typed with those, with spaces or run together.
    fn add(&mut self, phrase: &str, meaning: &'static str) {
        for between in ["-", " ", ""] {
            let meanings = self.0.entry(phrase.replace('-', between)).or_default();
            if !meanings.contains(&meaning) {
                meanings.push(meaning);
            }
        }
    }

    /// Leaves all that it does not know, such as squares and punctuation.
    fn translate(&self, text: &str, subject: Subject) -> String {
        if self.0.is_empty() || text.len() > LONGEST_TEXT {
            return text.to_owned();
        }
        let text = plain(text).replace('’', "'");
        let text = text.split_whitespace().join(" ");
        let mut english = String::new();
        let mut at = 0;
        while let Some(next) = text[at..].chars().next() {
            match self.word_at(&text, at, subject) {
                Some((length, meanings)) => {
                    at += length;
                    // In Italian, `su` is "up", but "onto" in `su e4`.
                    let leads_to_square = meanings.contains(&FILLER) && is_square(&text[at..]);
                    let meanings = if leads_to_square { &[] } else { meanings };
                    english.extend([" ", &meanings.join(" "), " "]);
                }
                None => {
                    english.push(next);
                    at += next.len_utf8();
                }
            }
        }
        english
    }

    /// The length and meanings of the longest word that starts `at` bytes into `text`.
    fn word_at(&self, text: &str, at: usize, subject: Subject) -> Option<(usize, &[&'static str])> {
        let (before, rest) = text.split_at(at);
        if subject.runs_on(before, rest) {
            return None;
        }
        let whole = self.0.iter().rev().find_map(|(word, meanings)| {
            let after = rest
                .strip_prefix(word.as_str())
                .filter(|_| !word.is_empty())?;
            let is_a_file =
                subject != Subject::Time && word.len() == 1 && may_be_a_file(before, after);
            (!subject.runs_on(word, after) && !is_a_file).then_some((word.len(), &meanings[..]))
        });
        if subject != Subject::Move(Typing::Unfinished) || rest.len() < SHORTEST_PREFIX {
            return whole;
        }
        whole.or_else(|| {
            let begun = self.0.iter().filter(|entry| entry.0.starts_with(rest));
            let mut begun = begun.map(|(_, meanings)| &meanings[..]);
            let meanings = begun.next()?;
            (begun.all(|other| other == meanings)).then_some((rest.len(), meanings))
        })
    }
}

impl Subject {
    /// Whether the two meet inside a word. Scripts without case have no spaces to go by.
    fn runs_on(self, before: &str, after: &str) -> bool {
        let meet = |is_of_word: fn(char) -> bool| {
            before.ends_with(is_of_word) && after.starts_with(is_of_word)
        };
        match self {
            Self::Move(_) => meet(|c| c.is_lowercase() || c.is_ascii_digit()),
            Self::Time => meet(char::is_lowercase) || meet(|c| c.is_ascii_digit()),
        }
    }
}

fn is_square(text: &str) -> bool {
    matches!(text.trim_start().as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..])
}

/// In Italian, `e` is "and" between two squares, but a file in `e 3` or as the last thing typed.
fn may_be_a_file(before: &str, after: &str) -> bool {
    let is_apart = |c: char| !c.is_alphanumeric();
    let previous = before.trim_end_matches(is_apart).rsplit(is_apart).next();
    let next = after.trim_start_matches(is_apart).chars().next();
    previous.is_some_and(|word| word.parse::<u8>().is_ok())
        || next.is_none_or(|c| c.is_ascii_digit())
}
