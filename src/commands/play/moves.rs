//! `/move`, its autocomplete, and the buttons that make a move.

use super::board::close_my_side_button;
use super::{typed_moves, vote};
use crate::chat::{Response, Target};
use crate::commands::club::games;
use crate::commands::exercise::session::Session;
use crate::commands::prelude::*;
use crate::commands::study::analyse::TypedBoard;
use crate::delivery::Via;
use crate::engine::{Move, Notation, Perspective, Position};
use crate::service::{GameAction, ServiceError, check_mover, check_voter};

const MOVE: CommandOption<MoveText> = CommandOption::new("move", "option-move");

#[derive(Default)]
struct MoveText(String);

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-move", &[&MOVE]);

pub async fn run(cx: &Context) -> Handled {
    let MoveText(text) = cx.option(&MOVE)?.unwrap_or_default();
    let played = play_typed(cx, &text).await;
    played.map_err(|refusal| refusal.quoting(&text, cx.language))
}

async fn play_typed(cx: &Context, text: &str) -> Handled {
    if let Some(session) = Session::open_for_typing(cx)? {
        return session.play_typed(cx, text).await;
    } else if let Some(board) = TypedBoard::last_used(cx).await? {
        return board.play(cx, text).await;
    }
    let game = cx.game(None).await?;
    if game.crowd().is_some() {
        check_voter(&game, cx.caller(), None)?;
        let choice = typed_moves::read(cx.language, game.position(), game.perspective(), text)?;
        return vote::cast(cx, game.id.number, choice, Some(game.revision())).await;
    }
    check_mover(&game, cx.caller(), None)?;
    let notation = match own_perspective(cx, &game).await? {
        Some(own) => read_from_both_sides(cx.language, &game, own, text)?,
        None => typed_moves::read(cx.language, game.position(), game.perspective(), text)?,
    };
    let game = cx.act(game.id, GameAction::Play(notation, None)).await?;
    cx.show(&game, Via::Reply).await?;
    games::offer_next(cx, &game).await
}

/// A direction must mean the same on both of the mover's boards, unless the move is named as well.
fn read_from_both_sides(
    language: Language,
    game: &Game,
    own: Perspective,
    text: &str,
) -> Result<Notation, Refusal> {
    let position = game.position();
    let read = |perspective| typed_moves::read(language, position, perspective, text);
    let meaning = |read: &Result<Notation, _>| read.as_ref().ok()?.to_move(position).ok();
    let is_named = |meant: Move| text.to_lowercase().contains(&meant.to_string());
    let [own, public] = [own, game.perspective()].map(read);
    if meaning(&own).is_some_and(is_named) {
        own
    } else if meaning(&own) == meaning(&public) || meaning(&public).is_some_and(is_named) {
        public
    } else {
        let close = close_my_side_button(game.id.number, language);
        let refusal = Message::new(say!(language, "refuse-which-side"));
        Err(Refusal::Worded(refusal.buttons([close]).into()))
    }
}

/// The mover's, if they have their own board open and it is turned another way than the public one.
async fn own_perspective(cx: &Context, game: &Game) -> Result<Option<Perspective>, Refusal> {
    let seat = game.position().turn();
    let is_turned = seat != game.viewpoint() && cx.viewer()?.looks_at_own_side(game).await;
    Ok(is_turned.then(|| game.variant().perspective(seat)))
}

pub async fn suggest(cx: &Context, typed: &str) -> Handled {
    let position = position_to_type_in(cx).await?;
    let choices = position.map(|(position, perspective)| {
        typed_moves::suggestions(cx.language, &position, perspective, typed)
    });
    cx.responder
        .respond(Response::Choices(&choices.unwrap_or_default()))
        .await;
    Ok(())
}

async fn position_to_type_in(cx: &Context) -> Result<Option<(Position, Perspective)>, Refusal> {
    if let Some(session) = Session::open_for_typing(cx)? {
        return Ok(Some((*session.position(), session.perspective())));
    } else if let Some(board) = TypedBoard::last_used(cx).await? {
        return Ok(Some((board.position, board.perspective)));
    }
    let Some(game) = cx
        .running_game()?
        .filter(|game| game.is_turn_of(cx.member.id) || game.awaits_votes())
    else {
        return Ok(None);
    };
    let own = own_perspective(cx, &game).await?;
    Ok(Some((*game.position(), own.unwrap_or(game.perspective()))))
}

pub async fn pressed(cx: &Context, target: Target, chosen: Move) -> Handled {
    let (number, seen) = target.game().ok_or(Refusal::Unknown)?;
    let action = GameAction::Play(chosen.into(), Some(seen));
    let game = match cx.act(cx.game_id(number)?, action).await {
        Err(outdated @ (ServiceError::Stale | ServiceError::GameOver)) => {
            let refusal = Refusal::from(outdated);
            let game = cx.service().game(cx.game_id(number)?).await?;
            if !cx.viewer()?.mend(&game).await {
                return Err(refusal);
            }
            return cx.reply_in_place(refusal.into_message(cx.language)).await;
        }
        played => played?,
    };
    let done = match chosen {
        Move::Wall(wall) => say!(cx.language, "picker-placed", wall = markup::code(wall)),
        _ => say!(cx.language, "hint-played", played = markup::code(chosen)),
    };
    cx.show_change(&game, done).await?;
    games::offer_next(cx, &game).await
}

impl OptionType for MoveText {
    fn kind(_: Language) -> OptionKind {
        OptionKind::Move
    }

    fn read(value: &Value) -> Option<Self> {
        Some(Self(value.text()?.to_owned()))
    }
}
