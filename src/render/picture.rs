//! Puts a scene's layers together.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use quick_cache::sync::Cache;

use super::board::{Annotation, BoardPainter};
use super::canvas::Canvas;
use super::geometry::{Grid, Point, point};
use super::{RenderError, Scene, Spotlight, cached, marks, plates, votes};
use crate::engine::{Bitboard, Move, Seat, Variant};
use crate::model::Theme;

pub(super) const SIZE: Point = point(780.0, 916.0);
/// Above the middle, to leave room for the coordinates below.
const BOARD_CENTRE: Point = point(SIZE.x / 2.0, 110.0 + Grid::SIDE / 2.0);
/// What lies between the plates. The wall picker shows no more, to fit a phone with its buttons.
pub(super) const BOARD_ROWS: Range<u32> = 82..838;

/// The seat is the viewpoint.
type BackgroundKey = (Variant, Theme, Seat);

/// Empty boards, of about 12 KB each.
static BACKGROUNDS: LazyLock<Cache<BackgroundKey, Arc<Canvas>>> = LazyLock::new(|| Cache::new(64));

/// The scene as a PNG.
pub(crate) fn board_png(scene: &Scene) -> Result<Vec<u8>, RenderError> {
    let picture = draw(scene, scene.theme);
    if scene.marks.is_empty() {
        picture.to_png()
    } else {
        picture.cropped(BOARD_ROWS).to_png()
    }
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
    if scene.marks.is_empty() {
        plates::draw(canvas, SIZE, &grid, scene);
    }
    let mut board = BoardPainter { canvas, grid };
    draw_on_squares(&mut board, scene);
    draw_pieces(&mut board, scene);
    draw_overlays(&mut board, scene);
    picture
}

/// What lies flat on the squares.
fn draw_on_squares(board: &mut BoardPainter, scene: &Scene) {
    let position = &scene.position;
    let shows_dots = scene.spotlight == Spotlight::Mover
        && position.winner().is_none()
        && scene.marks.is_empty();
    let dots = if shows_dots {
        position.pawn_targets()
    } else {
        Bitboard::EMPTY
    };
    for last in &scene.last_moves {
        if let (Move::Pawn(to), Some(from)) = (last.played, last.from)
            && position.pawn(last.seat) == Some(to)
            && board.grid.contains(from)
        {
            let is_taken = dots.contains(from) || position.pawns().any(|(_, at)| at == from);
            board.trail(last.seat, from, to, is_taken);
        }
    }
    board.paths(position, &scene.paths);
    for square in dots {
        board.move_dot(position.turn(), square);
    }
}

fn draw_pieces(board: &mut BoardPainter, scene: &Scene) {
    let mut newest = Vec::new();
    for wall in scene.position.walls() {
        let mut last_moves = scene.last_moves.iter();
        match last_moves.find(|last| last.played == Move::Wall(wall)) {
            Some(last) => newest.push((wall, last.seat)),
            None => board.wall(wall, None),
        }
    }
    for (wall, owner) in newest {
        board.wall(wall, Some(owner));
    }
    // Under the pawns, so that none is hidden.
    if !scene.marks.is_empty() {
        marks::draw(board, &scene.marks, scene.ghost);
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
    if scene.marks.is_empty() {
        votes::draw(board, &scene.position, &scene.votes);
    }
    if let Some(mistake) = scene.mistake {
        board.annotate_move(&scene.position, mistake, Annotation::Bad);
    }
    if let Some(suggestion) = scene.suggestion {
        board.annotate_move(&scene.position, suggestion, Annotation::Good);
    }
    if let Some(ghost) = scene.ghost
        && scene.marks.is_empty()
    {
        board.ghost(ghost);
    }
}
