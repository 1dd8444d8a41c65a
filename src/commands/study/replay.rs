//! `/replay`: an animation of a game.

use super::game::Study;
use super::records;
use crate::chat::{File, Purpose, Visibility};
use crate::commands::prelude::*;
use crate::model::Source;
use crate::render;
use crate::views::Appearance;

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-replay", &records::OPTIONS);

pub async fn run(cx: &Context) -> Handled {
    match records::source(cx, Purpose::Replay).await? {
        Some(source) => post(cx, source).await,
        None => Ok(()),
    }
}

pub async fn post(cx: &Context, source: Source) -> Handled {
    let appearance = cx.public_appearance(cx.language)?;
    let message = animation(cx, source, appearance, Visibility::Public).await?;
    let sent = cx.responder.complete_publicly(&message).await;
    sent.map_err(|_| Refusal::NotDelivered)
}

/// From a button, which anyone may press again and again.
pub async fn show_privately(cx: &Context, source: Source) -> Handled {
    let message = animation(cx, source, cx.appearance()?, Visibility::Private).await?;
    cx.reply(message).await
}

/// From the menu under `/history`.
pub async fn picked(cx: &Context, values: &[String]) -> Handled {
    let number = values.first().and_then(|value| value.parse().ok());
    let source = Source::Game(GameNumber(number.ok_or(Refusal::Unknown)?));
    show_privately(cx, source).await
}

async fn animation(
    cx: &Context,
    source: Source,
    appearance: Appearance,
    visibility: Visibility,
) -> Result<Message, Refusal> {
    let Appearance {
        language, theme, ..
    } = appearance;
    let Study {
        history,
        names,
        result,
        title,
        ending,
        viewpoint,
        ..
    } = Study::load(cx, source, language)
        .await?
        .with_moves(cx.language)?;
    cx.charge(Expense::Replay {
        plies: history.plies(),
    })?;
    // Making and uploading a GIF could miss the time for a first response.
    cx.defer_reply(visibility).await;
    let alt_text = say!(language, "alt-replay", moves = history.plies());
    let gif =
        cx.think(move |_| render::replay_gif(&names.replay(&history, result, theme, viewpoint)));
    let bytes = gif.await?.map_err(Refusal::internal)?;
    let file = File::picture("replay.gif", bytes, &alt_text);
    Ok(Message::lines([title].into_iter().chain(ending))
        .file(file)
        .buttons([
            Button::new(Control::Seek(source, 1), say!(language, "button-browse"))
                .style(Style::Primary),
            Button::new(Control::Review(source), say!(language, "button-review")),
        ]))
}
