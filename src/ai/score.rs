use std::fmt;
use std::ops::{Add, Neg, Sub};

/// Plies from the root of a search.
pub(super) type Ply = u16;

/// A score for each seat, by its index.
pub(super) type Scores = [Score; 4];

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
