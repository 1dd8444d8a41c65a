//! `/help`.

use crate::chat::{Button, Chapter, CommandSpec, Control, Message, Scope, Style};
use crate::commands::{Context, Handled};
use crate::model::Language;
use crate::words::say;

pub fn spec(language: Language) -> CommandSpec {
    CommandSpec::new(Scope::Anywhere, say!(language, "command-help"))
}

pub async fn run(cx: &Context) -> Handled {
    let rules = Button::new(
        Control::Rules(Chapter::Goal),
        say!(cx.language, "button-learn"),
    );
    let install = cx
        .chat()
        .install_link()
        .map(|link| say!(cx.language, "help-install", link));
    let message = Message::lines([say!(cx.language, "help")].into_iter().chain(install));
    cx.reply(message.buttons([rules.style(Style::Primary)]))
        .await
}
