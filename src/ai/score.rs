//! Scores and chances, and the handcrafted evaluation for two pawns.

use std::fmt;
use std::ops::{Add, Neg, Sub};

use crate::engine::{DistanceState, Seat, Variant};

/// Plies from the root of a search.
pub(super) type Ply = u16;

/// A score for each seat, by its index.
pub(super) type Scores = [Score; 4];

/// Each seat's chance of winning, by its index. They add up to 1; a draw is shared out.
pub(crate) type Chances = [f32; 4];

pub(super) fn normalised(weights: [f32; 4]) -> Chances {
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

/// How good a position is for one player: an estimate, or a win or loss a known number of plies
/// away. The handcrafted evaluation gives a step's lead about 100; the network has its own scale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(i16);

impl Score {
    pub(super) const DRAW: Self = Self(0);
    /// Beyond every real score.
    pub(super) const INFINITE: Self = Self(30_000);
    const WIN: i16 = 29_000;
    const MAX_ESTIMATE: i16 = 20_000;

    pub(super) fn estimate(points: i32) -> Self {
        let bound = i32::from(Self::MAX_ESTIMATE);
        Self(points.clamp(-bound, bound) as i16)
    }

    pub(super) const fn win_in(plies: Ply) -> Self {
        Self(Self::WIN - plies as i16)
    }

    pub(super) const fn loss_in(plies: Ply) -> Self {
        Self(plies as i16 - Self::WIN)
    }

    pub(super) const fn points(self) -> i32 {
        self.0 as i32
    }

    pub(super) const fn is_win(self) -> bool {
        self.0 > Self::MAX_ESTIMATE
    }

    pub(super) const fn is_loss(self) -> bool {
        self.0 < -Self::MAX_ESTIMATE
    }

    pub(super) const fn is_decided(self) -> bool {
        self.is_win() || self.is_loss()
    }

    /// How far off the win or loss is.
    pub(super) fn plies_to_end(self) -> Option<Ply> {
        self.is_decided().then(|| Self::WIN.abs_diff(self.0.abs()))
    }

    /// The same score as seen from `plies` earlier in the game.
    pub(super) fn earlier(self, plies: Ply) -> Self {
        self.with_end_moved(plies as i16)
    }

    /// The same score as seen from `plies` later in the game.
    pub(super) fn later(self, plies: Ply) -> Self {
        self.with_end_moved(-(plies as i16))
    }

    fn with_end_moved(self, plies: i16) -> Self {
        if self.is_decided() {
            Self(self.0 - plies * self.0.signum())
        } else {
            self
        }
    }

    /// Shifts an estimate and leaves a known result alone.
    pub(super) fn offset(self, points: i16) -> Self {
        if self.is_decided() {
            self
        } else {
            Self::estimate(self.points() + i32::from(points))
        }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i16> for Score {
    type Output = Self;

    fn add(self, points: i16) -> Self {
        let sum = self.0.saturating_add(points);
        Self(sum.clamp(-Self::INFINITE.0, Self::INFINITE.0))
    }
}

impl Sub<i16> for Score {
    type Output = Self;

    fn sub(self, points: i16) -> Self {
        self + -points
    }
}

/// As UCI has it: `cp 35`, or `mate -2` in the winner's moves.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plies_to_end() {
            Some(plies) if self.is_win() => write!(f, "mate {}", plies.div_ceil(2)),
            Some(plies) => write!(f, "mate -{}", plies.div_ceil(2)),
            None => write!(f, "cp {}", self.0),
        }
    }
}

const STEP: i32 = 100;

/// What the walls in hand are worth. Each is worth more as fewer are left, and all are worth less
/// where a pawn can slip round them diagonally.
fn walls_in_hand_value(variant: Variant, walls: u8) -> i32 {
    let (listed, each_further) = if variant.has_diagonal_steps() {
        (&[0, 180, 330, 430, 530, 600, 670, 740, 790, 840, 890], 10)
    } else {
        (
            &[0, 260, 460, 620, 780, 910, 1040, 1170, 1290, 1410, 1530],
            40,
        )
    };
    let last = usize::from(walls).min(listed.len() - 1);
    listed[last] + each_further * (i32::from(walls) - last as i32)
}

/// For the player to move.
pub(super) fn evaluate(state: &DistanceState, rival: Seat) -> Score {
    /// For leading a rival who has no wall left.
    const UNBLOCKABLE_LEAD: i32 = 1200;
    let position = state.position();
    let mover = position.turn();
    let lead =
        STEP * (i32::from(state.distance(rival)) - i32::from(state.distance(mover))) + STEP / 2;
    let mut points = lead + wall_threat(state, mover, rival) - wall_threat(state, rival, mover);
    if lead > 0 && position.walls_left(rival) == 0 {
        points += UNBLOCKABLE_LEAD;
    } else if lead < 0 && position.walls_left(mover) == 0 {
        points -= UNBLOCKABLE_LEAD;
    }
    Score::estimate(points)
}

/// What `attacker`'s walls may yet do to `target`. A path that already winds is easier to lengthen.
fn wall_threat(state: &DistanceState, attacker: Seat, target: Seat) -> i32 {
    const DETOUR_PER_WALL: i32 = 7;
    const MAX_THREATENING_WALLS: u8 = 4;
    let position = state.position();
    let walls = position.walls_left(attacker);
    let detour = state.distance(target) - position.distance_without_walls(target);
    let mut weakness = DETOUR_PER_WALL * i32::from(detour);
    if position.variant().has_diagonal_steps() {
        weakness += narrowness(state, target);
    }
    walls_in_hand_value(position.variant(), walls)
        + weakness * i32::from(walls.min(MAX_THREATENING_WALLS))
}

/// How much narrower a pawn's shortest paths are than on an open board. With diagonal steps it
/// takes several walls to add one step, and without credit for the first nobody would place any.
fn narrowness(state: &DistanceState, target: Seat) -> i32 {
    const PER_SQUARE: i32 = 15;
    const MAX_WIDTH: u8 = 8;
    let open_width = MAX_WIDTH.min(state.position().distance_without_walls(target) + 2);
    let squares_ahead = state.shortest_paths(target).squares.len() as i32 - 1;
    let width = PER_SQUARE * squares_ahead / i32::from(state.distance(target).max(1));
    (PER_SQUARE * i32::from(open_width) - width).max(0)
}
