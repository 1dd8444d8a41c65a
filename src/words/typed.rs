//! Puts the words of a typed move or time into English, which the readers of both understand.

use std::cmp::Reverse;

use super::bundle::{languages, say};
use super::when::{self, Unclear, When, plain};
use crate::game::{Language, Timestamp, Zone};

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

/// A language's words, longest first, each with its meaning.
struct Vocabulary(Vec<(String, &'static str)>);

struct Translation {
    english: String,
    /// It had a word of the language that is no filler.
    has_keyword: bool,
}

/// What `read` makes of a move in the member's language, or as it stands, or else in the other
/// languages, if those that can read it agree.
pub fn read_move<T: PartialEq>(
    language: Language,
    text: &str,
    typing: Typing,
    read: impl Fn(&str) -> Option<T>,
) -> Option<T> {
    let translated = |it| Vocabulary::of_moves(it).translate(text, Subject::Move(typing));
    let in_another = || {
        let others = languages().iter().filter(|&&it| it != language);
        // By its fillers alone, Portuguese would read "no e2" as e2.
        let translations = others.map(|&it| translated(it)).filter(|it| it.has_keyword);
        let mut readings = translations.filter_map(|it| read(&it.english));
        (readings.next()).filter(|first| readings.all(|other| other == *first))
    };
    (read(&translated(language).english).or_else(|| read(text))).or_else(in_another)
}

/// As it stands, or else in the member's language.
pub fn read_time(
    language: Language,
    text: &str,
    zone: &Zone,
    now: Timestamp,
) -> Result<When, Unclear> {
    match when::read(text, zone, now) {
        // The French "à 19h" has only English words, but makes no sense in them.
        Err(Unclear::Word(_) | Unclear::Nonsense) => {
            let translation = Vocabulary::of_times(language).translate(text, Subject::Time);
            when::read(&translation.english, zone, now)
        }
        read => read,
    }
}

impl Vocabulary {
    fn of_moves(language: Language) -> Self {
        Self::new([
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
            (say!(language, "typed-move-fillers"), FILLER),
        ])
    }

    fn of_times(language: Language) -> Self {
        let lists = [
            (
                say!(language, "typed-weekdays"),
                "mon tue wed thu fri sat sun",
            ),
            (
                say!(language, "typed-months"),
                "jan feb march apr may jun jul aug sep oct nov dec",
            ),
            (say!(language, "typed-today"), "today"),
            (say!(language, "typed-tomorrow"), "tomorrow"),
            (say!(language, "typed-morning"), "am"),
            (say!(language, "typed-evening"), "pm"),
            (say!(language, "typed-night"), "night"),
            (say!(language, "typed-noon"), "noon"),
            (say!(language, "typed-midnight"), "midnight"),
            (say!(language, "typed-next"), "next"),
            (say!(language, "typed-at"), "at"),
            (say!(language, "typed-oclock"), "oclock"),
            (say!(language, "typed-in"), "in"),
            (say!(language, "typed-minutes"), "minutes"),
            (say!(language, "typed-hours"), "hours"),
            (say!(language, "typed-days"), "days"),
            (say!(language, "typed-weeks"), "weeks"),
            (say!(language, "typed-time-fillers"), FILLER),
        ];
        Self::new(lists.iter().flat_map(|(groups, meanings)| {
            (groups.split(',').map(str::to_owned)).zip(meanings.split(' '))
        }))
    }

    fn new(groups: impl IntoIterator<Item = (String, &'static str)>) -> Self {
        let mut words = Vec::new();
        for (group, meaning) in groups {
            let group = plain(&group);
            words.extend(group.split_whitespace().map(|it| (it.to_owned(), meaning)));
        }
        words.sort_by_key(|(word, _)| Reverse(word.len()));
        Self(words)
    }

    /// Leaves all that it does not know, such as squares and punctuation.
    fn translate(&self, text: &str, subject: Subject) -> Translation {
        let text = plain(text);
        let (mut english, mut has_keyword, mut at) = (String::new(), false, 0);
        while let Some(next) = text[at..].chars().next() {
            match self.word_at(&text, at, subject) {
                Some((length, meaning)) => {
                    english.extend([" ", meaning, " "]);
                    has_keyword |= meaning != FILLER;
                    at += length;
                }
                None => {
                    english.push(next);
                    at += next.len_utf8();
                }
            }
        }
        Translation {
            english,
            has_keyword,
        }
    }

    /// The length and meaning of the word that starts `at` bytes into `text`.
    fn word_at(&self, text: &str, at: usize, subject: Subject) -> Option<(usize, &'static str)> {
        let (before, rest) = text.split_at(at);
        if runs_on(before, rest) {
            return None;
        }
        let whole = self.0.iter().find_map(|(word, meaning)| {
            let after = rest.strip_prefix(word.as_str())?;
            let is_a_file =
                subject != Subject::Time && word.len() == 1 && may_be_a_file(before, after);
            (!runs_on(word, after) && !is_a_file).then_some((word.len(), *meaning))
        });
        let may_be_cut_short =
            subject == Subject::Move(Typing::Unfinished) && rest.len() >= SHORTEST_PREFIX;
        whole.or_else(|| {
            let begun = self.0.iter().filter(|it| it.0.starts_with(rest));
            let mut meanings = begun.map(|&(_, meaning)| meaning);
            let meaning = meanings.next().filter(|_| may_be_cut_short)?;
            (meanings.all(|other| other == meaning)).then_some((rest.len(), meaning))
        })
    }
}

/// Whether the two meet inside a word. Scripts without case have no spaces to go by.
fn runs_on(before: &str, after: &str) -> bool {
    let joins = |c: char| c.is_lowercase() || c.is_ascii_digit();
    before.ends_with(joins) && after.starts_with(joins)
}

/// In Italian, `e` is "and" between two squares, but a file in `e 3` or as the last thing typed.
fn may_be_a_file(before: &str, after: &str) -> bool {
    let is_apart = |c: char| !c.is_alphanumeric();
    let previous = before.trim_end_matches(is_apart).rsplit(is_apart).next();
    let next = after.trim_start_matches(is_apart).chars().next();
    previous.is_some_and(|it| it.parse::<u8>().is_ok()) || next.is_none_or(|c| c.is_ascii_digit())
}
