//! Knows a position again, however it was reached, mirrored or turned.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::engine::{Position, Seat, Square, Variant, Wall};

/// The farthest that a pawn goes in a move.
const JUMP: u8 = 2;

/// It leaves out the walls in hand, as a wall more or less seldom changes the best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

/// What stands on a board, which need not be a legal position.
#[derive(Clone)]
struct Layout {
    variant: Variant,
    /// In the order of play, from the one who is to move.
    pawns: Vec<(Seat, Square)>,
    walls: Vec<Wall>,
}

impl Fingerprint {
    /// An opening has none, as many games share each.
    pub fn of(position: &Position) -> Option<Self> {
        Layout::of(position).fingerprint()
    }

    /// Of all that could have stood on the board a move or two before.
    pub fn shortly_before(position: &Position) -> impl Iterator<Item = Self> {
        let one_before = Layout::of(position).earlier();
        let two_before: Vec<_> = one_before.iter().flat_map(Layout::earlier).collect();
        (one_before.into_iter().chain(two_before)).filter_map(|earlier| earlier.fingerprint())
    }
}

impl Layout {
    fn of(position: &Position) -> Self {
        let mut pawns: Vec<_> = position.pawns().collect();
        let mover = pawns.iter().position(|&(seat, _)| seat == position.turn());
        pawns.rotate_left(mover.unwrap_or_default());
        Self {
            variant: position.variant(),
            pawns,
            walls: position.walls().collect(),
        }
    }

    /// With any wall taken back, or the last mover's pawn.
    fn earlier(&self) -> Vec<Self> {
        let mut before = self.clone();
        let size = self.variant.size();
        before.pawns.rotate_right(1);
        let changed = |change: &dyn Fn(&mut Self)| {
            let mut layout = before.clone();
            change(&mut layout);
            layout
        };
        let squares =
            (0..size).flat_map(|file| (0..size).filter_map(move |rank| Square::new(file, rank)));
        let origins =
            squares.filter(|square| (1..=JUMP).contains(&square.distance(before.pawns[0].1)));
        let steps = origins.map(|origin| changed(&|earlier| earlier.pawns[0].1 = origin));
        let walls = (self.walls.iter())
            .map(|last| changed(&|earlier| earlier.walls.retain(|wall| wall != last)));
        steps.chain(walls).collect()
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        let variant = self.variant;
        let &(mover, _) = self.pawns.first()?;
        let steps =
            (self.pawns.iter()).map(|&(seat, at)| usize::from(at.distance(variant.start(seat))));
        // Ten on the classic board, and fewer where a whole game is shorter.
        let opening = usize::from(variant.size() - 3) * 10 / 6;
        if steps.sum::<usize>() + self.walls.len() <= opening {
            return None;
        }
        let perspective = variant.perspective(mover);
        let hash = |mirror: i8| {
            // In half squares from the board's centre, as the mover sees it.
            let place = |square: Square, offset: i8| {
                let from_centre = |line: u8| 2 * line as i8 + offset - variant.size() as i8;
                let (right, up) =
                    perspective.turn((from_centre(square.file()), from_centre(square.rank())));
                (mirror * right, up)
            };
            let pawns =
                (self.pawns.iter()).map(|&(seat, at)| (place(at, 1), u8::from(seat == mover)));
            let walls = (self.walls.iter()).map(|wall| {
                (
                    place(wall.square, 2),
                    perspective.orient(wall.orientation) as u8,
                )
            });
            let mut pieces: Vec<_> = pawns.chain(walls).collect();
            pieces.sort_unstable();
            BuildHasherDefault::<DefaultHasher>::new().hash_one((variant, pieces))
        };
        Some(Fingerprint(hash(1).min(hash(-1))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_is_known_mirrored_or_with_the_sides_swapped() {
        let of = |text| Fingerprint::of(&Position::parse(Variant::Classic, text).unwrap());
        let known = of("a3c3e6 / d4 / c4 e6 / 8 8 / 1");
        assert!(known.is_some());
        for (text, is_same) in [
            ("h3f3d6 / e4 / g4 e6 / 8 8 / 1", true),
            ("a6c6e3 / d5 / e4 c6 / 8 8 / 2", true),
            ("a3c3e6 / d4 / c4 e6 / 7 8 / 1", true),
            ("a3c3e6 / d4 / c4 e6 / 8 8 / 2", false),
            ("a3c3e6d4 / / c4 e6 / 8 8 / 1", false),
        ] {
            assert_eq!(of(text) == known, is_same, "{text}");
        }
        assert_eq!(of("a3c3e6 / d4 / e4 e6 / 8 8 / 1"), None);
    }
}
