//! `/forget-me`.

use crate::chat::{GamesDigest, MAX_CHOICES};
use crate::commands::prelude::*;
use crate::model::GameId;

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-forget-me", &[]);

pub async fn run(cx: &Context) -> Handled {
    let language = cx.language;
    let games = games_to_resign(cx)?;
    let confirm = Control::ForgetResigning(GamesDigest::of(&games));
    let confirm = Button::new(confirm, say!(language, "button-forget"));
    let cancel = Button::new(Control::Dismiss, say!(language, "button-cancel"));
    let question = Message::new(say!(language, "forget-ask", running = games.len()));
    let is_banned = cx.tables().is_banned(cx.place().club, cx.member.id)?;
    let kept = is_banned.then(|| say!(language, "forget-keeps-bar"));
    let question = kept.into_iter().fold(question, Message::line);
    cx.reply_in_place(question.asking(confirm, cancel)).await
}

/// `agreed` stands for the games that the question said would be resigned.
pub async fn confirm(cx: &Context, agreed: GamesDigest) -> Handled {
    let games = games_to_resign(cx)?;
    if !games.is_empty() && agreed != GamesDigest::of(&games) {
        // A second tap must not answer the new question.
        let ask_again = Button::new(Control::AskToForget, say!(cx.language, "button-my-data"));
        let message = Message::new(say!(cx.language, "forget-ask-again"));
        return cx.reply_in_place(message.buttons([ask_again])).await;
    }
    let mut unchanged = cx.service().forget(cx.member.id, cx.delivery()).await?;
    let mut lines = vec![say!(cx.language, "forget-done")];
    if !unchanged.is_empty() {
        let count = unchanged.len();
        unchanged.truncate(MAX_CHOICES);
        let threads = markup::channels(&unchanged);
        lines.push(say!(cx.language, "forget-threads-left", count, threads));
    }
    cx.reply_in_place(Message::lines(lines)).await
}

fn games_to_resign(cx: &Context) -> Result<Vec<GameId>, Refusal> {
    let games = cx.tables().playing(cx.member.id)?.into_iter();
    let games = games.filter(|game| game.contender(cx.member.id).is_ok());
    Ok(games.map(|game| game.id).collect())
}
