//! Knows a position again, however it was reached, mirrored or turned.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::engine::{Position, Square};

/// It leaves out the walls in hand, as a wall more or less seldom changes the best move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// An opening has none, as many games share each.
    pub fn of(position: &Position) -> Option<Self> {
        let (variant, mover) = (position.variant(), position.turn());
        let steps = position
            .pawns()
            .map(|(seat, at)| usize::from(at.distance(variant.start(seat))));
        // Ten on the classic board, and fewer where a whole game is shorter.
        let opening = usize::from(variant.size() - 3) * 10 / 6;
        if steps.sum::<usize>() + position.walls().count() <= opening {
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
            let pawns = position
                .pawns()
                .map(|(seat, at)| (place(at, 1), u8::from(seat == mover)));
            let walls = position.walls().map(|it| {
                (
                    place(it.square, 2),
                    perspective.orient(it.orientation) as u8,
                )
            });
            let mut pieces = Vec::from_iter(pawns.chain(walls));
            pieces.sort_unstable();
            BuildHasherDefault::<DefaultHasher>::new().hash_one((variant, pieces))
        };
        Some(Self(hash(1).min(hash(-1))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Variant;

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
