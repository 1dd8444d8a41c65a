//! The text board that `d` prints.

use crate::engine::{Orientation, Position, Square};

/// Characters from one file to the next. Ranks are two lines apart.
const FILE_WIDTH: usize = 4;

pub(super) fn lines(position: &Position) -> Vec<String> {
    let variant = position.variant();
    let size = usize::from(variant.size());
    let place = |square: Square| {
        (
            2 * usize::from(square.rank()),
            FILE_WIDTH * usize::from(square.file()) + 1,
        )
    };
    let mut grid = vec![vec![' '; FILE_WIDTH * size]; 2 * size - 1];
    for square in variant.geometry().squares {
        let (row, column) = place(square);
        grid[row][column] = '.';
    }
    for (seat, square) in position.pawns() {
        let (row, column) = place(square);
        grid[row][column] = char::from(b'0' + seat.number());
    }
    for wall in position.walls() {
        let (row, column) = place(wall.square);
        match wall.orientation {
            Orientation::Horizontal => {
                grid[row + 1][column - 1..=column + FILE_WIDTH + 1].fill('=')
            }
            Orientation::Vertical => (row..row + 3).for_each(|row| grid[row][column + 2] = '#'),
        }
    }

    let rows = grid.iter().enumerate().rev().map(|(row, cells)| {
        let label = if row % 2 == 0 {
            (row / 2 + 1).to_string()
        } else {
            String::new()
        };
        format!("{label:>2} {}", cells.into_iter().collect::<String>())
            .trim_end()
            .to_owned()
    });
    let files: String = ('a'..='z')
        .take(size)
        .map(|file| format!("{file:>FILE_WIDTH$}"))
        .collect();
    rows.chain([format!(" {files}"), format!("Fen: {position}")])
        .collect()
}
