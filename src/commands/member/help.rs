//! `/help`.

use crate::commands::prelude::*;
use crate::views::learn_button;

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-help", &[]);

pub async fn run(cx: &Context) -> Handled {
    let rules = learn_button(cx.language);
    let install = cx
        .chat()
        .install_link()
        .map(|link| say!(cx.language, "help-install", link));
    let message = Message::lines([say!(cx.language, "help")].into_iter().chain(install));
    cx.reply(message.buttons([rules.style(Style::Primary)]))
        .await
}
