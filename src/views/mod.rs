//! What is shown. State and a language go in and a [`View`] comes out, with no I/O and no clock.

mod board;
mod challenge;
pub mod exercise;
mod names;
mod pad;
mod picker;
mod picture;
pub mod puzzle_post;
mod season;
mod standings;
mod tournament;
mod walk;

pub use board::{Alert, BoardView, Following, action_line, page};
pub use challenge::{challenge_message, challenge_summary, computer_button, learn_button};
pub use names::{PlayerNames, caption};
pub use pad::Pad;
pub use picker::{Picker, PickerBoard};
pub use picture::Picture;
pub use puzzle_post::{puzzle_post, puzzle_task};
pub use season::{PAST_EDITIONS_SHOWN, season_message};
pub use tournament::{TournamentView, tournament_name};
pub use walk::{walk_button, walk_notice};

use crate::chat::{Button, Message};
use crate::model::{Language, Person, Settings, Theme};
use crate::words::markup;

/// A message whose picture has yet to be painted.
pub struct View {
    pub message: Message,
    pub picture: Option<Picture>,
}

impl View {
    pub fn new(message: Message, picture: impl Into<Option<Picture>>) -> Self {
        let picture = picture.into();
        Self { message, picture }
    }

    pub fn line(self, line: impl Into<Option<String>>) -> Self {
        let message = line.into().into_iter().fold(self.message, Message::line);
        Self { message, ..self }
    }

    /// Says in its text what its picture shows, to a reader who wants that.
    pub fn worded_for(self, appearance: Appearance) -> Self {
        let picture = self.picture.as_ref().filter(|_| appearance.is_in_words);
        let description = picture.map(|picture| markup::text(&picture.description));
        self.line(description)
    }

    pub fn buttons(self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let message = self.message.buttons(buttons);
        Self { message, ..self }
    }
}

impl From<Message> for View {
    fn from(message: Message) -> Self {
        Self::new(message, None)
    }
}

/// How a message looks.
#[derive(Clone, Copy)]
pub struct Appearance {
    pub language: Language,
    pub theme: Theme,
    /// Its buttons say what they do, and its text all that its picture shows.
    pub is_in_words: bool,
}

impl Appearance {
    /// For a public message of something begun in `language`.
    pub fn public(settings: &Settings, language: Language) -> Self {
        Self {
            language: settings.language.unwrap_or(language),
            theme: settings.theme,
            is_in_words: false,
        }
    }

    /// For what `reader` alone sees.
    pub fn private(settings: &Settings, language: Language, reader: &Person) -> Self {
        Self {
            language,
            theme: reader.theme.unwrap_or(settings.theme),
            is_in_words: reader.wants_words,
        }
    }

    /// The label of a button that has a sign in place of words.
    pub fn label(self, sign: impl Into<String>, words: impl FnOnce(Language) -> String) -> String {
        if self.is_in_words {
            words(self.language)
        } else {
            sign.into()
        }
    }
}

/// Whether a message has members' text in it, which a server's moderation rules may block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Names {
    Shown,
    Hidden,
}
