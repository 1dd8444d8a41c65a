//! How a tournament goes from its entry list to its podium. Every step is safe to repeat.

use std::time::Duration;

use super::plan::Plan;
use super::round::PairingResult;
use super::state::{Ending, Event, Stage, Tournament, TournamentRefusal, Wait};
use crate::game::{ChannelId, Game, GameNumber, Moment, Post, Retry, Timestamp, TournamentId};

const MINUTE: Duration = Duration::from_secs(60);
const REMINDER_LEAD: Duration = MINUTE.saturating_mul(10);
/// With fast clocks, a round that is later than this cannot count on its players being there.
const ON_TIME: Duration = MINUTE.saturating_mul(2);
const POSTPONEMENT: Duration = MINUTE.saturating_mul(5);
/// And one that is later than this is not played.
const TOO_LATE: Duration = MINUTE.saturating_mul(60);
/// Lets a podium be posted above the next week's message.
const AFTER_THE_PODIUM: Duration = Duration::from_secs(2);

impl Tournament {
    pub fn new(id: TournamentId, plan: Plan, threads: Vec<ChannelId>, now: Timestamp) -> Self {
        let wait = Wait {
            until: plan.starts,
            reminder: Some(plan.starts - REMINDER_LEAD).filter(|&at| at > now),
            is_postponed: false,
        };
        Self {
            event: Event {
                id,
                plan,
                stage: Stage::Waiting(wait),
                threads,
                post: Post::due_at(Timestamp::AT_ONCE),
                service_epoch: Timestamp::default(),
            },
            entrants: Vec::new(),
            rounds: Vec::new(),
        }
    }

    /// Begins or closes a round, if that is due. It may take a tenth of a second.
    pub fn advance(&mut self, now: Moment) {
        match self.event.stage {
            Stage::Waiting(Wait { until, .. }) if until <= now.wall => {
                self.begin_round_late_by(now.wall.since(until), now)
            }
            Stage::Playing(_) if self.is_round_decided() => self.close_round(now),
            _ => {}
        }
    }

    /// Ends the wait for a round, which the next [`Self::advance`] then begins.
    pub fn skip_wait(&mut self, now: Timestamp) -> Result<(), TournamentRefusal> {
        self.check_not_over()?;
        if matches!(self.event.stage, Stage::Playing(_)) {
            return Err(TournamentRefusal::RoundUnderWay);
        } else if self.active_entrants().count() < 2 {
            return Err(TournamentRefusal::TooFewPlayers);
        }
        self.wait_until(now);
        Ok(())
    }

    pub fn call_off(&mut self, ending: Ending) -> Result<(), TournamentRefusal> {
        self.check_not_over().map(|()| self.end(ending))
    }

    /// Takes the result of a game that is no longer running. One that is lost counts as aborted.
    pub fn enter_result(&mut self, number: GameNumber, game: Option<&Game>) {
        let mut pairings = (self.rounds.last_mut().into_iter()).flat_map(|it| &mut it.pairings);
        let Some(pairing) = pairings.find(|it| it.running().is_some_and(|it| it.game == number))
        else {
            return;
        };
        pairing.result = Some(game.map_or(PairingResult::Drawn, PairingResult::of));
        pairing.was_played = game.is_some_and(Game::counts);
        let no_show = game.and_then(Game::no_show);
        if let Some(&absent) = no_show.and_then(|seat| pairing.players.get(seat.index())) {
            self.withdraw(absent);
        }
    }

    /// Whether the entrants are to be reminded now, which then counts as done.
    pub fn take_reminder(&mut self, now: Timestamp) -> bool {
        let Stage::Waiting(wait) = &mut self.event.stage else {
            return false;
        };
        let is_due = wait.reminder.take_if(|at| *at <= now).is_some();
        self.event.post.is_to_move |= is_due;
        is_due
    }

    /// When the next game that lacks a thread may look for one.
    pub fn next_game_start(&self) -> Option<Timestamp> {
        self.current_round()?.next_waiting()?;
        Some(match self.event.stage {
            Stage::Playing(Some(retry)) => retry.at,
            _ => Timestamp::AT_ONCE,
        })
    }

    /// A game could get no thread. While others run, theirs will come free.
    pub fn put_off_games(&mut self, now: Timestamp) {
        let Stage::Playing(previous) = self.event.stage else {
            return;
        };
        let retry = Retry::after(previous, now);
        self.event.stage = Stage::Playing(Some(retry));
        if self.running_games().next().is_none()
            && now.since(retry.failing_since) >= self.event.plan.terms.clock.longest_stop()
        {
            self.end(Ending::OutOfReach);
        }
    }

    /// A thread has come free, so a game that waits for one need wait no more.
    pub fn resume_games(&mut self) {
        if let Stage::Playing(retry) = &mut self.event.stage {
            *retry = None;
        }
    }

    pub fn next_alarm(&self) -> Option<Timestamp> {
        let own = match self.event.stage {
            Stage::Waiting(wait) => Some(wait.reminder.unwrap_or(wait.until)),
            Stage::Playing(_) if self.is_round_decided() => Some(Timestamp::AT_ONCE),
            Stage::Playing(_) => self.next_game_start(),
            Stage::Over(_) => None,
        };
        own.into_iter().chain(self.event.post.next_alarm()).min()
    }

    /// The next in a weekly series, once this one has ended by itself.
    pub fn successor(&self, now: Timestamp) -> Option<Self> {
        let plan = match self.event.ending()? {
            Ending::Cancelled | Ending::ChannelGone => return None,
            ending => self
                .event
                .plan
                .next(ending.has_podium() || ending == Ending::Missed, now)?,
        };
        let mut next = Self::new(self.event.id.next(), plan, self.event.threads.clone(), now);
        next.event.post = Post::due_at(now + AFTER_THE_PODIUM);
        Some(next)
    }

    fn is_round_decided(&self) -> bool {
        let mut pairings = self.rounds.last().into_iter().flat_map(|it| &it.pairings);
        pairings.all(|pairing| pairing.result.is_some())
    }

    fn begin_round_late_by(&mut self, delay: Duration, now: Moment) {
        let is_on_time = delay <= ON_TIME || self.event.plan.terms.clock.is_slow();
        let is_first = self.rounds.is_empty();
        if is_on_time {
            match self.pair_next_round() {
                Some(round) => {
                    self.rounds.push(round);
                    self.event.stage = Stage::Playing(None);
                    self.event.service_epoch = now.service_epoch();
                }
                None if is_first => self.end(Ending::TooFewPlayers),
                None => self.end(Ending::NoPairingsLeft),
            }
        } else if delay <= TOO_LATE {
            self.event.stage = Stage::Waiting(Wait {
                until: now.wall + POSTPONEMENT,
                reminder: Some(now.wall),
                is_postponed: true,
            });
        } else if is_first {
            self.end(Ending::Missed);
        } else {
            self.end(Ending::Interrupted);
        }
    }

    fn close_round(&mut self, now: Moment) {
        let outage = now.service_epoch().since(self.event.service_epoch);
        if self.round_number() >= self.last_round_number() {
            return self.end(Ending::AllRoundsPlayed);
        } else if outage > TOO_LATE && !self.event.plan.terms.clock.is_slow() {
            return self.end(Ending::Interrupted);
        }
        match self.pair_next_round() {
            None => self.end(Ending::NoPairingsLeft),
            // Nobody need get ready for a round of walkovers.
            Some(next) if next.next_waiting().is_none() => self.wait_until(now.wall),
            Some(_) => self.wait_until(now.wall + self.event.plan.pause()),
        }
    }

    fn wait_until(&mut self, until: Timestamp) {
        self.event.stage = Stage::Waiting(Wait {
            until,
            reminder: None,
            is_postponed: false,
        });
    }

    fn end(&mut self, ending: Ending) {
        let was_played = self
            .rounds
            .iter()
            .flat_map(|it| &it.pairings)
            .any(|it| it.was_played);
        let ending = if ending.has_podium() && !was_played {
            Ending::Unplayed
        } else {
            ending
        };
        self.event.stage = Stage::Over(ending);
        self.event.post.is_to_move = true;
        let leaders = self
            .ranking()
            .into_iter()
            .filter(|it| it.place == 1 && ending.has_podium());
        let winners = Vec::from_iter(leaders.map(|it| it.entrant.number));
        for entrant in &mut self.entrants {
            entrant.has_won = winners.contains(&entrant.number);
        }
    }
}
