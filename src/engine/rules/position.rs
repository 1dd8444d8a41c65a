//! A position: its moves, its key for repetitions, and perft.

use super::wall_set::OpenEdges;
use crate::engine::{Bitboard, IllegalMove, Move, Seat, Square, Variant, Wall, WallSet};

/// A valid arrangement of pawns and walls, and the seat to move.
///
/// It prints as a position string, which [`Position::parse`] reads. It knows nothing of
/// repetition; [`History`](super::History) does.
///
/// ```
/// # use quoridor_bot::engine::{Position, Seat, Variant};
/// let start = Position::new(Variant::Classic);
/// assert_eq!(start.to_string(), "/ / e1 e9 / 10 10 / 1");
/// assert_eq!(start.turn(), Seat::First);
/// assert_eq!(start.walls_left(Seat::Second), 10);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(in crate::engine) walls: WallSet,
    pub(in crate::engine) variant: Variant,
    pub(in crate::engine) pawns: [Option<Square>; 4],
    pub(in crate::engine) walls_left: [u8; 4],
    pub(in crate::engine) turn: Seat,
}

impl Position {
    /// The start of a game.
    pub fn new(variant: Variant) -> Self {
        Self::with_walls_each(variant, variant.walls_each())
    }

    pub(crate) fn with_walls_each(variant: Variant, walls: u8) -> Self {
        let seated = |seat| variant.seats().contains(&seat);
        Self {
            walls: WallSet::default(),
            variant,
            pawns: Seat::ALL.map(|seat| seated(seat).then(|| variant.start(seat))),
            walls_left: Seat::ALL.map(|seat| if seated(seat) { walls } else { 0 }),
            turn: Seat::First,
        }
    }

    pub(crate) fn with_fewer_walls(mut self, seat: Seat, fewer: u8) -> Self {
        self.walls_left[seat.index()] = self.walls_left(seat).saturating_sub(fewer);
        self
    }

    /// The variant being played.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The seat to move.
    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// Where a seat's pawn stands, if it is on the board.
    ///
    /// ```
    /// # use quoridor_bot::engine::{Position, Seat, Square, Variant};
    /// let start = Position::new(Variant::Classic);
    /// assert_eq!(start.pawn(Seat::Second), Square::new(4, 8)); // e9
    /// assert_eq!(start.pawn(Seat::Third), None);
    /// ```
    pub fn pawn(&self, seat: Seat) -> Option<Square> {
        self.pawns[seat.index()]
    }

    /// The walls that a seat has yet to place.
    pub fn walls_left(&self, seat: Seat) -> u8 {
        self.walls_left[seat.index()]
    }

    /// The walls on the board.
    ///
    /// ```
    /// # use quoridor_bot::engine::{Position, Variant};
    /// let position = Position::parse(Variant::Classic, "d4 / a2 / e1 e9 / 9 9 / 1")?;
    /// let walls: Vec<String> = position.walls().map(|wall| wall.to_string()).collect();
    /// assert_eq!(walls, ["d4h", "a2v"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn walls(&self) -> impl Iterator<Item = Wall> + use<> {
        self.walls.iter()
    }

    /// The seat whose pawn has reached its goal, or is the last on the board.
    ///
    /// ```
    /// # use quoridor_bot::engine::{Position, Seat, Variant};
    /// let position = Position::parse(Variant::Classic, "/ / c9 e2 / 4 6 / 2")?;
    /// assert_eq!(position.winner(), Some(Seat::First));
    /// assert!(position.legal_moves().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winner(&self) -> Option<Seat> {
        let mut pawns = 0;
        let mut last = None;
        for (seat, square) in self.pawns() {
            if self.variant.goal(seat).contains(square) {
                return Some(seat);
            }
            pawns += 1;
            last = Some(seat);
        }
        last.filter(|_| pawns == 1)
    }

    /// Every legal move, pawn moves first. A won position has none.
    ///
    /// ```
    /// # use quoridor_bot::engine::{Move, Position, Variant};
    /// // With no walls left, the pawn on e4 can step three ways or jump the one on e5.
    /// let position = Position::parse(Variant::Classic, "/ / e4 e5 / 0 0 / 1")?;
    /// let moves: Vec<String> = position.legal_moves().iter().map(Move::to_string).collect();
    /// assert_eq!(moves, ["e3", "d4", "f4", "e6"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.winner().is_some() {
            return Vec::new();
        }
        let steps = self.pawn_targets().into_iter().map(Move::Pawn);
        let mut moves: Vec<Move> = steps
            .chain(self.legal_walls().iter().map(Move::Wall))
            .collect();
        if moves.is_empty() {
            moves.push(Move::Pass);
        }
        moves
    }

    /// Checks a move without playing it.
    ///
    /// ```
    /// # use quoridor_bot::engine::{IllegalMove, Move, Position, Square, Variant};
    /// let start = Position::new(Variant::Classic);
    /// let step_to = |file, rank| Move::Pawn(Square::new(file, rank).unwrap());
    /// assert_eq!(start.check(step_to(4, 1)), Ok(())); // e2
    /// assert_eq!(start.check(step_to(4, 2)), Err(IllegalMove::NotReachable)); // e3
    /// assert_eq!(start.check(Move::Pass), Err(IllegalMove::CannotPass));
    /// ```
    pub fn check(&self, candidate: Move) -> Result<(), IllegalMove> {
        if self.winner().is_some() {
            return Err(IllegalMove::GameOver);
        }
        match candidate {
            Move::Pawn(target) => self.check_pawn_move(target),
            Move::Wall(wall) => self.check_wall(wall),
            Move::Pass if self.must_pass() => Ok(()),
            Move::Pass => Err(IllegalMove::CannotPass),
        }
    }

    /// The position after a move, if it is legal.
    ///
    /// ```
    /// # use quoridor_bot::engine::{Move, Position, Seat, Square, Variant};
    /// let start = Position::new(Variant::Classic);
    /// let e2 = Square::new(4, 1).unwrap();
    /// let next = start.play(Move::Pawn(e2))?;
    /// assert_eq!(next.pawn(Seat::First), Some(e2));
    /// assert_eq!(next.turn(), Seat::Second);
    /// assert_eq!(start.turn(), Seat::First); // The old position is unchanged.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&self, candidate: Move) -> Result<Self, IllegalMove> {
        self.check(candidate)?;
        Ok(self.play_unchecked(candidate))
    }

    /// The position as if it were `seat`'s turn.
    pub(crate) fn with_turn(&self, seat: Seat) -> Self {
        Self {
            turn: seat,
            ..*self
        }
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn play_unchecked(&self, legal: Move) -> Self {
        let mut next = *self;
        match legal {
            Move::Pawn(target) => next.pawns[self.turn.index()] = Some(target),
            Move::Wall(wall) => {
                next.walls = self.walls.union(wall.into());
                next.walls_left[self.turn.index()] -= 1;
            }
            Move::Pass => {}
        }
        next.turn = self.seat_after(self.turn);
        next
    }

    /// The position after a seat gives up and its pawn leaves the board.
    pub(super) fn withdraw(&self, seat: Seat) -> Result<Self, IllegalMove> {
        if self.winner().is_some() {
            return Err(IllegalMove::GameOver);
        }
        if !self.variant.allows_withdrawal() || self.pawn(seat).is_none() {
            return Err(IllegalMove::CannotWithdraw);
        }
        let mut next = *self;
        next.pawns[seat.index()] = None;
        if self.turn == seat {
            next.turn = next.seat_after(seat);
        }
        Ok(next)
    }

    pub(in crate::engine) fn must_pass(&self) -> bool {
        self.winner().is_none() && self.pawn_targets().is_empty() && self.legal_walls().is_empty()
    }

    /// The next seat in turn order that has a pawn.
    pub(crate) fn seat_after(&self, seat: Seat) -> Seat {
        (1..Seat::ALL.len())
            .map(|ahead| Seat::ALL[(seat.index() + ahead) % Seat::ALL.len()])
            .find(|&next| self.pawn(next).is_some())
            .unwrap_or(seat)
    }

    /// The pawns on the board, in turn order.
    pub(crate) fn pawns(&self) -> impl Iterator<Item = (Seat, Square)> {
        Seat::ALL
            .into_iter()
            .filter_map(|seat| Some((seat, self.pawn(seat)?)))
    }

    pub(crate) fn wall_set(&self) -> WallSet {
        self.walls
    }

    pub(in crate::engine) fn occupied(&self) -> Bitboard {
        self.pawns()
            .fold(Bitboard::EMPTY, |all, (_, square)| all | square.into())
    }

    pub(crate) fn open_edges(&self) -> OpenEdges {
        OpenEdges::new(self.variant, self.walls)
    }

    /// Six multiplications from scratch, which is too cheap to be worth updating move by move.
    pub(crate) fn key(&self) -> Key {
        // The constants are the first digits of pi.
        let fold = |hash: u64, word: u64| {
            let product = u128::from(hash ^ word) * 0x243f_6a88_85a3_08d3;
            product as u64 ^ (product >> 64) as u64
        };
        let fold_wide = |hash, bits: u128| fold(fold(hash, bits as u64), (bits >> 64) as u64);
        let pawns = Seat::ALL.map(|seat| self.pawn(seat).map_or(u8::MAX, Square::index));
        let players = u64::from(u32::from_le_bytes(pawns)) << 32
            | u64::from(u32::from_le_bytes(self.walls_left));
        let start = 0x1319_8a2e_0370_7344 ^ (self.variant as u64) << 60 ^ (self.turn as u64) << 56;
        let walls = fold_wide(
            fold_wide(0xa409_3822_299f_31d0, self.walls.horizontal.bits()),
            self.walls.vertical.bits(),
        );
        Key(fold(fold(walls, start), players))
    }

    /// Counts the sequences of `depth` legal moves from here, without a hash table.
    ///
    /// ```
    /// # use quoridor_bot::engine::{Position, Variant};
    /// let start = Position::new(Variant::Classic);
    /// assert_eq!(start.perft(1), 3 + 128); // Three steps and every wall.
    /// assert_eq!(start.perft(2), 16_677);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        if depth == 0 {
            return 1;
        }
        if self.winner().is_some() {
            return 0;
        }
        let targets = self.pawn_targets();
        let walls = self.legal_walls();
        let below = |legal| self.play_unchecked(legal).perft(depth - 1);
        if targets.is_empty() && walls.is_empty() {
            below(Move::Pass)
        } else if depth == 1 {
            u64::from(targets.len() + walls.len())
        } else {
            let steps = targets.into_iter().map(Move::Pawn);
            steps.chain(walls.iter().map(Move::Wall)).map(below).sum()
        }
    }
}

/// A position's 64-bit hash, the same on every run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key(pub u64);
