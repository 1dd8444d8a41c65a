//! `/forget-me`.

use super::context::Context;
use super::refusal::Handled;
use crate::chat::{Button, CommandSpec, Control, Message, Scope, Style};
use crate::game::Language;
use crate::service::ChallengeState;
use crate::words::say;

pub fn spec(language: Language) -> CommandSpec {
    CommandSpec::new(Scope::Anywhere, say!(language, "command-forget-me"))
}

pub async fn run(cx: &Context) -> Handled {
    let (language, running) = (cx.language, cx.store().count_playing(cx.member.id)?);
    let buttons = [
        Button::new(Control::Forget, say!(language, "button-forget")).style(Style::Danger),
        Button::new(Control::Dismiss, say!(language, "button-cancel")),
    ];
    cx.reply(Message::new(say!(language, "forget-ask", running)).buttons(buttons))
        .await
}

pub async fn confirm(cx: &Context) -> Handled {
    let (service, boards) = (cx.service(), cx.boards());
    for state in service.withdraw_from_challenges(cx.member.id).await? {
        match state {
            ChallengeState::Open(lobby) => boards.show_challenge(lobby, None).await?,
            ChallengeState::Cancelled(challenge) => {
                let text = say!(boards.challenge_language(&challenge)?, "challenge-closed");
                boards.close_challenge(&challenge, None, text).await;
            }
            ChallengeState::Declined(_) | ChallengeState::Full(_) => {}
        }
    }
    service.forget(cx.member.id).await?;
    cx.reply_in_place(Message::new(say!(cx.language, "forget-done")))
        .await
}
