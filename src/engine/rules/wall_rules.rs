//! Which walls the player to move may place, and why not the others.

use super::variant::Geometry;
use super::wall_set::OpenEdges;
use crate::engine::{Bitboard, IllegalMove, Position, Seat, Wall, WallSet};

impl Position {
    /// The walls that the player to move can place, even if the game is won.
    pub(crate) fn legal_walls(&self) -> WallSet {
        if self.walls_left(self.turn) == 0 {
            return WallSet::default();
        }
        let geometry = self.variant.geometry();
        let mut legal = WallSet::all(geometry.slots)
            .without(self.walls.overlapping())
            .without(self.walls.crossing());
        let to_check = legal.intersection(loop_closers(self.walls, geometry));
        if !to_check.is_empty() {
            for wall in to_check.iter().map(WallSet::from) {
                if self.sealed_in(self.open_edges().blocked_by(wall)).is_some() {
                    legal = legal.without(wall);
                }
            }
        }
        legal
    }

    pub(super) fn check_wall(&self, wall: Wall) -> Result<(), IllegalMove> {
        if self.walls_left(self.turn) == 0 {
            return Err(IllegalMove::NoWallsLeft);
        }
        self.check_wall_fits(wall)?;
        match self.sealed_in(self.open_edges().blocked_by(wall.into())) {
            Some(seat) => Err(IllegalMove::SealsIn(seat)),
            None => Ok(()),
        }
    }

    pub(in crate::engine) fn check_wall_fits(&self, wall: Wall) -> Result<(), IllegalMove> {
        let placed = |among: WallSet| self.walls.intersection(among).iter().next();
        if !self.variant.geometry().slots.contains(wall.square) {
            Err(IllegalMove::OffBoard)
        } else if let Some(other) = placed(WallSet::from(wall).overlapping()) {
            Err(IllegalMove::Overlaps(other))
        } else if let Some(other) = placed(WallSet::from(wall).crossing()) {
            Err(IllegalMove::Crosses(other))
        } else {
            Ok(())
        }
    }

    /// The first seat that `open_edges` leave no path to its goal.
    pub(in crate::engine) fn sealed_in(&self, open_edges: OpenEdges) -> Option<Seat> {
        self.pawns()
            .find(|&(seat, pawn)| {
                open_edges
                    .distance(pawn.into(), self.variant.goal(seat))
                    .is_none()
            })
            .map(|(seat, _)| seat)
    }
}

/// At least every wall that would close a loop, as only such a wall can seal a pawn in.
///
/// A wall covers three posts, the points where grooves meet, and closes a loop when two of them
/// are joined already. Posts joined to the board's border form one group. The rest are taken as
/// another, which may name too many walls but is cheaper than telling the groups apart.
fn loop_closers(walls: WallSet, geometry: &Geometry) -> WallSet {
    let posts = |walls: WallSet| {
        let covered = walls.overlapping();
        (covered.horizontal | covered.vertical) & geometry.slots
    };
    let mut floating = walls;
    let mut anchored = Bitboard::EMPTY;
    loop {
        let contacts = Contacts::with(anchored).and_border(geometry);
        let joined = floating.intersection(contacts.once());
        if joined.is_empty() {
            return contacts
                .twice()
                .union(Contacts::with(posts(floating)).twice());
        }
        floating = floating.without(joined);
        anchored |= posts(joined);
    }
}

/// The walls that meet a group of posts with their first end, their middle and their last end.
struct Contacts {
    first: WallSet,
    middle: WallSet,
    last: WallSet,
}

impl Contacts {
    /// A post is named by the square below and to the left of it, as a wall's middle is.
    fn with(posts: Bitboard) -> Self {
        Self {
            first: WallSet {
                horizontal: posts.right(),
                vertical: posts.up(),
            },
            middle: WallSet::all(posts),
            last: WallSet {
                horizontal: posts.left(),
                vertical: posts.down(),
            },
        }
    }

    fn and_border(mut self, geometry: &Geometry) -> Self {
        self.first.horizontal |= geometry.slot_sides.left;
        self.first.vertical |= geometry.slot_sides.bottom;
        self.last.horizontal |= geometry.slot_sides.right;
        self.last.vertical |= geometry.slot_sides.top;
        self
    }

    fn once(&self) -> WallSet {
        self.first.union(self.middle).union(self.last)
    }

    fn twice(&self) -> WallSet {
        let end_and_middle = self.first.union(self.last).intersection(self.middle);
        self.first.intersection(self.last).union(end_and_middle)
    }
}
