//! `/replay`: an animation of a game, and a private way through it move by move.

use super::context::Context;
use super::limits::Expense;
use super::records::{self, Study};
use super::refusal::{Handled, Refusal};
use crate::boards::{Appearance, action_line};
use crate::chat::{
    Button, CommandSpec, Control, File, Message, Purpose, Scope, Source, Style, Visibility,
};
use crate::game::{GameNumber, Language};
use crate::render;
use crate::words::{markup, say};

pub fn spec(language: Language) -> CommandSpec {
    let spec = CommandSpec::new(Scope::Anywhere, say!(language, "command-replay"));
    records::with_options(spec, language)
}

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
    show_privately(
        cx,
        Source::Game(GameNumber(number.ok_or(Refusal::Unknown)?)),
    )
    .await
}

async fn animation(
    cx: &Context,
    source: Source,
    appearance: Appearance,
    visibility: Visibility,
) -> Result<Message, Refusal> {
    let language = appearance.language;
    let Study {
        history,
        names,
        result,
        title,
        ending,
    } = Study::load(cx, source, language).await?;
    cx.charge(Expense::Replay {
        plies: history.plies(),
    })?;
    // Making and uploading a GIF could miss the time for a first response.
    cx.defer_reply(visibility).await;
    let alt_text = say!(language, "alt-replay", moves = history.plies());
    let gif = cx
        .service()
        .quick_pool
        .run(move |_, _| render::replay_gif(&names.scenes(&history, result, appearance.theme)));
    let file = File::picture(
        "replay.gif",
        gif.await?.map_err(Refusal::internal)?,
        &alt_text,
    );
    Ok(Message::lines([title].into_iter().chain(ending))
        .file(file)
        .buttons([
            Button::new(Control::Seek(source, 1), say!(language, "button-browse"))
                .style(Style::Primary),
            Button::new(Control::Review(source), say!(language, "button-review")),
        ]))
}

/// Shows the position after `actions` actions.
pub async fn seek(cx: &Context, source: Source, actions: u16) -> Handled {
    const LEAP: u16 = 10;
    let language = cx.language;
    let Study {
        mut history,
        names,
        result,
        title,
        ending,
    } = Study::load(cx, source, language).await?;
    let total = u16::try_from(history.actions().len()).unwrap_or(u16::MAX);
    let at = actions.min(total);
    history.truncate(at.into());

    let event = match history.actions().next_back() {
        Some((before, action)) => action_line(&names, before, action),
        None => say!(language, "replay-start"),
    };
    let mut lines = vec![markup::small(title), format!("**{at}/{total}** · {event}")];
    lines.extend(ending.filter(|_| at == total));
    let scene = names.latest_scene(&history, result.filter(|_| at == total), cx.theme()?);
    let button = |(label, to): (&str, u16)| {
        let to = to.min(total);
        Button::new(Control::Seek(source, to), label).enabled(to != at)
    };
    let steps = [("◀", at.saturating_sub(1)), ("▶", at.saturating_add(1))];
    let leaps = [
        ("⏮", 0),
        (&format!("−{LEAP}"), at.saturating_sub(LEAP)),
        (&format!("+{LEAP}"), at.saturating_add(LEAP)),
        ("⏭", total),
    ]
    .map(button);
    let message = Message::lines(lines)
        .file(names.picture(scene).await?)
        .buttons(steps.map(button).map(|step| step.style(Style::Primary)))
        .buttons(leaps);
    cx.reply_in_place(message).await
}
