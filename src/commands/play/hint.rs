//! `/hint`.

use crate::ai::Hint;
use crate::chat::{Target, Visibility};
use crate::commands::exercise::session::Session;
use crate::commands::prelude::*;
use crate::render::Scene;
use crate::service::{Actor, Advice, GameAction, ServiceError, check_mover};

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-hint", &[]);

pub async fn run(cx: &Context) -> Handled {
    match Session::open_for_typing(cx)? {
        Some(session) => session.hint(cx).await,
        None => give(cx, None).await,
    }
}

pub async fn give(cx: &Context, number: Option<GameNumber>) -> Handled {
    let language = cx.language;
    let service = cx.service();
    let game = cx.game(number).await?;
    if game.is_running() && game.is_rated() {
        return Err(say!(language, "refuse-hint-rated").into());
    }
    check_mover(&game, cx.caller(), None)?;
    cx.charge(Expense::Hint)?;
    if service
        .would_help_in_a_rated_game(game.history(), Advice::AtTheEnd)
        .await?
    {
        return Err(say!(language, "refuse-rated-position").into());
    }
    cx.defer_reply(Visibility::Private).await;
    service
        .act(game.id, Actor::Bot, GameAction::NoteHelp)
        .await?;

    let history = game.history().clone();
    let position = game.position();
    let hint = cx.think(move |computer| computer.hint(&history)).await?;
    let Hint {
        best,
        effect,
        is_lost,
    } = hint.ok_or(ServiceError::GameOver)?;
    let viewpoint =
        if cx.responder.pressed_in_private() || cx.viewer()?.looks_at_own_side(&game).await {
            position.turn()
        } else {
            game.viewpoint()
        };
    let names = PlayerNames::of_game(&game, language);
    let perspective = game.variant().perspective(viewpoint);
    let place = words::describe(language, position, best, perspective);
    let effect = words::effect(language, effect, |seat| names.label(seat));
    let warning = is_lost.then(|| say!(language, "hint-lost")).into_iter();
    let mut lines: Vec<_> = warning.collect();
    let code = markup::code(best);
    lines.push(say!(language, "hint", best = code, place, effect));
    lines.push(markup::small(say!(language, "hint-paths")));
    let costs_the_win = game.is_unaided_against_computers();
    lines.extend(costs_the_win.then(|| markup::small(say!(language, "hint-uncounted"))));
    let mut scene = Scene {
        suggestion: Some(best),
        viewpoint,
        last_moves: Vec::new(),
        ..names.live_scene(&game, cx.theme()?, service.now().uptime)
    };
    names.add_paths(
        &mut scene,
        &position.play(best).map_err(|_| ServiceError::Stale)?,
    );
    let play = Control::Play(Target::Game(game.id.number, game.revision()), best);
    let play = Button::new(play, say!(language, "button-play-it")).style(Style::Primary);
    let close = Button::new(Control::Dismiss, say!(language, "button-close"));
    // The last row comes under the thumb that asked.
    let view = View::new(Message::lines(lines), names.picture(scene))
        .buttons([play])
        .buttons([close]);
    let message = cx.private_message(view).await?;
    cx.delivery()
        .note_menu(&game, position.turn(), &cx.responder.token);
    if let Some(shown) = cx.responder.reply_privately(&message).await {
        cx.delivery().replace_hint(cx.member.id, shown);
    }
    Ok(())
}
