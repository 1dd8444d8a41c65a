//! Discord's markup: what makes text come alive, and how a name is kept from doing so.

use std::fmt::Display;

use crate::chat::clip;
use crate::engine::Seat;
use crate::game::{ChannelId, Game, Member, MemberId, Timestamp};

/// Of a name as shown. Discord's own longest is 32.
const MAX_NAME: usize = 32;
/// Of a name as written, escapes included, so that a page of them fits a message.
const MAX_ESCAPED_NAME: usize = 64;
/// Of a tournament's name.
pub const MAX_TITLE: u16 = 40;
const MAX_QUOTE: usize = 40;

const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// Matches the pawns in the pictures.
pub fn mark(seat: Seat) -> &'static str {
    match seat {
        Seat::First => "🔵",
        Seat::Second => "🔶",
        Seat::Third => "🟩",
        Seat::Fourth => "🔺",
    }
}

/// The first of `candidates` that shows anything, on one line and reading left to right.
pub fn visible<'a>(candidates: impl IntoIterator<Item = &'a str>) -> Option<String> {
    (candidates.into_iter()).find_map(|name| shown(name, MAX_NAME))
}

/// As [`name`], for a title that a member has typed. Gives nothing if none of it shows.
pub fn title(text: &str) -> Option<String> {
    shown(text, 2 * usize::from(MAX_TITLE)).map(|it| name(&it))
}

fn shown(text: &str, limit: usize) -> Option<String> {
    let is_hidden = |c: &char| {
        c.is_control()
            || matches!(
                c,
                '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}'
            )
            || matches!(c, '\u{2060}'..='\u{2069}' | '\u{61c}' | '\u{feff}')
            || matches!(
                c,
                '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}'
            )
    };
    let shown: String = text.chars().filter(|c| !is_hidden(c)).collect();
    Some(clip(shown.trim(), limit)).filter(|shown| !shown.is_empty())
}

/// A visible name in bold, in which no markdown, mention, emoji code or link comes alive.
pub fn name(visible: &str) -> String {
    let mut escaped = String::new();
    for c in visible.chars() {
        if escaped.chars().count() >= MAX_ESCAPED_NAME {
            escaped.push('…');
            break;
        }
        if "\\*_~`|<>[]()#-:".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
        // Mentions, links and invites are found even in escaped text, but not across this.
        if "@<:./".contains(c) {
            escaped.push(ZERO_WIDTH_SPACE);
        }
    }
    // A final backslash, even escaped, confuses some clients about where the bold ends.
    let spacer = if escaped.ends_with(['\\', '*']) {
        "\u{200b}"
    } else {
        ""
    };
    format!("**{escaped}{spacer}**")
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
    format!(
        "`{}`",
        clip(
            if text.trim().is_empty() {
                " "
            } else {
                text.trim()
            },
            MAX_QUOTE
        )
    )
}

pub fn code_block(text: &str) -> String {
    format!("```\n{}```", text.replace('`', "ˋ"))
}

pub fn small(text: impl Display) -> String {
    format!("-# {text}")
}

pub fn mentions(members: &[MemberId]) -> String {
    Vec::from_iter(members.iter().map(|id| format!("<@{id}>"))).join(" ")
}

pub fn channels(channels: &[ChannelId]) -> String {
    Vec::from_iter(channels.iter().map(|id| format!("<#{id}>"))).join(" ")
}

/// Counts down by itself, in the reader's language.
pub fn relative(time: Timestamp) -> String {
    format!("<t:{}:R>", time.0)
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
    format!(
        "[{label}](<https://discord.com/channels/{club}/{}>)",
        game.channel
    )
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
    fn an_invisible_name_gives_way_to_the_next() {
        assert_eq!(visible(["\u{3164}\u{202e} \n", "ana"]).unwrap(), "ana");
        assert_eq!(visible(["a\u{202e}b\nc"]).unwrap(), "abc");
    }
}
