//! Why a move was a mistake, in terms that a beginner can check on the board.

use super::lesson::Stage;
use crate::engine::{Move, Position, Seat, Square, Wall};

/// Each is a fact of the position or of the moves that follow. None names the better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The pawn could have reached its goal.
    MissedWin,
    /// This rival now reaches theirs.
    RivalWins(Seat),
    /// The wall adds at least as many steps for its maker as for any rival.
    HurtsMaker {
        own: u8,
        rivals: u8,
    },
    /// The step lets a rival jump the pawn, and gain two steps in a turn.
    GivesJump {
        rival: Seat,
        to: Square,
    },
    /// A wall follows that makes the pawn go back.
    SentBack {
        wall: Wall,
        steps: u8,
    },
    WallComes {
        wall: Wall,
        steps: u8,
    },
    /// The step does not shorten the pawn's path, and another would.
    WrongWay,
    /// It steps though it has a wall, and a rival has no more steps to go.
    RaceLost {
        own: u8,
        rivals: u8,
    },
    /// Another wall would have added this many for a rival, which is more.
    MissedWall {
        rival: Seat,
        steps: u8,
    },
    /// The wall adds no more for any rival than the turn that it costs.
    WeakWall {
        steps: u8,
    },
    /// A step was better, and a rival now has at least as many walls.
    SpendsWall {
        own: u8,
        rivals: u8,
    },
}

/// The positions that a mistake is judged by.
struct Choice<'a> {
    before: &'a Position,
    played: Move,
    after: Position,
    better: Move,
    after_better: Position,
    following: &'a [Move],
}

impl Reason {
    /// `following` is good play after `played`.
    pub fn of(before: &Position, played: Move, better: Move, following: &[Move]) -> Option<Self> {
        let choice = Choice {
            before,
            played,
            after: before.play(played).ok()?,
            better,
            after_better: before.play(better).ok()?,
            following,
        };
        // From those that explain most to those that explain least.
        choice
            .immediate_end()
            .or_else(|| choice.hurts_maker())
            .or_else(|| choice.gives_jump())
            .or_else(|| choice.avoidable_wall())
            .or_else(|| choice.wrong_way())
            .or_else(|| choice.race_lost())
            .or_else(|| choice.missed_wall())
            .or_else(|| choice.weak_wall())
            .or_else(|| choice.worst_wall(|_, _| true))
            .or_else(|| choice.spends_wall())
    }

    /// The stage that teaches what `played` got wrong.
    pub fn stage(self, played: Move) -> Stage {
        match (self, played) {
            (Self::MissedWin | Self::WrongWay, _) => Stage::Steps,
            (Self::HurtsMaker { .. }, _) => Stage::OwnPath,
            (Self::GivesJump { .. }, _) => Stage::JumpTrap,
            (Self::SentBack { .. }, _) => Stage::WayBack,
            (Self::WallComes { .. }, _) => Stage::Guard,
            (Self::WeakWall { .. } | Self::SpendsWall { .. }, _) => Stage::Patience,
            (Self::MissedWall { .. } | Self::RivalWins(_), Move::Wall(_)) => Stage::Joining,
            (Self::MissedWall { .. } | Self::RivalWins(_) | Self::RaceLost { .. }, _) => {
                Stage::Race
            }
        }
    }

    /// The wall that it warns of.
    pub fn wall(self) -> Option<Wall> {
        match self {
            Self::SentBack { wall, .. } | Self::WallComes { wall, .. } => Some(wall),
            _ => None,
        }
    }
}

impl Choice<'_> {
    fn immediate_end(&self) -> Option<Reason> {
        if self.after_better.winner().is_some() {
            return Some(Reason::MissedWin);
        }
        let answered = self.after.play(*self.following.first()?).ok()?;
        answered.winner().map(Reason::RivalWins)
    }

    fn hurts_maker(&self) -> Option<Reason> {
        let own = added(self.before, &self.after, self.mover());
        let (rivals, _) = self.harm(&self.after)?;
        (is_wall(self.played) && own >= rivals.max(1)).then_some(Reason::HurtsMaker { own, rivals })
    }

    fn gives_jump(&self) -> Option<Reason> {
        let (Move::Pawn(stepped), &Move::Pawn(to)) = (self.played, self.following.first()?) else {
            return None;
        };
        let rival = self.after.turn();
        let jumped = self.after.play(Move::Pawn(to)).ok()?;
        let is_given = self.after.is_jump(to)
            && self.after.pawn(rival)?.distance(stepped) == 1
            && self.before.with_turn(rival).check(Move::Pawn(to)).is_err();
        (is_given && added(&jumped, &self.after, rival) >= 2)
            .then_some(Reason::GivesJump { rival, to })
    }

    /// One that does real harm, and would do less after the better move.
    fn avoidable_wall(&self) -> Option<Reason> {
        self.worst_wall(|wall, steps| {
            let placed = self.after_better.play(Move::Wall(wall));
            let harm = placed.map_or(0, |placed| added(&self.after_better, &placed, self.mover()));
            steps >= 2 && harm < steps
        })
    }

    /// Of the rivals' walls that follow, the first of those that add most to the mover's path.
    fn worst_wall(&self, counts: impl Fn(Wall, u8) -> bool) -> Option<Reason> {
        let mover = self.mover();
        let mut position = self.after;
        let mut worst = (0, None);
        for &next in self.following {
            let after = position.play(next).ok()?;
            let steps = added(&position, &after, mover);
            if let Move::Wall(wall) = next
                && position.turn() != mover
                && steps > worst.0
                && counts(wall, steps)
            {
                let reason = if goes_back(&after, mover) && !goes_back(&position, mover) {
                    Reason::SentBack { wall, steps }
                } else {
                    Reason::WallComes { wall, steps }
                };
                worst = (steps, Some(reason));
            }
            position = after;
        }
        worst.1
    }

    fn wrong_way(&self) -> Option<Reason> {
        let shortens = |after| added(after, self.before, self.mover()) > 0;
        (!is_wall(self.played) && !shortens(&self.after) && shortens(&self.after_better))
            .then_some(Reason::WrongWay)
    }

    fn race_lost(&self) -> Option<Reason> {
        let own = self.after.steps_to_go(self.mover())?;
        let rivals = self
            .rivals()
            .filter_map(|seat| self.after.steps_to_go(seat))
            .min()?;
        (!is_wall(self.played) && is_wall(self.better) && rivals <= own)
            .then_some(Reason::RaceLost { own, rivals })
    }

    fn missed_wall(&self) -> Option<Reason> {
        let (steps, rival) = self.harm(&self.after_better)?;
        (steps > self.harm(&self.after)?.0).then_some(Reason::MissedWall { rival, steps })
    }

    fn weak_wall(&self) -> Option<Reason> {
        let (steps, _) = self.harm(&self.after)?;
        (is_wall(self.played) && steps <= 1).then_some(Reason::WeakWall { steps })
    }

    fn spends_wall(&self) -> Option<Reason> {
        let own = self.after.walls_left(self.mover());
        let rivals = self
            .rivals()
            .map(|seat| self.after.walls_left(seat))
            .max()?;
        (is_wall(self.played) && !is_wall(self.better) && own <= rivals)
            .then_some(Reason::SpendsWall { own, rivals })
    }

    fn mover(&self) -> Seat {
        self.before.turn()
    }

    fn rivals(&self) -> impl Iterator<Item = Seat> {
        let seats = self.before.pawns().map(|(seat, _)| seat);
        seats.filter(|&seat| seat != self.mover())
    }

    /// The most steps that a rival has gained, and who has.
    fn harm(&self, after: &Position) -> Option<(u8, Seat)> {
        let harms = self
            .rivals()
            .map(|seat| (added(self.before, after, seat), seat));
        harms.max_by_key(|&(steps, _)| steps)
    }
}

fn is_wall(played: Move) -> bool {
    matches!(played, Move::Wall(_))
}

fn added(before: &Position, after: &Position, seat: Seat) -> u8 {
    let [before, after] = [before, after].map(|at| at.steps_to_go(seat).unwrap_or_default());
    after.saturating_sub(before)
}

/// Whether the pawn's shortest path leads behind where it stands.
fn goes_back(position: &Position, seat: Seat) -> bool {
    let (files, ranks) = position.variant().heading(seat).offset();
    let advance = |square: Square| {
        i16::from(square.file()) * i16::from(files) + i16::from(square.rank()) * i16::from(ranks)
    };
    let path = position.shortest_path(seat).into_iter();
    position.pawn(seat).map(advance) > path.map(advance).min()
}
