//! Tests that decode the pictures and look at their pixels.

mod board;
mod charts;
mod marks;
mod names;
mod replay;

use std::io::Cursor;

use super::geometry::{Point, point};
use super::theme::{Colour, Paint, Tone};
use super::*;
use crate::engine::{Action, History, Move, Notation, Position, Seat, Square, Variant, Wall};
use crate::model::Theme;

/// A decoded picture.
#[derive(Clone, PartialEq)]
struct Picture {
    width: usize,
    palette: Vec<u8>,
    indexes: Vec<u8>,
}

impl Picture {
    fn decode(png: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
        let mut indexes = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut indexes).unwrap();
        assert!(reader.info().trns.is_none(), "pictures are opaque");
        Self {
            width: reader.info().width as usize,
            palette: reader.info().palette.as_deref().unwrap().to_vec(),
            indexes,
        }
    }

    fn of(scene: &Scene) -> Self {
        Self::decode(&board_png(scene).unwrap())
    }

    fn at(&self, at: Point) -> Colour {
        let index = self.indexes[at.y as usize * self.width + at.x as usize];
        Colour(self.palette.as_chunks().0[usize::from(index)])
    }

    /// The pixels that are exactly this paint of the default theme.
    fn count(&self, paint: Paint) -> usize {
        let colours = self.palette.as_chunks().0;
        let index = colours
            .iter()
            .position(|&rgb| Colour(rgb) == night(paint))
            .unwrap() as u8;
        self.indexes.iter().filter(|&&pixel| pixel == index).count()
    }
}

fn night(paint: Paint) -> Colour {
    Theme::Night.colour(paint)
}

fn main_paint(seat: Seat) -> Paint {
    Paint::Seat(seat, Tone::Main)
}

fn square(name: &str) -> Square {
    let rank: u8 = name[1..].parse().unwrap();
    Square::new(name.as_bytes()[0] - b'a', rank - 1).unwrap()
}

fn wall(name: &str) -> Wall {
    match name.parse::<crate::engine::Notation>().unwrap().literal() {
        Some(crate::engine::Move::Wall(wall)) => wall,
        other => panic!("{other:?} is no wall"),
    }
}

fn game(variant: Variant, moves: &str) -> History {
    let mut history = History::new(variant);
    for text in moves.split_whitespace() {
        let played = text
            .parse::<Notation>()
            .unwrap()
            .to_move(history.position());
        history.play(Action::Move(played.unwrap())).unwrap();
    }
    history
}

fn scene_of(history: &History) -> Scene {
    let position = *history.position();
    let plate = |&seat: &Seat| {
        Plate::new(
            Caption::new([["Marta", "Jonas Ødegård", "Ελένη", "Дмитрий"][seat.index()]]),
            (seat == position.turn()).then(|| Caption::new(["To move"])),
        )
    };
    let plates = position.variant().seats().iter().map(plate).collect();
    Scene {
        last_moves: LastMove::of(history).into_iter().collect(),
        ..Scene::new(position, plates)
    }
}

/// The start and each ply of a random game.
fn random_scenes(variant: Variant, plies: usize) -> Vec<Scene> {
    let scene_after = |plies| scene_of(&random_history(variant, plies));
    (0..=plies).map(scene_after).collect()
}

/// Nobody wins it, and a longer one begins with a shorter one's moves.
fn random_history(variant: Variant, plies: usize) -> History {
    let mut rng = fastrand::Rng::with_seed(7);
    let mut history = History::new(variant);
    for _ in 0..plies {
        let position = *history.position();
        let mut moves = position.legal_moves();
        if rng.u8(..3) > 0 {
            moves.retain(|candidate| !matches!(candidate, Move::Wall(_)));
        }
        moves.retain(|&candidate| position.play_unchecked(candidate).winner().is_none());
        history
            .push(Action::Move(rng.choice(moves).unwrap()))
            .unwrap();
    }
    history
}

#[test]
fn each_lesson_shows_its_subject() {
    let lesson = |lesson| Picture::decode(&lesson_png(lesson, Theme::Night).unwrap());
    let blue = main_paint(Seat::First);
    let orange = main_paint(Seat::Second);
    for (picture, paints) in [
        (
            lesson(Lesson::Goal),
            vec![blue, orange, Paint::Wall, Paint::Gold],
        ),
        (lesson(Lesson::Jumps), vec![blue, orange, Paint::Wall]),
        (lesson(Lesson::WallNames), vec![Paint::Gold, Paint::Good]),
    ] {
        for paint in paints {
            assert!(picture.count(paint) > 2000, "{paint:?}");
        }
    }
}
