//! What each command and button does: read the request, call the service, word the reply.
//!
//! A command's file holds its `spec`, its `run`, and the buttons and refusals that are its own.

mod board;
mod challenge;
mod computer;
mod draw;
mod end_game;
mod export;
mod forget_me;
mod games;
mod help;
mod hint;
mod history;
mod leaderboard;
mod play;
mod preferences;
mod profile;
mod puzzle;
mod resign;
mod rules;
mod settings;
mod study;
mod takeback;
mod tournament;

// What several commands share.
mod audience;
mod context;
mod conversation;
mod dispatch;
mod install_note;
mod intent;
mod limits;
mod listing;
mod more;
mod offers;
mod options;
mod picker;
mod refusal;
mod serve;
mod server_games;
mod share;
mod start;
mod typed_moves;

pub use context::Backend;
pub use serve::serve;

use crate::chat::{CommandSpec, Input, Upload, Value};
use crate::game::Language;
use context::Context;
use refusal::Handled;
use study::{analyse, replay, review};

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
    ($($command:ident => $file:ident,)*) => {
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
                    $(Self::$command => $file::spec(language),)*
                }
            }

            async fn run(self, cx: &Context) -> Handled {
                match self {
                    $(Self::$command => Box::pin($file::run(cx)).await,)*
                }
            }
        }
    };
}

commands! {
    Challenge => challenge,
    Computer => computer,
    Move => play,
    Board => board,
    Hint => hint,
    Takeback => takeback,
    Draw => draw,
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
    Tournament => tournament,
    Rules => rules,
    Help => help,
    Preferences => preferences,
    ForgetMe => forget_me,
    Settings => settings,
    EndGame => end_game,
}
