//! What the board of a game by vote says of the votes.

use itertools::Itertools;

use super::BoardView;
use crate::model::VoteTime;
use crate::views::picture::LEADERS_SHOWN;
use crate::words::{self, markup, say};

impl BoardView<'_> {
    pub(super) fn poll_lines(&self, time: VoteTime) -> Vec<String> {
        let game = self.game;
        let language = self.appearance.language;
        let player = self.names.label(game.position().turn());
        let call = say!(language, "vote-turn", player);
        let Some(closes) = game.poll_closes() else {
            let time = words::vote_time(language, time);
            return vec![call, markup::small(say!(language, "vote-starts", time))];
        };
        let leaders = game.poll().leaders().take(LEADERS_SHOWN);
        let mut counts =
            leaders.map(|leader| format!("{}\u{a0}{}", markup::code(leader.choice), leader.votes));
        let votes = counts.join(" · ");
        let when = markup::relative(self.now.wall_at(closes));
        vec![call, say!(language, "vote-standing", votes, when)]
    }

    pub(super) fn voters_line(&self) -> Option<String> {
        let mut voters = self
            .voters
            .iter()
            .map(|ballot| format!("{}\u{a0}{}", markup::member(&ballot.member), ballot.turns));
        let voters = voters.join(" · ");
        (!self.voters.is_empty()).then(|| say!(self.appearance.language, "vote-keenest", voters))
    }
}
