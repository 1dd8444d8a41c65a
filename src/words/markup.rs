//! Discord's markup: what makes text come alive, and how a name is kept from doing so.

use std::fmt::Display;

use icu_properties::CodePointSetData;
use icu_properties::props::{DefaultIgnorableCodePoint, GraphemeExtend};
use itertools::Itertools;
use unicode_bidi::{BidiClass, bidi_class};
use unicode_segmentation::UnicodeSegmentation;

use crate::chat::clip;
use crate::engine::Seat;
use crate::model::{ChannelId, Game, Member, MemberId, Timestamp};

/// Of a name as shown. Discord's own longest is 32.
const MAX_NAME: usize = 32;
/// Of a name as written, escapes included, so that a page of them fits a message.
const MAX_ESCAPED_NAME: usize = 64;
/// Of a tournament's name.
pub const MAX_TITLE: u16 = 40;
const MAX_QUOTE: usize = 40;

const ZERO_WIDTH_SPACE: char = '\u{200b}';
const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_ISOLATE: char = '\u{2069}';

/// Matches the pawns in the pictures.
pub fn mark(seat: Seat) -> &'static str {
    match seat {
        Seat::First => "🔵",
        Seat::Second => "🔶",
        Seat::Third => "🟩",
        Seat::Fourth => "🔺",
    }
}

/// The first of `candidates` that shows anything, on one line and without marks of direction.
pub fn visible<'a>(candidates: impl IntoIterator<Item = &'a str>) -> Option<String> {
    (candidates.into_iter()).find_map(|name| shown(name, MAX_NAME))
}

/// As [`name`], for a title that a member has typed. Gives nothing if none of it shows.
pub fn title(text: &str) -> Option<String> {
    shown(text, 2 * usize::from(MAX_TITLE)).map(|shown| name(&shown))
}

fn shown(text: &str, limit: usize) -> Option<String> {
    let is_hidden = |c: &char| {
        c.is_control()
            || matches!(c, '\u{2028}' | '\u{2029}' | '\u{2800}')
            || is_ignorable(*c) && !shapes_its_neighbours(*c)
    };
    let shown: String = text.chars().filter(|c| !is_hidden(c)).collect();
    let has_ink = shown.contains(|c: char| !c.is_whitespace() && !is_ignorable(c));
    Some(clip(shown.trim(), limit)).filter(|_| has_ink)
}

/// It shows nothing by itself.
fn is_ignorable(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

/// Joiners, variation selectors and the tags of flags, which emoji and many scripts need.
fn shapes_its_neighbours(c: char) -> bool {
    CodePointSetData::new::<GraphemeExtend>().contains(c) || c == '\u{200d}'
}

/// Keeps visible text from reordering the line around it. Text with nothing right-to-left cannot,
/// and is left as it is, so that it can be searched for and copied.
pub fn isolated(visible: &str) -> String {
    let can_reorder = |c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL | BidiClass::AN);
    if visible.chars().any(can_reorder) {
        format!("{FIRST_STRONG_ISOLATE}{visible}{POP_ISOLATE}")
    } else {
        visible.to_owned()
    }
}

/// A visible name in bold, in which no markdown, mention, emoji code or link comes alive.
pub fn name(visible: &str) -> String {
    let mut escaped = String::new();
    for grapheme in visible.graphemes(true) {
        if escaped.chars().count() >= MAX_ESCAPED_NAME {
            escaped.push('…');
            break;
        }
        escaped += &inert(grapheme);
    }
    // A final backslash, even escaped, confuses some clients about where the bold ends.
    let spacer = if escaped.ends_with(['\\', '*']) {
        "\u{200b}"
    } else {
        ""
    };
    format!("**{}{spacer}**", isolated(&escaped))
}

/// Sentences that may hold names, in which nothing comes alive.
pub fn text(sentences: &str) -> String {
    let word = |word: &str| {
        let (start, punctuation) = word.split_at(word.trim_end_matches(['.', ':']).len());
        inert(start) + punctuation
    };
    sentences.split(' ').map(word).join(" ")
}

/// What a line of this module's markup reads as, for where there is no markdown.
pub fn plain(line: &str) -> String {
    let mut characters = line.strip_prefix("-# ").unwrap_or(line).chars();
    let mut plain = String::new();
    while let Some(c) = characters.next() {
        match c {
            '\\' => plain.extend(characters.next()),
            '*' | '`' | ZERO_WIDTH_SPACE => {}
            _ => plain.push(c),
        }
    }
    plain
}

fn inert(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if "\\*_~`|<>[]()#-:".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
        // Mentions, links and invites are found even in escaped text, but not across this.
        if "@<:./".contains(c) {
            escaped.push(ZERO_WIDTH_SPACE);
        }
    }
    escaped
}

pub fn member(member: &Member) -> String {
    let shown = visible([member.name.as_str(), &member.username]);
    shown.map_or_else(|| mentions(&[member.id]), |shown| name(&shown))
}

/// Text in a code span, where nothing comes alive.
pub fn code(text: impl Display) -> String {
    let text = text
        .to_string()
        .replace(|c: char| c == '`' || c.is_control(), " ");
    let text = shown(&text, MAX_QUOTE).unwrap_or_else(|| " ".to_owned());
    isolated(&format!("`{text}`"))
}

pub fn code_block(text: &str) -> String {
    format!("```\n{}```", text.replace('`', "ˋ"))
}

pub fn small(text: impl Display) -> String {
    format!("-# {text}")
}

pub fn mentions(members: &[MemberId]) -> String {
    members.iter().map(|id| format!("<@{id}>")).join(" ")
}

pub fn channels(channels: &[ChannelId]) -> String {
    channels.iter().map(|id| format!("<#{id}>")).join(" ")
}

/// Counts down by itself, in the reader's language.
pub fn relative(time: Timestamp) -> String {
    format!("<t:{}:R>", time.0)
}

pub fn time_of_day(time: Timestamp) -> String {
    format!("<t:{}:t>", time.0)
}

pub fn date(time: Timestamp) -> String {
    format!("<t:{}:d>", time.0)
}

pub fn date_and_time(time: Timestamp) -> String {
    format!("<t:{}:F>", time.0)
}

/// A link to a game's channel. One to its board would die with the next ping.
pub fn link(label: &str, game: &Game) -> String {
    let club = game
        .id
        .club
        .server()
        .map_or("@me".to_owned(), |server| server.to_string());
    let channel = game.channel;
    format!("[{label}](<https://discord.com/channels/{club}/{channel}>)")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_in_a_name_comes_alive() {
        for (raw, written) in [
            ("Ana", "**Ana**"),
            ("__a__ ||b||", r"**\_\_a\_\_ \|\|b\|\|**"),
            ("@everyone", "**@\u{200b}everyone**"),
            ("<@1>", "**\\<\u{200b}@\u{200b}1\\>**"),
            ("discord.gg/x", "**discord.\u{200b}gg/\u{200b}x**"),
            ("[a](b)", r"**\[a\]\(b\)**"),
            ("a\\", "**a\\\\\u{200b}**"),
        ] {
            assert_eq!(name(raw), written);
        }
    }

    #[test]
    fn right_to_left_text_is_isolated() {
        assert_eq!(name("علي-2"), "**\u{2068}علي\\-2\u{2069}**");
        assert_eq!(name("١٢"), "**\u{2068}١٢\u{2069}**");
        assert_eq!(code("\u{2069}\u{202e}שלום"), "\u{2068}`שלום`\u{2069}");
        assert!(name(&"ש_".repeat(30)).ends_with("…\u{2069}**"));
    }

    #[test]
    fn a_long_name_is_cut_between_graphemes() {
        for grapheme in ["👨‍👩‍👧", "🇧🇷", "น้ำ", "स्त्री", "e\u{301}"]
        {
            for lead in 0..8 {
                let long = "_".repeat(lead) + &grapheme.repeat(40);
                for cut in [visible([long.as_str()]).unwrap(), name(&long)] {
                    let rest = cut.replace(grapheme, "");
                    assert_eq!(rest.trim_matches(['*', '\\', '_']), "…", "{cut}");
                }
            }
        }
    }

    #[test]
    fn an_invisible_name_gives_way_to_the_next() {
        assert_eq!(visible(["\u{3164}\u{202e} \n", "ana"]).unwrap(), "ana");
        for name in [
            "\u{200c}",
            "\u{200d} \u{200d}",
            "\u{ad}",
            "\u{fe0f}\u{e0041}",
            "\u{34f}\u{180e}",
        ] {
            assert_eq!(visible([name, "ana"]).unwrap(), "ana");
        }
        for joined in ["👩\u{200d}🚀", "❤\u{fe0f}", "می\u{200c}رود"] {
            assert_eq!(visible([joined]).unwrap(), joined);
        }
        assert_eq!(visible(["a\u{202e}b\nc"]).unwrap(), "abc");
    }
}
