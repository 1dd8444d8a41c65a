//! The levels of play. A weak level errs as people do: it looks only a little way ahead, overlooks
//! walls, and misjudges moves that have a point. It never plays one that has none.

use super::search::{Limits, RootMove, retain_if_any};
use crate::engine::{History, Position};
use crate::game::Level;

/// For this many rounds every level has a little noise, so that openings vary.
const OPENING_ROUNDS: usize = 4;
const OPENING_NOISE: i16 = 20;

struct Skill {
    depth: u8,
    nodes: u64,
    /// The most points by which it may overrate or underrate a move.
    noise: i16,
    /// The percentage of its possible walls that it notices.
    wall_percent: u8,
    /// Whether it considers moves that gain nothing at once.
    quiet_moves: bool,
}

/// Every level but the last, which has no handicap.
#[rustfmt::skip]
const SKILLS: [Skill; 7] = [
    Skill { depth: 1, nodes: 500, noise: 250, wall_percent: 15, quiet_moves: false },
    Skill { depth: 1, nodes: 500, noise: 150, wall_percent: 45, quiet_moves: false },
    Skill { depth: 2, nodes: 1_000, noise: 120, wall_percent: 65, quiet_moves: false },
    Skill { depth: 3, nodes: 2_000, noise: 75, wall_percent: 80, quiet_moves: false },
    Skill { depth: 5, nodes: 4_000, noise: 35, wall_percent: 100, quiet_moves: false },
    Skill { depth: 7, nodes: 13_000, noise: 20, wall_percent: 100, quiet_moves: true },
    Skill { depth: 10, nodes: 60_000, noise: 0, wall_percent: 100, quiet_moves: true },
];

impl Level {
    fn skill(self) -> Option<&'static Skill> {
        SKILLS.get(usize::from(self.get() - 1))
    }

    /// `limits`, tightened to this level's own.
    pub(super) fn restrict(self, limits: &Limits) -> Limits {
        let mut limits = limits.clone();
        if let Some(skill) = self.skill() {
            limits.depth = Some(
                limits
                    .depth
                    .map_or(skill.depth, |depth| depth.min(skill.depth)),
            );
            limits.nodes = Some(
                limits
                    .nodes
                    .map_or(skill.nodes, |nodes| nodes.min(skill.nodes)),
            );
        }
        limits
    }

    /// The moves that this level considers, each with its noise.
    pub(super) fn root_moves(self, history: &History, seed: u64) -> Vec<RootMove> {
        let position = history.position();
        let mut rng =
            fastrand::Rng::with_seed(seed ^ position.key().0 ^ history.actions().len() as u64);
        let mut root_moves = RootMove::all(position);
        let mut noise = 0;
        if let Some(skill) = self.skill() {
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
