//! The private wall picker: a letter, a number and Place, with a ghost of the wall all the while.

use super::{moves, puzzle};
use crate::app::board::Cast;
use crate::app::call::Call;
use crate::app::control::{Control, Target};
use crate::app::refusal::{Handled, Refusal};
use crate::app::words::{self, markup, say};
use crate::app::{Button, Message, Style};
use crate::engine::{Direction, IllegalMove, Move, Orientation, Position, Square, Wall};
use crate::render::{Ghost, Scene};
use crate::store::Durability;

pub async fn open(call: &Call, target: Target, orientation: Orientation) -> Handled {
    let (cast, scene) = look_at(call, target).await?;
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
        return Err(Refusal::illegal(
            attempt,
            IllegalMove::NoWallsLeft,
            position,
            cast,
        ));
    }
    let legal = position
        .legal_walls()
        .iter()
        .filter(|wall| wall.orientation == orientation);
    let nearest = legal.min_by_key(|wall| wall.square.distance(spot));
    let wall = nearest.unwrap_or(Wall::new(spot, orientation));
    call.panel(message(&cast, scene, target, wall).await?).await;
    Ok(())
}

pub async fn aim(call: &Call, target: Target, wall: Wall) -> Handled {
    let (cast, scene) = look_at(call, target).await?;
    call.panel(message(&cast, scene, target, wall).await?).await;
    Ok(())
}

async fn look_at(call: &Call, target: Target) -> Result<(Cast, Scene), Refusal> {
    match target {
        Target::Puzzle(revision) => puzzle::look_at(call, revision),
        Target::Game(number, revision) => {
            let mut table = moves::movers_table(call, number, revision).await?;
            let game = &mut table.game;
            game.showing
                .postpone_ping(call.now.uptime + call.app.timing.turn_ping);
            call.app.store.save_game(game, Durability::Soon).await?;
            let cast = Cast::of_game(game, call.language);
            let scene = cast.live_scene(game, call.theme()?);
            Ok((cast, scene))
        }
    }
}

/// The square that names a wall just ahead of the next player's pawn, where most walls go.
pub(super) fn spot_to_block(position: &Position) -> Square {
    let (variant, rival) = (position.variant(), position.seat_after(position.turn()));
    let pawn = position.pawn(rival).unwrap_or(variant.start(rival));
    let ahead = match variant.heading(rival) {
        // A wall lies above or to the right of the square that names it.
        backwards @ (Direction::Down | Direction::Left) => pawn.toward(backwards).unwrap_or(pawn),
        _ => pawn,
    };
    let slots = variant.geometry().slots.into_iter();
    slots
        .min_by_key(|slot| slot.distance(ahead))
        .unwrap_or(pawn)
}

async fn message(
    cast: &Cast,
    scene: Scene,
    target: Target,
    wall: Wall,
) -> Result<Message, Refusal> {
    let (language, position) = (cast.language, scene.position);
    let verdict = position.check(Move::Wall(wall));
    let place = words::describe(language, &position, Move::Wall(wall));
    let mut lines = vec![format!("{}: {place}", markup::code(wall))];
    lines.push(match verdict {
        Ok(()) => markup::small(say!(language, "picker-how")),
        Err(reason) => {
            let why = words::illegal(language, reason, |seat| cast.label(seat));
            say!(language, "picker-illegal", why)
        }
    });

    let aim = |wall, label: String| Button::new(Control::Aim(target, wall), label);
    let knob =
        |square: Square, label| aim(Wall { square, ..wall }, label).lit(square == wall.square);
    let slots = || position.variant().geometry().slots.into_iter();
    let files = slots().filter(|slot| slot.rank() == wall.square.rank());
    let ranks = slots().filter(|slot| slot.file() == wall.square.file());
    let turned = Wall {
        orientation: wall.orientation.turned(),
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
        legal: verdict.is_ok(),
    });
    Ok(Message::lines(lines)
        .file(cast.picture(Scene { ghost, ..scene }).await?)
        .buttons(files.map(|slot| knob(slot, slot.file_letter().to_string())))
        .buttons(ranks.map(|slot| knob(slot, slot.rank_number().to_string())))
        .buttons([
            confirm.style(Style::Success).enabled(verdict.is_ok()),
            aim(turned, say!(language, "button-rotate")),
            Button::new(cancel, say!(language, "button-cancel")),
        ]))
}
