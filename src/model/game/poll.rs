//! A game by vote, in which everyone in a channel plays one side together.

use std::cmp::Reverse;
use std::time::Duration;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::outcome::{AbortReason, Outcome};
use crate::engine::{IllegalMove, Move, Seat};
use crate::model::{Game, GameId, Member, Moment, Player, Uptime, VoteTime, stored};

/// Different members, in one game.
pub const MAX_VOTERS: u32 = 5000;
/// How many a result names. The others' ballots go when the game ends.
pub const VOTERS_NAMED: usize = 5;
/// With no vote for so long, the game ends.
const PATIENCE: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// The votes for the next move. Each member's own is a [`Ballot`], so that the game stays small.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Poll {
    first_vote: Option<Uptime>,
    /// In the order in which they got their first vote.
    candidates: Vec<Candidate>,
    /// In the whole game.
    voters: u32,
    pub(super) changes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    #[serde(with = "stored::played")]
    pub choice: Move,
    pub votes: u32,
}

/// A member's latest vote in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ballot {
    pub game: GameId,
    pub member: Member,
    #[serde(with = "stored::played")]
    pub choice: Move,
    /// The moves that had been made by then.
    plies: usize,
    /// How many moves they have voted on.
    pub turns: u32,
}

impl Poll {
    pub(super) fn is_unused(&self) -> bool {
        *self == Self::default()
    }

    pub fn is_full(&self) -> bool {
        self.voters >= MAX_VOTERS
    }

    /// The most votes first. A tie goes to the earliest.
    pub fn leaders(&self) -> impl Iterator<Item = Candidate> {
        let candidates = self.candidates.iter().copied();
        candidates.sorted_by_key(|candidate| Reverse(candidate.votes))
    }

    fn add(&mut self, choice: Move) {
        match self
            .candidates
            .iter_mut()
            .find(|known| known.choice == choice)
        {
            Some(known) => known.votes = known.votes.saturating_add(1),
            None => self.candidates.push(Candidate { choice, votes: 1 }),
        }
        self.changes = self.changes.wrapping_add(1);
    }

    fn remove(&mut self, choice: Move) {
        for known in &mut self.candidates {
            known.votes = known.votes.saturating_sub((known.choice == choice).into());
        }
        self.candidates.retain(|known| known.votes > 0);
        self.changes = self.changes.wrapping_add(1);
    }
}

impl Ballot {
    /// Those who voted most first.
    pub fn ranked(mut ballots: Vec<Self>) -> Vec<Self> {
        ballots.sort_by_key(|ballot| Reverse(ballot.turns));
        ballots
    }
}

impl Game {
    /// The seat that is played by vote, and how long each vote runs.
    pub fn crowd(&self) -> Option<(Seat, VoteTime)> {
        self.players().find_map(|(seat, player)| match player {
            Player::Crowd(time) => Some((seat, *time)),
            _ => None,
        })
    }

    pub fn poll(&self) -> &Poll {
        &self.poll
    }

    pub fn awaits_votes(&self) -> bool {
        self.is_running() && matches!(self.mover(), Player::Crowd(_))
    }

    /// When the leading move is played, once anyone has voted.
    pub fn poll_closes(&self) -> Option<Uptime> {
        let (_, time) = self.crowd().filter(|_| self.awaits_votes())?;
        Some(self.poll.first_vote? + time.duration())
    }

    pub(super) fn poll_alarm(&self) -> Uptime {
        self.poll_closes().unwrap_or(self.turn_began() + PATIENCE)
    }

    /// Whether it has ended for want of votes.
    pub fn has_lapsed(&self) -> bool {
        let outcome = self.finish().map(|finish| finish.outcome);
        outcome == Some(Outcome::Aborted(AbortReason::NoVotes))
    }

    /// Counts a member's vote in place of any other of theirs for this move. `earlier` is their latest.
    pub fn vote(
        &mut self,
        member: &Member,
        choice: Move,
        earlier: Option<&Ballot>,
        now: Uptime,
    ) -> Result<Ballot, IllegalMove> {
        self.position().check(choice)?;
        let plies = self.history.plies();
        let standing = earlier.filter(|ballot| ballot.plies == plies);
        if standing.is_none_or(|ballot| ballot.choice != choice) {
            standing.inspect(|ballot| self.poll.remove(ballot.choice));
            self.poll.add(choice);
        }
        self.poll.first_vote.get_or_insert(now);
        self.poll.voters = self.poll.voters.saturating_add(earlier.is_none().into());
        let turns = earlier.map_or(0, |ballot| ballot.turns);
        Ok(Ballot {
            game: self.id,
            member: member.clone(),
            choice,
            plies,
            turns: turns.saturating_add(standing.is_none().into()),
        })
    }

    /// Takes out the vote of a member who is being forgotten.
    pub fn retract(&mut self, ballot: &Ballot) {
        if self.awaits_votes() && ballot.plies == self.history.plies() {
            self.poll.remove(ballot.choice);
            self.poll
                .first_vote
                .take_if(|_| self.poll.candidates.is_empty());
        }
    }

    /// Plays the leading move or, if there is none, ends the game, once that is due.
    pub fn close_poll(&mut self, now: Moment) {
        if !self.awaits_votes() || now.uptime < self.poll_alarm() {
            return;
        }
        let leader = self.poll.leaders().next();
        self.poll.candidates.clear();
        self.poll.first_vote = None;
        if leader.is_none_or(|leader| self.play(leader.choice, now).is_err()) {
            self.abort(AbortReason::NoVotes, now);
        }
    }
}
