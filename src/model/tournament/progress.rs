//! How a tournament goes from its entry list to its podium. Every step is safe to repeat.

use std::time::Duration;

use super::{Bulletin, Edit, Ending, Event, Plan, Stage, Tournament, TournamentRefusal, Wait};
use crate::model::{ChannelId, Game, GameNumber, Post, Retry, Timestamp, TournamentId};

const MINUTE: Duration = Duration::from_secs(60);
const REMINDER_LEAD: Duration = MINUTE.saturating_mul(10);
/// With fast clocks, a round that is later than this cannot count on its players being there.
const ON_TIME: Duration = MINUTE.saturating_mul(2);
const POSTPONEMENT: Duration = MINUTE.saturating_mul(5);
/// And one that is later than this is not played.
const TOO_LATE: Duration = MINUTE.saturating_mul(60);
/// Lets a podium be posted above the next week's message.
const AFTER_THE_PODIUM: Duration = Duration::from_secs(2);

impl Wait {
    fn for_start(starts: Timestamp, now: Timestamp) -> Self {
        Self {
            reminder: Some(starts - REMINDER_LEAD).filter(|&at| at > now),
            ..Self::until(starts, now)
        }
    }

    fn until(until: Timestamp, now: Timestamp) -> Self {
        Self {
            until,
            reminder: None,
            is_postponed: false,
            began: now,
        }
    }
}

impl Tournament {
    pub fn new(id: TournamentId, plan: Plan, threads: Vec<ChannelId>, now: Timestamp) -> Self {
        Self {
            event: Event {
                id,
                stage: Stage::Waiting(Wait::for_start(plan.starts, now)),
                plan,
                threads,
                post: Post::due_at(Timestamp::AT_ONCE),
                downtime: Duration::ZERO,
                removed: Vec::new(),
                bulletins: Vec::new(),
            },
            entrants: Vec::new(),
            rounds: Vec::new(),
        }
    }

    /// Begins or closes a round, if that is due. It may take a tenth of a second.
    pub fn advance(&mut self, now: Timestamp) {
        match self.event.stage {
            Stage::Waiting(wait) if now < wait.began => self.wait_afresh(wait, now),
            Stage::Waiting(Wait { until, .. }) if until <= now => {
                self.begin_round_late_by(now.since(until), now)
            }
            Stage::Playing(_) if self.is_round_decided() => self.close_round(now),
            Stage::Playing(Some(retry)) if now < retry.failing_since => self.resume_games(),
            _ => {}
        }
    }

    /// The bot has just been out of service for `length`. Lateness alone does not show that, as
    /// the host's clock may have jumped.
    pub fn note_outage(&mut self, length: Duration, now: Timestamp) {
        let lost = match self.event.stage {
            Stage::Waiting(wait) => length.min(now.since(wait.until)),
            Stage::Playing(_) => length,
            Stage::Over(_) => Duration::ZERO,
        };
        self.event.downtime = self.event.downtime.saturating_add(lost);
    }

    /// Ends the wait for a round, which the next [`Self::advance`] then begins.
    pub fn skip_wait(&mut self, now: Timestamp) -> Result<(), TournamentRefusal> {
        self.check_not_over()?;
        if matches!(self.event.stage, Stage::Playing(_)) {
            return Err(TournamentRefusal::RoundUnderWay);
        } else if self.active_entrants().count() < 2 {
            return Err(TournamentRefusal::TooFewPlayers);
        }
        if self.rounds.is_empty() {
            self.event.plan.starts = self.event.plan.starts.min(now);
        }
        self.event.stage = Stage::Waiting(Wait::until(now, now));
        Ok(())
    }

    pub fn edit(&mut self, edit: Edit, now: Timestamp) -> Result<(), TournamentRefusal> {
        self.check_not_over()?;
        if !self.rounds.is_empty() {
            return Err(TournamentRefusal::Begun);
        } else if edit.skips_a_week && self.event.plan.weekly.is_none() {
            return Err(TournamentRefusal::NotWeekly);
        }
        let starts = self.event.plan.starts;
        self.event.plan.apply(edit);
        if self.event.plan.starts != starts {
            self.event.stage = Stage::Waiting(Wait::for_start(self.event.plan.starts, now));
        }
        Ok(())
    }

    /// Whether it would start a game now, or pair a round.
    pub fn is_about_to_start_games(&self, now: Timestamp) -> bool {
        match self.event.stage {
            Stage::Waiting(wait) => wait.until <= now,
            Stage::Playing(_) | Stage::Over(_) => self.next_game_start().is_some(),
        }
    }

    /// They follow its message, which has the button to join.
    pub fn due_bulletins(&self) -> &[Bulletin] {
        match self.event.post.message {
            Some(_) => &self.event.bulletins,
            None => &[],
        }
    }

    pub fn call_off(&mut self, ending: Ending) -> Result<(), TournamentRefusal> {
        self.check_not_over().map(|()| self.end(ending))
    }

    /// Takes the result of a game that is no longer running.
    pub fn enter_result(&mut self, number: GameNumber, game: Option<&Game>) {
        let mut pairings =
            (self.rounds.last_mut().into_iter()).flat_map(|round| &mut round.pairings);
        let Some(pairing) =
            pairings.find(|pairing| pairing.running().is_some_and(|venue| venue.game == number))
        else {
            return;
        };
        pairing.decide(game);
        let pairing = *pairing;
        if let Some(game) = game {
            for seat in game.no_shows() {
                self.withdraw(pairing.player_in(game, seat));
            }
        }
        self.award_forfeits();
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
            _ if !self.due_bulletins().is_empty() => Some(Timestamp::AT_ONCE),
            Stage::Waiting(wait) => Some(wait.reminder.unwrap_or(wait.until)),
            Stage::Playing(_) if self.is_round_decided() => Some(Timestamp::AT_ONCE),
            Stage::Playing(_) => self.next_game_start(),
            Stage::Over(_) => None,
        };
        own.into_iter().chain(self.event.post.next_alarm()).min()
    }

    /// The next in a weekly series, once this one has ended by itself.
    pub fn successor(&self, now: Timestamp) -> Option<Self> {
        let ending = self
            .event
            .ending()
            .filter(|ending| !ending.stops_a_series())?;
        let was_attended = ending.has_podium() || ending == Ending::Missed;
        let plan = self.event.plan.next(was_attended, now)?;
        let mut next = Self::new(self.event.id.next(), plan, self.event.threads.clone(), now);
        next.event.post = Post::due_at(now + AFTER_THE_PODIUM);
        next.event.bulletins.push(Bulletin::Opened);
        Some(next)
    }

    fn is_round_decided(&self) -> bool {
        let latest = self.rounds.last().into_iter();
        let mut pairings = latest.flat_map(|round| &round.pairings);
        pairings.all(|pairing| pairing.result.is_some())
    }

    /// The host's clock has been set back since the wait began. Only a start that an organiser
    /// chose keeps its place in the calendar.
    fn wait_afresh(&mut self, wait: Wait, now: Timestamp) {
        let plan = &mut self.event.plan;
        self.event.stage = Stage::Waiting(if wait.until == plan.starts {
            plan.starts = plan.start_as_of(now);
            Wait::for_start(plan.starts, now)
        } else {
            Wait {
                is_postponed: wait.is_postponed,
                ..Wait::until(now + wait.until.since(wait.began), now)
            }
        });
    }

    fn begin_round_late_by(&mut self, delay: Duration, now: Timestamp) {
        let is_on_time = delay <= ON_TIME || self.event.plan.terms.clock.is_slow();
        let is_first = self.rounds.is_empty();
        let downtime = std::mem::take(&mut self.event.downtime);
        if is_on_time {
            match self.pair_next_round() {
                Some(round) => {
                    self.rounds.push(round);
                    self.award_forfeits();
                    self.event.stage = Stage::Playing(None);
                }
                None if is_first => self.end(Ending::TooFewPlayers),
                None => self.end(Ending::NoPairingsLeft),
            }
        } else if downtime <= TOO_LATE {
            self.event.stage = Stage::Waiting(Wait {
                reminder: Some(now),
                is_postponed: true,
                ..Wait::until(now + POSTPONEMENT, now)
            });
        } else if is_first {
            self.end(Ending::Missed);
        } else {
            self.end(Ending::Interrupted);
        }
    }

    fn close_round(&mut self, now: Timestamp) {
        let downtime = std::mem::take(&mut self.event.downtime);
        if self.round_number() >= self.last_round_number() {
            return self.end(Ending::AllRoundsPlayed);
        } else if downtime > TOO_LATE && !self.event.plan.terms.clock.is_slow() {
            return self.end(Ending::Interrupted);
        }
        let pause = match self.pair_next_round() {
            None => return self.end(Ending::NoPairingsLeft),
            // Nobody need get ready for a round of walkovers.
            Some(next) if next.next_waiting().is_none() => Duration::ZERO,
            Some(_) => self.event.plan.pause(),
        };
        self.event.stage = Stage::Waiting(Wait::until(now + pause, now));
    }

    fn end(&mut self, ending: Ending) {
        let played = self.those_who_played();
        let ending = match ending {
            _ if ending.has_podium() && played.is_empty() => Ending::Unplayed,
            Ending::NoPairingsLeft if self.active_entrants().count() < 2 => Ending::OthersLeft,
            _ => ending,
        };
        if let Some(round) = self.rounds.last_mut() {
            round.pairings.retain(|pairing| !pairing.is_waiting());
        }
        self.event.removed.clear();
        self.event
            .bulletins
            .retain(|&bulletin| bulletin != Bulletin::Opened);
        self.event.stage = Stage::Over(ending);
        self.event.post.is_to_move = true;
        let mut candidates = self.ranking();
        candidates.retain(|rank| ending.has_podium() && played.contains(&rank.entrant.number));
        let best = candidates.first().map(|rank| rank.place);
        let leaders = candidates.iter().filter(|rank| Some(rank.place) == best);
        let winners: Vec<_> = leaders.map(|rank| rank.entrant.number).collect();
        for entrant in &mut self.entrants {
            entrant.has_won = winners.contains(&entrant.number);
        }
    }
}
