//! `/help`: the home screen, and the list of all commands behind it.

use crate::chat::{ChannelKind, PageNumber};
use crate::commands::prelude::*;
use crate::engine::Variant;
use crate::views::exercise::lessons_button;
use crate::views::{computer_button, learn_button};

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-help", &[]);

pub async fn run(cx: &Context) -> Handled {
    let home = Message::new(say!(cx.language, "help"));
    cx.reply(with_ways_in(cx, home.into())).await
}

pub async fn all_commands(cx: &Context) -> Handled {
    let install = cx
        .chat()
        .install_link()
        .map(|link| say!(cx.language, "help-install", link));
    let message = Message::lines(
        [say!(cx.language, "help-commands")]
            .into_iter()
            .chain(install),
    );
    cx.reply(message.buttons([learn_button(cx.language)])).await
}

/// Nothing in the middle row opens a board, whose arrows would come in its place.
pub fn with_ways_in(cx: &Context, view: View) -> View {
    let language = cx.language;
    let rival = Button::new(Control::FindRival, say!(language, "button-find-rival"));
    let rival = (cx.place().kind != ChannelKind::Direct).then_some(rival);
    let computer = computer_button(Variant::default(), language).style(Style::Primary);
    view.buttons([computer].into_iter().chain(rival))
        .buttons([
            Button::new(
                Control::Games(PageNumber(0)),
                say!(language, "button-my-games"),
            ),
            Button::new(Control::AllCommands, say!(language, "button-all-commands")),
        ])
        .buttons([
            lessons_button(language).style(Style::Success),
            Button::new(Control::Puzzle, say!(language, "button-puzzle")),
        ])
}
