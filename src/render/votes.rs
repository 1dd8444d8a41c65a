//! The leading moves of a vote, each with its count.

use super::board::BoardPainter;
use super::canvas::Align;
use super::geometry::{Point, point};
use super::sprite::Sprite;
use super::text::TextLine;
use super::theme::Paint;
use crate::engine::{Move, Position};
use crate::model::Candidate;

/// Its digits can be read when a phone shows the picture 330 wide.
const COUNT_SIZE: f32 = 36.0;

/// The leader comes last, and every count after every move, so that what matters most is on top.
pub(super) fn draw(board: &mut BoardPainter, position: &Position, votes: &[Candidate]) {
    let mut counts = Vec::new();
    for (place, candidate) in votes.iter().enumerate().rev() {
        let paint = if place == 0 { Paint::Good } else { Paint::Mark };
        let at = outline(board, position, candidate.choice, paint);
        counts.extend(at.map(|at| (at, candidate.votes, paint)));
    }
    for (at, votes, paint) in counts {
        let digits = TextLine::new(&votes.to_string(), COUNT_SIZE);
        let height = COUNT_SIZE + 8.0;
        let tag = Sprite::rounded_rect(
            point((digits.width + 16.0).max(height), height),
            height / 2.0,
        );
        board.canvas.sprite(tag.outset(3.0), at, Paint::Background);
        board.canvas.sprite(tag, at, paint);
        board.canvas.text(&digits, at, Align::Centre, Paint::Black);
    }
}

/// Gives the place for its count. A wall is hollow, so as not to be taken for one that stands.
fn outline(
    board: &mut BoardPainter,
    position: &Position,
    choice: Move,
    paint: Paint,
) -> Option<Point> {
    let grid = board.grid;
    match choice {
        Move::Pawn(to) if grid.contains(to) => {
            let start = grid.square(position.pawn(position.turn())?);
            let end = grid.square(to);
            let tail = start + (end - start).normalized() * board.pawn_radius();
            board.canvas.polyline(&[tail, end], 8.0, paint);
            board
                .canvas
                .sprite(board.tile_sprite().outline(4.0), end, paint);
            Some(end)
        }
        Move::Wall(wall) if grid.contains(wall.square) => {
            let centre = grid.wall_centre(wall);
            let body = board.wall_sprite(wall).outset(3.0);
            board.canvas.sprite(body.outline(4.0), centre, paint);
            // Off the middle, which a wall that lies the other way may have too.
            Some(centre + grid.wall_axis(wall) * (grid.pitch() * 0.5))
        }
        _ => None,
    }
}
