//! `/help`.

use crate::chat::Chapter;
use crate::commands::prelude::*;

pub fn spec(language: Language) -> CommandSpec {
    CommandSpec::new(Scope::Anywhere, say!(language, "command-help"))
}

pub async fn run(cx: &Context) -> Handled {
    let label = say!(cx.language, "button-learn");
    let rules = Button::new(Control::Rules(Chapter::Goal), label);
    let install = cx
        .chat()
        .install_link()
        .map(|link| say!(cx.language, "help-install", link));
    let message = Message::lines([say!(cx.language, "help")].into_iter().chain(install));
    cx.reply(message.buttons([rules.style(Style::Primary)]))
        .await
}
