//! `/move`, its autocomplete, and the buttons that make a move.

use super::typed_moves;
use crate::chat::{CommandSpec, OptionKind, Response, Scope, Value};
use crate::commands::puzzle::PuzzleSession;
use crate::commands::{CommandOption, Context, Handled, OptionType, Refusal};
use crate::delivery::{Screen, Side, Via};
use crate::engine::Move;
use crate::model::{GameNumber, Language, Revision};
use crate::service::{GameAction, ServiceError, check_mover};
use crate::words::{markup, say};

const MOVE: CommandOption<MoveText> =
    CommandOption::new("move", |language| say!(language, "option-move"));

#[derive(Default)]
struct MoveText(String);

pub fn spec(language: Language) -> CommandSpec {
    CommandSpec::new(Scope::Anywhere, say!(language, "command-move")).option(MOVE.spec(language))
}

pub async fn run(cx: &Context) -> Handled {
    let MoveText(text) = cx.option(&MOVE)?.unwrap_or_default();
    let played = play_typed(cx, &text).await;
    played.map_err(|refusal| refusal.quoting(&text, cx.language))
}

async fn play_typed(cx: &Context, text: &str) -> Handled {
    if let Some(session) = PuzzleSession::open_for_typing(cx)? {
        let notation =
            typed_moves::read(cx.language, session.position(), session.perspective(), text)?;
        return session.play(cx, notation).await;
    }
    let game = cx.game(None).await?;
    check_mover(&game, cx.caller(), None)?;
    let notation = typed_moves::read(cx.language, game.position(), game.perspective(), text)?;
    let position = game.position();
    let seat = game.position().turn();
    if cx.boards().shows_own_side(game.id, seat) {
        let own = typed_moves::read(
            cx.language,
            position,
            game.variant().perspective(seat),
            text,
        )?;
        if own.to_move(position).ok() != notation.to_move(position).ok() {
            return Err(say!(cx.language, "refuse-which-side").into());
        }
    }
    let game = cx.act(game.id, GameAction::Play(notation, None)).await?;
    cx.show(&game, Via::Reply).await
}

pub async fn suggest(cx: &Context, typed: &str) -> Handled {
    let position = match PuzzleSession::open_for_typing(cx)? {
        Some(session) => Some((*session.position(), session.perspective())),
        None => (cx.running_game()?)
            .filter(|game| game.is_turn_of(cx.member.id))
            .map(|game| (*game.position(), game.perspective())),
    };
    let choices = position.map(|(position, perspective)| {
        typed_moves::suggestions(cx.language, &position, perspective, typed)
    });
    cx.responder
        .respond(Response::Choices(&choices.unwrap_or_default()))
        .await;
    Ok(())
}

pub async fn pressed(
    cx: &Context,
    number: GameNumber,
    revision: Revision,
    side: Side,
    chosen: Move,
) -> Handled {
    let id = cx.game_id(number)?;
    let game = match cx
        .act(id, GameAction::Play(chosen.into(), Some(revision)))
        .await
    {
        Ok(game) => game,
        Err(refusal @ (ServiceError::Stale | ServiceError::GameOver)) if side == Side::Own => {
            // A restart or an idle quarter of an hour has left it behind.
            cx.show_privately(&cx.game(number).await?, side, Screen::Board)
                .await?;
            return Err(refusal.into());
        }
        Err(ServiceError::Stale) if cx.responder.pressed_in_private() => {
            // A restart has left this picker behind.
            let refusal = Refusal::from(ServiceError::Stale);
            return cx.reply_in_place(refusal.into_message(cx.language)).await;
        }
        Err(ServiceError::Stale) => {
            cx.discard_pressed(id);
            return Err(ServiceError::Stale.into());
        }
        Err(refusal) => return Err(refusal.into()),
    };
    match (side, chosen) {
        (Side::Own, _) => {
            let own = cx.show_privately(&game, side, Screen::Board);
            // The move is made, whatever becomes of the private board.
            tokio::join!(biased; own, cx.show(&game, Via::Separately)).1
        }
        (Side::Public, Move::Wall(wall)) => {
            cx.boards().release_picker(&game, cx.caller());
            let placed = say!(cx.language, "picker-placed", wall = markup::code(wall));
            cx.dismiss_and_show(placed, &game).await
        }
        (Side::Public, _) if cx.responder.pressed_in_private() => {
            cx.dismiss_and_show(
                say!(cx.language, "hint-played", played = markup::code(chosen)),
                &game,
            )
            .await
        }
        (Side::Public, _) => cx.show(&game, Via::Update).await,
    }
}

impl OptionType for MoveText {
    fn kind(_: Language) -> OptionKind {
        OptionKind::Move
    }

    fn read(value: &Value) -> Option<Self> {
        Some(Self(value.text()?.to_owned()))
    }
}
