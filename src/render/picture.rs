//! Puts a scene's layers together.

use std::sync::{Arc, LazyLock};

use quick_cache::sync::Cache;

use super::board::{Annotation, BoardPainter};
use super::canvas::Canvas;
use super::geometry::{Point, point};
use super::grid::Grid;
use super::{RenderError, Scene, Spotlight, Theme, cached, plates};
use crate::engine::{Move, Seat, Variant};

pub(super) const SIZE: Point = point(780.0, 916.0);
/// Above the middle, to leave room for the coordinates below.
const BOARD_CENTRE: Point = point(SIZE.x / 2.0, 110.0 + Grid::SIDE / 2.0);

/// The seat is the viewpoint.
type BackgroundKey = (Variant, Theme, Seat);

/// Empty boards, of 0.7 MB each. Few are kept, as drawing one afresh costs little.
static BACKGROUNDS: LazyLock<Cache<BackgroundKey, Arc<Canvas>>> = LazyLock::new(|| Cache::new(4));

/// The scene as a PNG.
pub(crate) fn board_png(scene: &Scene) -> Result<Vec<u8>, RenderError> {
    draw(scene, scene.theme).to_png()
}

pub(super) fn grid_of(scene: &Scene) -> Grid {
    Grid::new(scene.position.variant(), scene.viewpoint, BOARD_CENTRE)
}

pub(super) fn draw(scene: &Scene, theme: Theme) -> Canvas {
    let grid = grid_of(scene);
    let background = cached(
        &BACKGROUNDS,
        &(grid.variant, theme, scene.viewpoint),
        || {
            let mut empty = Canvas::new(SIZE, theme);
            let canvas = &mut empty;
            BoardPainter { canvas, grid }.background();
            empty
        },
    );
    let mut picture = Canvas::clone(&background);
    let canvas = &mut picture;
    plates::draw(canvas, SIZE, &grid, scene);
    let mut board = BoardPainter { canvas, grid };
    draw_square_marks(&mut board, scene);
    draw_pieces(&mut board, scene);
    draw_overlays(&mut board, scene);
    picture
}

/// What lies flat on the squares.
fn draw_square_marks(board: &mut BoardPainter, scene: &Scene) {
    let position = &scene.position;
    // A pawn would hide half of its square's name, so the name goes.
    for (_, square) in position.pawns() {
        board.tile(square);
    }
    if let Some(last) = scene.last_move
        && let (Move::Pawn(to), Some(from)) = (last.played, last.from)
        && position.pawn(last.seat) == Some(to)
        && board.grid.contains(from)
    {
        board.trail(last.seat, from, to);
    }
    board.paths(position, &scene.paths);
    if scene.spotlight == Spotlight::Mover && position.winner().is_none() {
        for square in position.pawn_targets() {
            board.move_dot(position.turn(), square);
        }
    }
}

fn draw_pieces(board: &mut BoardPainter, scene: &Scene) {
    let mut newest = None;
    for wall in scene.position.walls() {
        match scene.last_move {
            Some(last) if last.played == Move::Wall(wall) => newest = Some((wall, last.seat)),
            _ => board.wall(wall, None),
        }
    }
    if let Some((wall, owner)) = newest {
        board.wall(wall, Some(owner));
    }
    for (seat, square) in scene.position.pawns() {
        board.pawn(seat, square);
    }
    if let Spotlight::Winner(seat) = scene.spotlight
        && let Some(square) = scene.position.pawn(seat)
    {
        board.crown(square);
    }
}

fn draw_overlays(board: &mut BoardPainter, scene: &Scene) {
    if let Some(mistake) = scene.mistake {
        board.annotate_move(&scene.position, mistake, Annotation::Bad);
    }
    if let Some(suggestion) = scene.suggestion {
        board.annotate_move(&scene.position, suggestion, Annotation::Good);
    }
    if let Some(ghost) = scene.ghost {
        board.ghost(ghost);
    }
}
