//! The levels of play. A weak level errs as people do: it looks only a little way ahead, overlooks
//! walls, and misjudges moves that have a point. It never plays one that has none.

use super::search::{Candidate, Limits, narrow};
use crate::engine::{History, Position};
use crate::game::Level;

/// For this many rounds every level misjudges a little, so that openings vary.
const OPENING_ROUNDS: usize = 4;
const OPENING_MISJUDGEMENT: i16 = 20;

struct Skill {
    depth: u8,
    nodes: u64,
    /// The most points by which it may overrate or underrate a move.
    misjudgement: i16,
    /// The percentage of its possible walls that it notices.
    attention: u8,
    /// Whether it thinks of moves that gain nothing at once.
    is_subtle: bool,
}

/// Every level but the last, which has no handicap.
#[rustfmt::skip]
const SKILLS: [Skill; 7] = [
    Skill { depth: 1, nodes: 500, misjudgement: 250, attention: 15, is_subtle: false },
    Skill { depth: 1, nodes: 500, misjudgement: 150, attention: 45, is_subtle: false },
    Skill { depth: 2, nodes: 1_000, misjudgement: 120, attention: 65, is_subtle: false },
    Skill { depth: 3, nodes: 2_000, misjudgement: 75, attention: 80, is_subtle: false },
    Skill { depth: 5, nodes: 4_000, misjudgement: 35, attention: 100, is_subtle: false },
    Skill { depth: 7, nodes: 13_000, misjudgement: 20, attention: 100, is_subtle: true },
    Skill { depth: 10, nodes: 60_000, misjudgement: 0, attention: 100, is_subtle: true },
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

    /// The moves that this level thinks of, each with its error of judgement.
    pub(super) fn candidates(self, history: &History, seed: u64) -> Vec<Candidate> {
        let position = history.position();
        let mut rng =
            fastrand::Rng::with_seed(seed ^ position.key().0 ^ history.actions().len() as u64);
        let mut candidates = Candidate::all(position);
        let mut misjudgement = 0;
        if let Some(skill) = self.skill() {
            misjudgement = skill.misjudgement;
            // Straight on is tempting even where it leads into a dead end.
            let heads_for_goal = |candidate: &Candidate| {
                let way = |at: &Position| at.distance_without_walls(position.turn());
                way(candidate.after.position()) < way(position)
            };
            narrow(&mut candidates, |candidate| {
                (candidate.is_purposeful || skill.is_subtle || heads_for_goal(candidate))
                    && (!candidate.is_wall() || rng.u8(..100) < skill.attention)
            });
        }
        if history.round() <= OPENING_ROUNDS {
            misjudgement = misjudgement.max(OPENING_MISJUDGEMENT);
        }
        for candidate in &mut candidates {
            candidate.bias = rng.i16(-misjudgement..=misjudgement);
        }
        candidates
    }
}
