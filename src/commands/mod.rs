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
mod replay;
mod resign;
mod review;
mod rules;
mod settings;
mod takeback;
mod tournament;

// What several commands share.
mod audience;
mod context;
mod conversation;
mod dispatch;
mod install_note;
mod limits;
mod listing;
mod more;
mod offers;
mod options;
mod picker;
mod puzzle_session;
mod records;
mod refusal;
mod server_games;
mod share;
mod start;
mod typed_moves;

pub use context::Backend;
pub use dispatch::serve;
pub use review::REVIEW_TIME;

use crate::chat::CommandSpec;
use crate::game::Language;
use context::Context;
use refusal::Handled;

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
