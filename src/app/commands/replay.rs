//! `/replay`: an animation of a game, and a private way through it move by move.

use super::records::Study;
use crate::app::board::{Look, action_line};
use crate::app::call::Call;
use crate::app::control::{Control, Source};
use crate::app::limits::Costly;
use crate::app::refusal::{Handled, Refusal};
use crate::app::words::{markup, say};
use crate::app::{Answer, Button, File, Message, Style};
use crate::render;

pub async fn post(call: &Call, source: Source) -> Handled {
    let look = call.app.public_look(call.place.club, call.language)?;
    let message = animation(call, source, look).await?;
    call.announce(&message)
        .await
        .map(drop)
        .map_err(|_| Refusal::NotDelivered)
}

/// From a button, which anyone may press again and again.
pub async fn whisper(call: &Call, source: Source) -> Handled {
    let look = Look {
        language: call.language,
        theme: call.theme()?,
    };
    // A slow upload could miss the time for a first answer, and a private one has no other route.
    call.answer(Answer::Thinking).await;
    call.whisper(animation(call, source, look).await?).await;
    Ok(())
}

async fn animation(call: &Call, source: Source, look: Look) -> Result<Message, Refusal> {
    let language = look.language;
    let Study {
        history,
        cast,
        result,
        title,
        ending,
    } = Study::load(call, source, language)?;
    call.charge(Costly::Replay {
        plies: history.plies(),
    })?;
    let alt_text = say!(language, "alt-replay", moves = history.plies());
    let gif = call
        .app
        .quick_pool
        .run(move |_, _| render::replay_gif(&cast.scenes(&history, result, look.theme)));
    let file = File::picture("replay.gif", gif.await??, &alt_text);
    Ok(Message::lines([title].into_iter().chain(ending))
        .file(file)
        .buttons([
            Button::new(Control::Seek(source, 1), say!(language, "button-browse"))
                .style(Style::Primary),
            Button::new(Control::Review(source), say!(language, "button-review")),
        ]))
}

/// Shows the position after `actions` actions.
pub async fn seek(call: &Call, source: Source, actions: u16) -> Handled {
    const LEAP: u16 = 10;
    let language = call.language;
    let Study {
        mut history,
        cast,
        result,
        title,
        ending,
    } = Study::load(call, source, language)?;
    let total = u16::try_from(history.actions().len()).unwrap_or(u16::MAX);
    let at = actions.min(total);
    history.truncate(at.into());

    let event = match history.actions().next_back() {
        Some((before, action)) => action_line(&cast, before, action),
        None => say!(language, "replay-start"),
    };
    let mut lines = vec![markup::small(title), format!("**{at}/{total}** · {event}")];
    lines.extend(ending.filter(|_| at == total));
    let scene = cast.latest_scene(&history, result.filter(|_| at == total), call.theme()?);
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
        .file(cast.picture(scene).await?)
        .buttons(steps.map(button).map(|step| step.style(Style::Primary)))
        .buttons(leaps);
    call.panel(message).await;
    Ok(())
}
