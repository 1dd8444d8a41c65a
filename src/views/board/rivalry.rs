//! What a board says of its players' other games: the match, the handicap and the score.

use std::cmp::Ordering;

use super::BoardView;
use crate::engine::Seat;
use crate::model::Leg;
use crate::words::{markup, say};

impl BoardView<'_> {
    pub(super) fn rivalry_lines(&self) -> Vec<String> {
        let lines = [
            self.match_line(),
            self.match_result_line(),
            self.score_line(),
            self.handicap_line().map(markup::small),
            self.shift_line().map(markup::small),
        ];
        lines.into_iter().flatten().collect()
    }

    fn match_line(&self) -> Option<String> {
        let game = self.game;
        let language = self.appearance.language;
        let score = self.names.score(game.match_score()?);
        Some(match game.leg? {
            Leg::First { sequel: Some(_) } => say!(language, "match-goes-on", score),
            Leg::First { .. } if !game.is_running() => say!(language, "match-called-off"),
            Leg::First { .. } => say!(language, "match-game", number = 1, score),
            Leg::Second { .. } => say!(language, "match-game", number = 2, score),
        })
    }

    pub(super) fn match_result_line(&self) -> Option<String> {
        let language = self.appearance.language;
        let winner = match self.game.match_result()? {
            Ordering::Greater => Seat::First,
            Ordering::Less => Seat::Second,
            Ordering::Equal => return Some(say!(language, "match-drawn")),
        };
        Some(say!(
            language,
            "match-won",
            winner = self.names.name(winner)
        ))
    }

    fn score_line(&self) -> Option<String> {
        let game = self.game;
        let score = game.head_to_head().filter(|_| game.sequel().is_none())?;
        let score = self.names.score(score);
        Some(say!(self.appearance.language, "result-score", score))
    }

    fn handicap_line(&self) -> Option<String> {
        let language = self.appearance.language;
        Some(match self.game.wall_gap()?.giver() {
            Some((seat, walls)) => say!(
                language,
                "handicap-given",
                name = self.names.name(seat),
                walls
            ),
            None => say!(language, "handicap-level"),
        })
    }

    fn shift_line(&self) -> Option<String> {
        let (winner, _) = self.game.handicap_shift().giver()?;
        let name = self.names.name(winner);
        Some(say!(self.appearance.language, "handicap-shifts", name))
    }
}
