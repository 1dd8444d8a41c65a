//! `/end-game`, with which a moderator frees a channel.

use super::resign::commit_confirmed;
use crate::app::board::Cast;
use crate::app::call::Call;
use crate::app::control::Control;
use crate::app::refusal::{Handled, Refusal};
use crate::app::table::Table;
use crate::app::words::{markup, say};
use crate::app::{Authority, Button, Message, Style};
use crate::game::{AbortReason, GameNumber};

pub async fn ask(call: &Call, number: Option<GameNumber>) -> Handled {
    let (language, game) = (call.language, running(call, number).await?.game);
    let cast = Cast::of_game(&game, language);
    let players = Vec::from_iter(game.players().map(|(seat, _)| cast.name(seat))).join(", ");
    let (number, channel) = (game.id.number, markup::channels(&[game.channel]));
    let question = say!(
        language,
        "end-game-ask",
        number = number.0,
        players,
        channel
    );
    let end = Button::new(Control::EndGame(number), say!(language, "button-end-game"));
    let cancel = Button::new(Control::Dismiss, say!(language, "button-cancel"));
    call.whisper(Message::new(question).buttons([end.style(Style::Danger), cancel]))
        .await;
    Ok(())
}

pub async fn confirm(call: &Call, number: GameNumber) -> Handled {
    let mut table = running(call, Some(number)).await?;
    table.game.abort(AbortReason::Moderator, call.now);
    commit_confirmed(call, &mut table.game, say!(call.language, "end-game-done")).await
}

async fn running(call: &Call, number: Option<GameNumber>) -> Result<Table, Refusal> {
    if call.authority < Authority::Moderator {
        return Err(Refusal::ModeratorsOnly);
    }
    let table = match number {
        Some(number) => call.table(number).await?,
        None => call.latest_table().await?,
    };
    // Manage Messages may hold in this channel alone.
    if table.game.channel != call.place.channel && call.authority < Authority::Manager {
        return Err(Refusal::ModeratorsOnly);
    }
    table
        .game
        .is_running()
        .then_some(table)
        .ok_or(Refusal::GameOver)
}
