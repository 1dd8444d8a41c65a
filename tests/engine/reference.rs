//! The rules again, as plainly and slowly as they can be put.

use std::collections::BTreeSet;

use quoridor_bot::engine::{Move, Orientation, Position, Seat, Square, Variant, Wall};

/// File and rank.
type Point = (i8, i8);

const WAYS: [Point; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

pub struct Reference {
    position: Position,
    walls: Vec<Wall>,
}

fn point(square: Square) -> Point {
    (square.file() as i8, square.rank() as i8)
}

fn add(at: Point, way: Point) -> Point {
    (at.0 + way.0, at.1 + way.1)
}

/// The two pairs of squares that a wall parts, the lower square of each first.
fn parted(wall: Wall) -> [(Point, Point); 2] {
    let (along, across) = match wall.orientation {
        Orientation::Horizontal => ((1, 0), (0, 1)),
        Orientation::Vertical => ((0, 1), (1, 0)),
    };
    [point(wall.square), add(point(wall.square), along)].map(|at| (at, add(at, across)))
}

/// Every move that could be named on the largest board.
pub fn all_moves() -> Vec<Move> {
    let squares = (0..11).flat_map(|file| (0..11).filter_map(move |rank| Square::new(file, rank)));
    let at = |square| {
        let wall = |orientation| Move::Wall(Wall::new(square, orientation));
        [
            Move::Pawn(square),
            wall(Orientation::Horizontal),
            wall(Orientation::Vertical),
        ]
    };
    squares.flat_map(at).chain([Move::Pass]).collect()
}

impl Reference {
    pub fn legal_moves(position: Position) -> BTreeSet<Move> {
        let mut reference = Self {
            position,
            walls: position.walls().collect(),
        };
        let pawns = reference.pawns();
        if pawns.len() < 2 || pawns.iter().any(|&(seat, at)| reference.is_goal(seat, at)) {
            return BTreeSet::new();
        }
        let steps = reference.steps();
        let mut legal: BTreeSet<_> = all_moves()
            .into_iter()
            .filter(|candidate| match *candidate {
                Move::Pawn(square) => steps.contains(&point(square)),
                Move::Wall(wall) => reference.allows(wall),
                Move::Pass => false,
            })
            .collect();
        legal.extend(legal.is_empty().then_some(Move::Pass));
        legal
    }

    fn size(&self) -> i8 {
        self.position.variant().size() as i8
    }

    fn pawns(&self) -> Vec<(Seat, Point)> {
        let seats = self.position.variant().seats().iter();
        seats
            .filter_map(|&seat| Some((seat, point(self.position.pawn(seat)?))))
            .collect()
    }

    fn is_goal(&self, seat: Seat, (file, rank): Point) -> bool {
        match (self.position.variant(), seat) {
            (_, Seat::First) => rank == self.size() - 1,
            (Variant::Four, Seat::Second) => file == self.size() - 1,
            (_, Seat::Second | Seat::Third) => rank == 0,
            (_, Seat::Fourth) => file == 0,
        }
    }

    fn step(&self, from: Point, way: Point) -> Option<Point> {
        let to = add(from, way);
        let is_on_board = (0..self.size()).contains(&to.0) && (0..self.size()).contains(&to.1);
        let is_walled = self
            .walls
            .iter()
            .any(|&wall| parted(wall).contains(&(from.min(to), from.max(to))));
        (is_on_board && !is_walled).then_some(to)
    }

    fn steps(&self) -> Vec<Point> {
        let is_free = |at: &Point| self.pawns().iter().all(|(_, pawn)| pawn != at);
        let from = point(self.position.pawn(self.position.turn()).unwrap());
        let mut steps = Vec::new();
        for way in WAYS {
            let Some(near) = self.step(from, way) else {
                continue;
            };
            let sides = [(way.1, way.0), (-way.1, -way.0)].map(|side| self.step(near, side));
            if self.position.variant() == Variant::PinkoPallino {
                steps.extend(sides.into_iter().flatten());
            }
            if is_free(&near) {
                steps.push(near);
            } else if let Some(behind) = self.step(near, way).filter(is_free) {
                steps.push(behind);
            } else {
                steps.extend(sides.into_iter().flatten());
            }
        }
        steps.into_iter().filter(is_free).collect()
    }

    fn allows(&mut self, wall: Wall) -> bool {
        let (file, rank) = point(wall.square);
        let clashes = |other: &Wall| {
            other.square == wall.square || parted(*other).iter().any(|it| parted(wall).contains(it))
        };
        if self.position.walls_left(self.position.turn()) == 0
            || file.max(rank) >= self.size() - 1
            || self.walls.iter().any(clashes)
        {
            return false;
        }
        self.walls.push(wall);
        let all_can_finish = self
            .pawns()
            .iter()
            .all(|&(seat, at)| self.can_finish(seat, at));
        self.walls.pop();
        all_can_finish
    }

    fn can_finish(&self, seat: Seat, from: Point) -> bool {
        let mut seen = BTreeSet::from([from]);
        let mut open = vec![from];
        while let Some(at) = open.pop() {
            if self.is_goal(seat, at) {
                return true;
            }
            open.extend(
                WAYS.iter()
                    .filter_map(|&way| self.step(at, way))
                    .filter(|&next| seen.insert(next)),
            );
        }
        false
    }
}
