//! The private wall picker: a letter, a number and Place, with a ghost of the wall all the while.

use std::time::Duration;

use super::context::Context;
use super::puzzle_session::PuzzleSession;
use super::refusal::{Handled, Refusal, illegal};
use super::typed_moves::spot_to_block;
use crate::boards::PlayerNames;
use crate::chat::{Button, Control, Message, Style, Target};
use crate::engine::{IllegalMove, Move, Orientation, Square, Wall};
use crate::game::{GameNumber, Revision};
use crate::render::{Ghost, Scene};
use crate::service::{ServiceError, check_mover};
use crate::words::{self, markup, say};

/// A board's token is renewed unless it will last while the player chooses for this long.
const TIME_TO_CHOOSE: Duration = Duration::from_secs(10 * 60);

pub async fn open(cx: &Context, target: Target, orientation: Orientation) -> Handled {
    let (names, scene) = scene_of(cx, target).await?;
    let position = scene.position;
    let spot = match target {
        Target::Game(..) => spot_to_block(&position),
        // There it would often be the answer.
        Target::Puzzle(_) => {
            let middle = position.variant().size() / 2;
            Square::new(middle, middle).unwrap_or(spot_to_block(&position))
        }
    };
    if position.walls_left(position.turn()) == 0 {
        let attempt = Move::Wall(Wall::new(spot, orientation));
        return Err(illegal(&names, &position, attempt.into(), IllegalMove::NoWallsLeft).into());
    }
    let legal = position
        .legal_walls()
        .iter()
        .filter(|wall| wall.orientation == orientation);
    let nearest = legal.min_by_key(|wall| wall.square.distance(spot));
    let wall = nearest.unwrap_or(Wall::new(spot, orientation));
    cx.reply_in_place(message(&names, scene, target, wall).await?)
        .await
}

pub async fn aim(cx: &Context, target: Target, wall: Wall) -> Handled {
    let (names, scene) = scene_of(cx, target).await?;
    cx.reply_in_place(message(&names, scene, target, wall).await?)
        .await
}

async fn scene_of(cx: &Context, target: Target) -> Result<(PlayerNames, Scene), Refusal> {
    match target {
        Target::Puzzle(revision) => PuzzleSession::load(cx, revision)?.scene(cx),
        Target::Game(number, revision) => game_scene(cx, number, revision).await,
    }
}

async fn game_scene(
    cx: &Context,
    number: GameNumber,
    revision: Revision,
) -> Result<(PlayerNames, Scene), Refusal> {
    let (game, board) = (cx.game(number).await?, cx.responder.pressed_in_public());
    let checked = check_mover(&game, cx.caller(), Some(revision));
    if let Err(ServiceError::Stale) = checked {
        cx.discard_pressed(game.id);
    }
    checked?;
    // After a deferral the picker is a follow-up, and this press's token can show the wall.
    if board.is_some_and(|board| cx.backend.messenger.token_time_left(board) < TIME_TO_CHOOSE)
        && cx
            .store()
            .board(game.id)?
            .is_some_and(|live| live.message == board)
    {
        cx.responder.defer().await;
    }
    cx.boards().postpone_ping(game.id, &cx.responder).await;
    let names = PlayerNames::of_game(&game, cx.language);
    let scene = names.live_scene(&game, cx.theme()?);
    Ok((names, scene))
}

async fn message(
    names: &PlayerNames,
    scene: Scene,
    target: Target,
    wall: Wall,
) -> Result<Message, Refusal> {
    let (language, position) = (names.language, scene.position);
    let legality = position.check(Move::Wall(wall));
    let place = words::describe(
        language,
        &position,
        Move::Wall(wall),
        position.variant().perspective(scene.viewpoint),
    );
    let mut lines = vec![format!("{}: {place}", markup::code(wall))];
    lines.push(match legality {
        Ok(()) => markup::small(say!(language, "picker-how")),
        Err(reason) => {
            let why = words::illegal(language, reason, |seat| names.label(seat));
            say!(language, "picker-illegal", why)
        }
    });

    let aim = |wall, label: String| Button::new(Control::Aim(target, wall), label);
    let coordinate =
        |square: Square, label| aim(Wall { square, ..wall }, label).lit(square == wall.square);
    let slots = || position.variant().geometry().slots.into_iter();
    let files = slots().filter(|slot| slot.rank() == wall.square.rank());
    let ranks = slots().filter(|slot| slot.file() == wall.square.file());
    let rotated = Wall {
        orientation: wall.orientation.rotated(),
        ..wall
    };
    let cancel = match target {
        Target::Game(..) => Control::Dismiss,
        Target::Puzzle(revision) => Control::ShowPuzzle(revision),
    };
    let confirm = say!(language, "button-place", wall = wall.to_string());
    let confirm = Button::new(Control::Play(target, Move::Wall(wall)), confirm);

    let ghost = Some(Ghost {
        wall,
        legal: legality.is_ok(),
    });
    Ok(Message::lines(lines)
        .file(names.picture(Scene { ghost, ..scene }).await?)
        .buttons(files.map(|slot| coordinate(slot, slot.file_letter().to_string())))
        .buttons(ranks.map(|slot| coordinate(slot, slot.rank_number().to_string())))
        .buttons([
            confirm.style(Style::Success).enabled(legality.is_ok()),
            aim(rotated, say!(language, "button-rotate")),
            Button::new(cancel, say!(language, "button-cancel")),
        ]))
}
