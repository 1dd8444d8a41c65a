//! The levels of play. A weak level errs as people do: it looks only a little way ahead, overlooks
//! walls, and misjudges moves that have a point. It never plays one that has none.

use super::search::retain_if_any;
use super::{Limits, RootMove};
use crate::engine::{History, Position};
use crate::model::Strength;

/// For this many rounds every level has a little noise, so that openings vary.
const OPENING_ROUNDS: usize = 4;
const OPENING_NOISE: i16 = 20;

/// The handicap on a rung of the ladder.
struct Skill {
    depth: u8,
    /// Between two pawns. Among more, the depth alone sets the work.
    nodes: u64,
    /// The most points by which it may overrate or underrate a move.
    noise: i16,
    /// The percentage of its possible walls that it notices.
    wall_percent: u8,
    /// Whether it considers moves that gain nothing at once.
    quiet_moves: bool,
}

/// Every rung but the top, which has no handicap.
#[rustfmt::skip]
const SKILLS: [Skill; Strength::TOP_RUNG as usize] = [
    Skill { depth: 1, nodes: 500, noise: 450, wall_percent: 4, quiet_moves: false },
    Skill { depth: 1, nodes: 500, noise: 250, wall_percent: 15, quiet_moves: false },
    Skill { depth: 1, nodes: 500, noise: 150, wall_percent: 45, quiet_moves: false },
    Skill { depth: 2, nodes: 1_000, noise: 120, wall_percent: 65, quiet_moves: false },
    Skill { depth: 3, nodes: 2_000, noise: 75, wall_percent: 80, quiet_moves: false },
    Skill { depth: 5, nodes: 4_000, noise: 35, wall_percent: 100, quiet_moves: false },
    Skill { depth: 7, nodes: 13_000, noise: 20, wall_percent: 100, quiet_moves: true },
    Skill { depth: 10, nodes: 60_000, noise: 0, wall_percent: 100, quiet_moves: true },
    Skill { depth: 11, nodes: 2_000, noise: 0, wall_percent: 100, quiet_moves: true },
    Skill { depth: 12, nodes: 6_000, noise: 0, wall_percent: 100, quiet_moves: true },
    Skill { depth: 13, nodes: 20_000, noise: 0, wall_percent: 100, quiet_moves: true },
    Skill { depth: 14, nodes: 100_000, noise: 0, wall_percent: 100, quiet_moves: true },
];

/// How one move is chosen.
pub(super) struct Handicap<'a> {
    history: &'a History,
    rung: u8,
    rng: fastrand::Rng,
}

impl<'a> Handicap<'a> {
    /// A strength between two rungs plays each move as one of them, the nearer more often.
    pub fn new(history: &'a History, strength: Strength, seed: u64) -> Self {
        let seed = seed ^ history.position().key().0 ^ history.actions().len() as u64;
        let mut rng = fastrand::Rng::with_seed(seed);
        let (below, percent) = strength.rung();
        let rung = below + u8::from(percent > 0 && rng.u8(..100) < percent);
        Self { history, rung, rng }
    }

    fn skill(&self) -> Option<&'static Skill> {
        SKILLS.get(usize::from(self.rung))
    }

    fn is_between_two(&self) -> bool {
        self.history.position().pawns().count() <= 2
    }

    /// Between two pawns, the levels below the top use the handcrafted evaluation.
    pub fn uses_network(&self) -> bool {
        self.rung > Strength::LAST_NUMBERED_RUNG || !self.is_between_two()
    }

    /// `limits`, tightened to its own.
    pub fn restrict(&self, limits: &Limits) -> Limits {
        let mut limits = limits.clone();
        if let Some(skill) = self.skill() {
            limits.depth = Some(limits.depth.unwrap_or(u8::MAX).min(skill.depth));
            if self.is_between_two() {
                limits.nodes = Some(limits.nodes.unwrap_or(u64::MAX).min(skill.nodes));
            }
        }
        limits
    }

    /// The moves that it considers, each with its noise.
    pub fn root_moves(self) -> Vec<RootMove> {
        let skill = self.skill();
        let Self {
            history, mut rng, ..
        } = self;
        let position = history.position();
        let mut root_moves = RootMove::all(position);
        let mut noise = 0;
        if let Some(skill) = skill {
            noise = skill.noise;
            // Straight on is tempting even where it leads into a dead end.
            let heads_for_goal = |root_move: &RootMove| {
                let distance = |at: &Position| at.distance_without_walls(position.turn());
                distance(root_move.after.position()) < distance(position)
            };
            retain_if_any(&mut root_moves, |root_move| {
                (root_move.is_purposeful || skill.quiet_moves || heads_for_goal(root_move))
                    && (!root_move.is_wall() || rng.u8(..100) < skill.wall_percent)
            });
        }
        if history.round() <= OPENING_ROUNDS {
            noise = noise.max(OPENING_NOISE);
        }
        for root_move in &mut root_moves {
            root_move.noise = rng.i16(-noise..=noise);
        }
        root_moves
    }
}
