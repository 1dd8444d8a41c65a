//! Alpha-beta for two pawns.
//!
//! A win or loss that it returns is proved: estimates never stand in for one, and no move is
//! pruned while every move tried so far loses.

use arrayvec::ArrayVec;

use super::heuristics::{Heuristics, HistoryTable, Node};
use super::transposition::{Bound, Entry};
use super::{NodeCounter, Repetitions, RootMove, RootSearch, Stopped, TranspositionTable, race};
use crate::ai::score::Score;
use crate::engine::{Key, Move, MoveGen, SearchState};

/// Half the width of the first window tried around the last iteration's score.
const ASPIRATION_WINDOW: i16 = 60;

pub(super) struct AlphaBeta<'a, H> {
    heuristics: H,
    table: &'a mut TranspositionTable,
    counter: NodeCounter<'a>,
    repetitions: Repetitions,
    history_table: HistoryTable,
    last_score: Score,
}

impl<'a, H: Heuristics> RootSearch<'a> for AlphaBeta<'a, H> {
    fn score(
        &mut self,
        root_move: &RootMove,
        depth: u8,
        to_beat: Option<Score>,
    ) -> Result<Score, Stopped> {
        if to_beat.is_some_and(|alpha| !alpha.is_loss())
            && !self.heuristics.is_worth_trying(root_move, depth.into())
        {
            // A bound that beats nothing.
            return Ok(-Score::INFINITE);
        }
        let node = Node {
            state: &H::State::from_base(&root_move.after),
            last: root_move.played,
            ply: 1,
        };
        let depth = i32::from(depth) - 1;
        let score = match to_beat {
            None => self.aspiration_search(node, depth)?,
            Some(alpha) => {
                let reduction = self.heuristics.root_reduction(root_move, depth + 1);
                self.null_window_search(node, depth, reduction, alpha, Score::INFINITE)?
            }
        };
        if to_beat.is_none_or(|alpha| score > alpha) {
            self.last_score = score;
        }
        Ok(score)
    }

    fn pv(&self, first: &RootMove, depth: u8) -> Vec<Move> {
        let mut pv = vec![first.played];
        let mut position = *first.after.position();
        while pv.len() < usize::from(depth)
            && let Some(best) = self
                .table
                .probe(position.key())
                .and_then(|entry| entry.best)
            && let Ok(next) = position.play(best)
        {
            pv.push(best);
            position = next;
        }
        pv
    }

    fn counter(&mut self) -> &mut NodeCounter<'a> {
        &mut self.counter
    }
}

impl<'a, H: Heuristics> AlphaBeta<'a, H> {
    pub fn new(
        heuristics: H,
        table: &'a mut TranspositionTable,
        counter: NodeCounter<'a>,
        repetitions: Repetitions,
    ) -> Self {
        Self {
            heuristics,
            table,
            counter,
            repetitions,
            history_table: HistoryTable::default(),
            last_score: Score::DRAW,
        }
    }

    /// The exact score of the move that led to `node`, looked for near the last one first.
    fn aspiration_search(
        &mut self,
        node: Node<'_, H::State>,
        depth: i32,
    ) -> Result<Score, Stopped> {
        let mut guess = self.last_score;
        let mut width = ASPIRATION_WINDOW;
        loop {
            let alpha = guess - width;
            let beta = guess + width;
            guess = -self.search(node, depth, -beta, -alpha)?;
            if alpha < guess && guess < beta {
                return Ok(guess);
            }
            width = width.saturating_mul(3);
        }
    }

    /// The score of the move that led to `node`, which is expected not to beat `alpha`.
    #[inline]
    fn null_window_search(
        &mut self,
        node: Node<'_, H::State>,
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
        node: Node<'_, H::State>,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        self.counter.count_node()?;
        let [_, rival] = node.seats();
        if node.base().distance(rival) == 0 {
            return Ok(Score::loss_in(node.ply));
        }
        if matches!(node.last, Move::Pawn(_))
            && self.repetitions.is_draw(node.base().position().key())
        {
            return Ok(Score::DRAW);
        }
        if depth <= 0 {
            return Ok(self.heuristics.evaluate(node));
        }
        let key = node.base().position().key();
        self.repetitions.enter(key);
        let score = self.search_inner(node, key, depth, alpha, beta);
        self.repetitions.leave();
        score
    }

    /// Prunes a node if it can, and searches its moves if not.
    fn search_inner(
        &mut self,
        node: Node<'_, H::State>,
        key: Key,
        depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let soonest_win = Score::win_in(node.ply + 1);
        let soonest_loss = Score::loss_in(node.ply + 2);
        if soonest_win <= alpha {
            return Ok(soonest_win);
        } else if soonest_loss >= beta {
            return Ok(soonest_loss);
        }
        let is_null_window = alpha + 1 == beta;
        let may_prune = is_null_window && !beta.is_decided();
        // Probed early, so that the memory access overlaps the evaluation.
        let tt_entry = self.table.probe(key);
        let static_eval = self.heuristics.evaluate(node);
        if may_prune && H::futility_margin(depth).is_some_and(|margin| static_eval - margin >= beta)
        {
            return Ok(static_eval);
        }

        if let Some(entry) = tt_entry {
            let score = entry.score.earlier(node.ply);
            let deep_enough = is_null_window && i32::from(entry.depth) >= depth;
            if (entry.bound != Bound::Upper && score >= beta && (deep_enough || score.is_win()))
                || (entry.bound != Bound::Lower
                    && score <= alpha
                    && (deep_enough || score.is_loss()))
            {
                return Ok(score);
            }
        }

        let move_gen = node.state.move_gen();
        if let Some(score) = race::decided_race(node.base(), &move_gen) {
            return Ok(score.earlier(node.ply));
        }

        // Null move: a position that is good enough without a move will be so with one.
        if may_prune
            && depth >= 3
            && static_eval >= beta
            && node.last != Move::Pass
            && !move_gen.walls().is_empty()
            && let Some(skipped) = H::null_move(node.state)
        {
            let child = node.child(Move::Pass, &skipped);
            if -self.search(child, depth - 3 - depth / 4, -beta, -alpha)? >= beta {
                return Ok(beta);
            }
        }

        let tt_move = tt_entry.and_then(|entry| entry.best);
        let (score, best) = self.search_moves(node, &move_gen, tt_move, depth, alpha, beta)?;
        let bound = match best {
            None => Bound::Upper,
            Some(_) if score >= beta => Bound::Lower,
            Some(_) => Bound::Exact,
        };
        let entry = Entry {
            best: best.or(tt_move),
            score: score.later(node.ply),
            bound,
            depth: depth as u8,
        };
        self.table.store(key, entry);
        Ok(score)
    }

    /// The best score among a node's moves, and the move if it beats `alpha`.
    fn search_moves(
        &mut self,
        node: Node<'_, H::State>,
        move_gen: &MoveGen<'_>,
        tt_move: Option<Move>,
        depth: i32,
        mut alpha: Score,
        beta: Score,
    ) -> Result<(Score, Option<Move>), Stopped> {
        let mut picker = self.heuristics.picker(node, move_gen, tt_move, depth);
        let mut failed = ArrayVec::<Move, 32>::new();
        let mut best_score = -Score::INFINITE;
        let mut best = None;
        let mut tried = 0;
        let mut forced_pass = Some(Move::Pass);
        loop {
            let heuristics = &self.heuristics;
            let is_losing = best_score.is_loss();
            let picked =
                heuristics.pick(&mut picker, node, move_gen, &self.history_table, is_losing);
            let Some(played) = picked.or_else(|| forced_pass.take().filter(|_| tried == 0)) else {
                break;
            };
            let Some(after) = node.state.play(move_gen, played) else {
                continue;
            };
            let child = node.child(played, &after);
            let score = if tried == 0 {
                -self.search(child, depth - 1, -beta, -alpha)?
            } else {
                let reduction = H::reduction(&picker, node, child, tried);
                self.null_window_search(child, depth - 1, reduction, alpha, beta)?
            };
            tried += 1;
            best_score = best_score.max(score);
            if score > alpha {
                alpha = score;
                best = Some(played);
            }
            if score >= beta {
                self.heuristics.on_cutoff(node, played);
                self.history_table
                    .update(move_gen.turn(), played, &failed, depth);
                break;
            }
            if !failed.is_full() {
                failed.push(played);
            }
        }
        Ok((best_score, best))
    }
}
