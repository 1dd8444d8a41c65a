//! Alpha-beta for two pawns.
//!
//! A win or loss that it returns is proved: estimates never stand in for one, and no move is
//! pruned while every move tried so far loses.

use arrayvec::ArrayVec;

use super::guide::Guide;
use super::limits::{Meter, Stopped};
use super::merits::Merits;
use super::node::{Map, Node};
use super::repetition::Repetitions;
use super::table::{Bound, Entry, Table};
use super::{Candidate, Tree, race};
use crate::ai::score::{Score, Scores};
use crate::engine::{Choices, Key, Move};

/// Half the width of the first window tried around the last iteration's score.
const ASPIRATION: i16 = 60;

pub(super) struct Duel<'a, G> {
    guide: G,
    table: &'a mut Table,
    meter: Meter<'a>,
    repetitions: Repetitions,
    merits: Merits,
    last_score: Score,
}

impl<'a, G: Guide> Tree<'a> for Duel<'a, G> {
    fn score(
        &mut self,
        candidate: &Candidate,
        depth: u8,
        to_beat: Option<Score>,
    ) -> Result<Scores, Stopped> {
        if to_beat.is_some_and(|alpha| !alpha.is_loss())
            && !self.guide.is_worth_trying(candidate, depth.into())
        {
            // A bound that beats nothing.
            return Ok([-Score::INFINITE; 4]);
        }
        let node = Node {
            map: &G::Map::of(&candidate.after),
            last: candidate.played,
            ply: 1,
        };
        let depth = i32::from(depth) - 1;
        let score = match to_beat {
            None => self.aspire(node, depth)?,
            Some(alpha) => {
                let reduction = self.guide.root_reduction(candidate, depth + 1);
                self.challenge(node, depth, reduction, alpha, Score::INFINITE)?
            }
        };
        if to_beat.is_none_or(|alpha| score > alpha) {
            self.last_score = score;
        }
        Ok(super::duel_scores(node.survey().position(), -score))
    }

    fn line(&self, first: &Candidate, depth: u8) -> Vec<Move> {
        let mut line = vec![first.played];
        let mut position = *first.after.position();
        while line.len() < usize::from(depth)
            && let Some(best) = self.table.get(position.key()).and_then(|entry| entry.best)
            && let Ok(next) = position.play(best)
        {
            line.push(best);
            position = next;
        }
        line
    }

    fn meter(&mut self) -> &mut Meter<'a> {
        &mut self.meter
    }
}

impl<'a, G: Guide> Duel<'a, G> {
    pub fn new(guide: G, table: &'a mut Table, meter: Meter<'a>, repetitions: Repetitions) -> Self {
        Self {
            guide,
            table,
            meter,
            repetitions,
            merits: Merits::default(),
            last_score: Score::DRAW,
        }
    }

    /// The exact score of the move that led to `node`, looked for near the last one first.
    fn aspire(&mut self, node: Node<'_, G::Map>, depth: i32) -> Result<Score, Stopped> {
        let (mut guess, mut width) = (self.last_score, ASPIRATION);
        loop {
            let (alpha, beta) = (guess - width, guess + width);
            guess = -self.search(node, depth, -beta, -alpha)?;
            if alpha < guess && guess < beta {
                return Ok(guess);
            }
            width = width.saturating_mul(3);
        }
    }

    /// The score of the move that led to `node`, which is expected not to beat `alpha`.
    #[inline]
    fn challenge(
        &mut self,
        node: Node<'_, G::Map>,
        depth: i32,
        reduction: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let mut score = -self.search(node, depth - reduction, -alpha - 1, -alpha)?;
        if score > alpha && reduction > 0 {
            score = -self.search(node, depth, -alpha - 1, -alpha)?;
        }
        if alpha < score && score < beta && depth > 0 {
            score = -self.search(node, depth, -beta, -alpha)?;
        }
        Ok(score)
    }

    /// The score for the player to move. At or beyond `alpha` or `beta` it is only a bound.
    #[inline]
    fn search(
        &mut self,
        node: Node<'_, G::Map>,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        self.meter.count_node()?;
        let [_, rival] = node.seats();
        if node.survey().distance(rival) == 0 {
            return Ok(Score::loss_in(node.ply));
        }
        if matches!(node.last, Move::Pawn(_))
            && self.repetitions.is_draw(node.survey().position().key())
        {
            return Ok(Score::DRAW);
        }
        if depth <= 0 {
            return Ok(self.guide.estimate(node));
        }
        let key = node.survey().position().key();
        self.repetitions.enter(key);
        let score = self.search_inner(node, key, depth, alpha, beta);
        self.repetitions.leave();
        score
    }

    /// Settles a node without trying its moves if it can, and tries them if not.
    fn search_inner(
        &mut self,
        node: Node<'_, G::Map>,
        key: Key,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let (soonest_win, soonest_loss) =
            (Score::win_in(node.ply + 1), Score::loss_in(node.ply + 2));
        if soonest_win <= alpha {
            return Ok(soonest_win);
        } else if soonest_loss >= beta {
            return Ok(soonest_loss);
        }
        let is_scout = alpha + 1 == beta;
        let may_guess = is_scout && !beta.is_decided();
        // Asked for early, so that it comes from memory while the estimate is made.
        let known = self.table.get(key);
        let estimate = self.guide.estimate(node);
        if may_guess && G::futility_margin(depth).is_some_and(|margin| estimate - margin >= beta) {
            return Ok(estimate);
        }

        if let Some(entry) = known {
            let score = entry.score.earlier(node.ply);
            let deep_enough = is_scout && i32::from(entry.depth) >= depth;
            if (entry.bound != Bound::AtMost && score >= beta && (deep_enough || score.is_win()))
                || (entry.bound != Bound::AtLeast
                    && score <= alpha
                    && (deep_enough || score.is_loss()))
            {
                return Ok(score);
            }
        }

        let choices = node.map.choices();
        if let Some(score) = race::runaway(node.survey(), &choices) {
            return Ok(score.earlier(node.ply));
        }

        // If the position is good enough even without a move, it will be with one.
        if may_guess
            && depth >= 3
            && estimate >= beta
            && node.last != Move::Pass
            && !choices.walls().is_empty()
            && let Some(skipped) = G::skip_turn(node.map)
        {
            let child = node.child(Move::Pass, &skipped);
            if -self.search(child, depth - 3 - depth / 4, -beta, -alpha)? >= beta {
                return Ok(beta);
            }
        }

        let hint = known.and_then(|entry| entry.best);
        let (score, best) = self.try_moves(node, &choices, hint, depth, alpha, beta)?;
        let bound = match best {
            None => Bound::AtMost,
            Some(_) if score >= beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        let entry = Entry {
            best: best.or(hint),
            score: score.later(node.ply),
            bound,
            depth: depth as u8,
        };
        self.table.put(key, entry);
        Ok(score)
    }

    /// The best score among a node's moves, and the move if it beats `alpha`.
    fn try_moves(
        &mut self,
        node: Node<'_, G::Map>,
        choices: &Choices<'_>,
        hint: Option<Move>,
        depth: i32,
        mut alpha: Score,
        beta: Score,
    ) -> Result<(Score, Option<Move>), Stopped> {
        let mut picker = self.guide.picker(node, choices, hint, depth);
        let mut failed = ArrayVec::<Move, 32>::new();
        let (mut best_score, mut best) = (-Score::INFINITE, None);
        let mut tried = 0;
        let mut last_resort = Some(Move::Pass);
        loop {
            let (guide, is_losing) = (&self.guide, best_score.is_loss());
            let picked = guide.pick(&mut picker, node, choices, &self.merits, is_losing);
            let Some(played) = picked.or_else(|| last_resort.take().filter(|_| tried == 0)) else {
                break;
            };
            let Some(after) = node.map.play(choices, played) else {
                continue;
            };
            let child = node.child(played, &after);
            let score = if tried == 0 {
                -self.search(child, depth - 1, -beta, -alpha)?
            } else {
                let reduction = G::reduction(&picker, node, child, tried);
                self.challenge(child, depth - 1, reduction, alpha, beta)?
            };
            tried += 1;
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(played));
            }
            if score >= beta {
                self.guide.note_refutation(node, played);
                self.merits.learn(choices.turn(), played, &failed, depth);
                break;
            }
            if !failed.is_full() {
                failed.push(played);
            }
        }
        Ok((best_score, best))
    }
}
