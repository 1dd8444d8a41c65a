//! What is shown. State and a language go in and a [`View`] comes out, with no I/O and no clock.

mod board;
mod challenge;
mod names;
mod picker;
mod picture;
pub mod puzzle_post;
mod tournament;

pub use board::{Alert, BoardView, Following, action_line};
pub use challenge::challenge_message;
pub use names::{PlayerNames, caption};
pub use picker::{Picker, learn_button, wall_buttons, with_steps};
pub use picture::Picture;
pub use puzzle_post::{puzzle_post, puzzle_task};
pub use tournament::{TournamentView, tournament_name};

use crate::chat::{Button, Message};
use crate::model::{Language, Settings, Theme};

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

/// The language and theme of a message.
#[derive(Clone, Copy)]
pub struct Appearance {
    pub language: Language,
    pub theme: Theme,
}

impl Appearance {
    /// For a public message of something begun in `language`.
    pub fn public(settings: &Settings, language: Language) -> Self {
        Self {
            language: settings.language.unwrap_or(language),
            theme: settings.theme,
        }
    }
}

/// Whether a message has members' text in it, which a server's moderation rules may block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Names {
    Shown,
    Hidden,
}
