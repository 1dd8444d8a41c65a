//! What each command and button does: read the request, call the service, word the reply.
//!
//! A command's module holds its `SPEC`, its `run`, and the buttons and refusals that are its own.

mod audience;
mod club;
mod context;
mod dispatch;
mod exercise;
mod limits;
mod member;
mod notice;
mod options;
mod play;
mod refusal;
mod repeats;
mod serve;
mod share;
mod study;
mod tournament;

pub use context::Backend;
pub use limits::Expense;
pub use play::offers::answer_to_offer;
pub use play::start::find_departed;
pub use play::typed_moves::read as read_move;
pub use refusal::{Handled, Refusal};
pub use serve::serve;

use crate::chat::{CommandSpec, Input, Upload, Value};
use crate::model::Language;
use club::{end_game, games, history, leaderboard, profile, settings};
use context::Context;
use exercise::{learn, puzzle};
use member::{forget_me, help, preferences, rules};
use options::{CommandOption, OptionType};
use play::{board, challenge, computer, hint, moves, offers, resign};
use study::{analyse, export, replay, review};

/// What nearly every command is written with.
mod prelude {
    pub(super) use super::context::Context;
    pub(super) use super::limits::Expense;
    pub(super) use super::options::{AnyOption, CommandOption, OptionType, Spec};
    pub(super) use super::refusal::{Handled, Refusal};
    pub use crate::chat::{Button, Choice, Control, Message, OptionKind, Scope, Style, Value};
    pub use crate::model::{Game, GameNumber, Language};
    pub use crate::views::{PlayerNames, View};
    pub(super) use crate::words::{self, markup, say};
}

/// What choosing Analyse on a message asks for: its file, or else its text.
pub fn analyse_message(text: &str, file: Option<Upload>) -> Input {
    let (name, value) = match file {
        Some(file) => (study::records::FILE.name, Value::File(file)),
        None => (analyse::POSITION.name, Value::Text(text.to_owned())),
    };
    Input::Command {
        name: Command::Analyse.name().to_owned(),
        options: [(name.to_owned(), value)].into(),
    }
}

macro_rules! commands {
    ($($command:ident => $($module:ident)::+,)*) => {
        #[derive(Clone, Copy, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub enum Command {
            $($command,)*
        }

        impl Command {
            pub fn name(self) -> &'static str {
                self.into()
            }

            /// Its options, and their order, are the same in each language.
            pub fn spec(self, language: Language) -> CommandSpec {
                match self {
                    $(Self::$command => $($module)::+::SPEC.worded(language),)*
                }
            }

            async fn run(self, cx: &Context) -> Handled {
                match self {
                    $(Self::$command => Box::pin($($module)::+::run(cx)).await,)*
                }
            }
        }
    };
}

impl Command {
    /// Whether it acts on the game in its channel, as one of the players.
    fn is_about_own_game(self) -> bool {
        use Command::{Board, Draw, Hint, Move, Resign, Takeback};
        matches!(self, Move | Board | Draw | Hint | Resign | Takeback)
    }
}

commands! {
    Challenge => challenge,
    Computer => computer,
    Move => moves,
    Board => board,
    Hint => hint,
    Takeback => offers::takeback,
    Draw => offers::draw,
    Resign => resign,
    Games => games,
    History => history,
    Replay => replay,
    Review => review,
    Analyse => analyse,
    Export => export,
    Profile => profile,
    Leaderboard => leaderboard,
    Puzzle => puzzle,
    Learn => learn,
    Tournament => tournament,
    Rules => rules,
    Help => help,
    Preferences => preferences,
    ForgetMe => forget_me,
    Settings => settings,
    EndGame => end_game,
}
