//! Puts the words of a typed move or time into English, which the readers of both understand.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::say;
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

/// Words, with commas between those of different meanings; and the meanings, likewise.
type List = (String, &'static str);

/// In lower case, and without accents.
pub fn plain(text: &str) -> String {
    // Kana's voicing marks make other letters.
    let is_accent = |c| is_combining_mark(c) && !matches!(c, '\u{3099}' | '\u{309a}');
    let letters = text.nfkd().filter(|&c| !is_accent(c));
    letters.flat_map(char::to_lowercase).nfc().collect()
}

pub fn move_in_english(language: Language, text: &str, typing: Typing) -> String {
    static OF_MOVES: Mutex<BTreeMap<Language, Arc<Vocabulary>>> = Mutex::new(BTreeMap::new());
    let make = || Arc::new(Vocabulary::new(language, move_words));
    let vocabulary = Arc::clone(locked(&OF_MOVES).entry(language).or_insert_with(make));
    vocabulary.translate(text, Subject::Move(typing))
}

/// A unit that is another word too is a unit only in a wait: "dans 2h", but "à 2h".
pub fn time_in_english(language: Language, text: &str) -> String {
    let translated = |first: fn(Language) -> Vec<List>, second: fn(Language) -> Vec<List>| {
        let mut vocabulary = Vocabulary::new(language, second);
        vocabulary.0.extend(Vocabulary::new(language, first).0);
        vocabulary.translate(text, Subject::Time)
    };
    let wait = translated(unit_words, time_words);
    match wait.split(' ').any(|it| it == "in" || it.starts_with('+')) {
        true => wait,
        false => translated(time_words, unit_words),
    }
}

fn move_words(language: Language) -> Vec<List> {
    vec![
        (say!(language, "typed-up"), "up"),
        (say!(language, "typed-down"), "down"),
        (say!(language, "typed-left"), "left"),
        (say!(language, "typed-right"), "right"),
        (say!(language, "typed-forward"), "forward"),
        (say!(language, "typed-back"), "back"),
        (say!(language, "typed-diagonal"), "diagonal"),
        (say!(language, "typed-pawn"), "pawn"),
        (say!(language, "typed-jump"), "jump"),
        (say!(language, "typed-pass"), "pass"),
        (say!(language, "typed-wall"), "wall"),
        (say!(language, "typed-horizontal"), "horizontal"),
        (say!(language, "typed-vertical"), "vertical"),
        (say!(language, "typed-above"), "above"),
        (say!(language, "typed-below"), "below"),
        (say!(language, "typed-of"), "of"),
        (say!(language, "typed-no-move"), "unreadable"),
        (say!(language, "typed-move-fillers"), FILLER),
    ]
}

fn time_words(language: Language) -> Vec<List> {
    vec![
        (
            say!(language, "typed-weekdays"),
            "mon,tue,wed,thu,fri,sat,sun",
        ),
        (
            say!(language, "typed-months"),
            "jan,feb,march,apr,may,jun,jul,aug,sep,oct,nov,dec",
        ),
        (
            say!(language, "typed-numbers"),
            "1,2,3,4,5,6,7,8,9,10,11,12",
        ),
        (say!(language, "typed-today"), "today"),
        (say!(language, "typed-tomorrow"), "tomorrow"),
        (say!(language, "typed-in-two-days"), "day after tomorrow"),
        (say!(language, "typed-morning"), "morning"),
        (say!(language, "typed-afternoon"), "pm"),
        (say!(language, "typed-night"), "night"),
        (say!(language, "typed-noon"), "noon"),
        (say!(language, "typed-midnight"), "midnight"),
        (say!(language, "typed-next"), "next"),
        (say!(language, "typed-on"), "on"),
        (say!(language, "typed-ordinal"), "th"),
        (say!(language, "typed-at"), "at"),
        (say!(language, "typed-until"), "until"),
        (say!(language, "typed-oclock"), "oclock"),
        (say!(language, "typed-half-hour"), "30 minutes"),
        (say!(language, "typed-in"), "in"),
        (say!(language, "typed-time-fillers"), FILLER),
    ]
}

fn unit_words(language: Language) -> Vec<List> {
    vec![
        (say!(language, "typed-minutes"), "minutes"),
        (say!(language, "typed-hours"), "hours"),
        (say!(language, "typed-days"), "days"),
        (say!(language, "typed-weeks"), "weeks"),
    ]
}

impl Vocabulary {
    /// A list that falls back to English needs no translating.
    fn new(language: Language, lists: fn(Language) -> Vec<List>) -> Self {
        let mut vocabulary = Self::default();
        let lists = lists(language).into_iter().zip(lists(Language::ENGLISH));
        for ((list, meanings), _) in lists.filter(|(own, english)| own != english) {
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
        let text = Vec::from_iter(text.split_whitespace()).join(" ");
        let (mut english, mut at) = (String::new(), 0);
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
            let begun = self.0.iter().filter(|it| it.0.starts_with(rest));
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
    previous.is_some_and(|it| it.parse::<u8>().is_ok()) || next.is_none_or(|c| c.is_ascii_digit())
}
