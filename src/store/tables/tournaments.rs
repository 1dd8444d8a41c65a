//! Tournaments. Each is a row for its event, one for each entrant and one for each round.

use super::rows::Entered;
use crate::model::tournament::{
    Edition, Ending, Entrant, Event, Round, Season, SeriesRecord, Tournament, Venue,
};
use crate::model::{ClubId, Game, GameId, MemberId, Player, Timestamp, Topic, TournamentId};
use crate::store::{
    Durability, Result, Row, Running, Store, Subject, Tables, Transaction, skip_damage,
};

impl Tables {
    /// Its rows are read one by one, so the caller holds its lock.
    pub fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>> {
        let Some(event) = skip_damage(self.get(&id))? else {
            return Ok(None);
        };
        Ok(Some(Tournament {
            event,
            entrants: self.scan(&id)?,
            rounds: self.scan(&id)?,
        }))
    }

    /// All of a club's tournaments, by channel and then oldest first.
    pub fn events(&self, club: ClubId) -> Result<Vec<Event>> {
        self.scan(&club)
    }

    /// In every club.
    pub fn open_tournaments(&self) -> Result<Vec<TournamentId>> {
        let events: Vec<Event> = self.scan(&())?;
        let open = events.iter().filter(|event| !event.is_over());
        Ok(open.map(|event| event.id).collect())
    }

    pub fn tournaments_of(&self, member: MemberId) -> Result<Vec<TournamentId>> {
        let entered: Vec<Entered> = self.scan(&member)?;
        Ok(entered.iter().map(|entry| entry.tournament).collect())
    }

    /// The editions that a member has won, and one edition of each season that they have.
    pub fn tournaments_won(&self, member: MemberId, club: ClubId) -> Result<[Vec<Event>; 2]> {
        let entered: Vec<Entered> = self.scan(&(member, club))?;
        let events = |is_won: fn(&&Entered) -> bool| -> Result<Vec<Event>> {
            let won = entered.iter().filter(is_won);
            won.filter_map(|entry| skip_damage(self.get(&entry.tournament)).transpose())
                .collect()
        };
        Ok([
            events(|entry| entry.has_won)?,
            events(|entry| entry.has_won_season)?,
        ])
    }

    /// A channel's, oldest first.
    pub fn events_in(&self, id: TournamentId) -> Result<Vec<Event>> {
        self.scan(&(id.club(), id.channel))
    }

    /// All those of the series that `event` is in, oldest first. Any other tournament has none.
    pub fn editions(&self, event: &Event) -> Result<Vec<Event>> {
        let mut editions = self.events_in(event.id)?;
        editions.retain(|other| other.plan.is_in_series_with(&event.plan));
        // One that was cancelled may have been created again, for the same start.
        let mut series = editions
            .split_inclusive(|edition| edition.ending().is_some_and(Ending::stops_a_series));
        let own = series.find(|series| series.iter().any(|edition| edition.id == event.id));
        Ok(own.unwrap_or_default().to_vec())
    }

    /// Those of `event`'s series that have a podium, and count for a season that is wanted.
    pub fn editions_of_seasons(
        &self,
        event: &Event,
        is_wanted: impl Fn(Season) -> bool,
    ) -> Result<Vec<Tournament>> {
        let mut editions = self.editions(event)?;
        editions.retain(|edition| {
            edition.plan.season().is_some_and(&is_wanted) && edition.has_podium()
        });
        editions
            .iter()
            .filter_map(|edition| self.tournament(edition.id).transpose())
            .collect()
    }

    /// Up to and with `event`, and with at most `count` past editions.
    pub fn series_record(&self, event: &Event, count: usize) -> Result<Option<SeriesRecord>> {
        let Some(season) = event.plan.season() else {
            return Ok(None);
        };
        let mut editions = self.editions(event)?;
        editions.retain(|edition| edition.id <= event.id);
        let won = || {
            editions
                .iter()
                .enumerate()
                .rev()
                .filter(|(_, edition)| edition.has_podium())
        };
        let mut past = Vec::new();
        for (index, edition) in won().take(count) {
            past.push(Edition {
                number: index + 1,
                started: edition.plan.starts,
                winners: self.entrants_who(edition, |entrant| entrant.has_won)?,
            });
        }
        let mut seasons = won().filter_map(|(_, edition)| edition.plan.season());
        let mut last_season = seasons
            .find(|&earlier| earlier < season)
            .map(|last| (last, Vec::new()));
        if let Some((last, winners)) = &mut last_season {
            for (_, edition) in won().filter(|(_, edition)| edition.plan.season() == Some(*last)) {
                winners.extend(self.entrants_who(edition, |entrant| entrant.has_won_season)?);
            }
        }
        Ok(Some(SeriesRecord {
            number: editions.len(),
            past,
            last_season: last_season.filter(|(_, winners)| !winners.is_empty()),
        }))
    }

    fn entrants_who(&self, event: &Event, is_wanted: fn(&Entrant) -> bool) -> Result<Vec<Player>> {
        let entrants = self.scan::<Entrant>(&event.id)?.into_iter();
        Ok(entrants
            .filter(is_wanted)
            .map(|entrant| entrant.player)
            .collect())
    }
}

impl Store {
    /// Saves each tournament in place of what it was, in one write. One that was erased stays so.
    /// A series' latest edition comes last, and if that has ended, so have its reminders.
    pub async fn save_tournaments(
        &self,
        changes: Vec<(Option<Tournament>, Tournament)>,
    ) -> Result<()> {
        self.write(Durability::Synced, move |to| {
            for (before, after) in &changes {
                if before.is_some() && !to.has::<Event>(&after.event.id)? {
                    break;
                }
                to.put_tournament(before.as_ref(), after)?;
            }
            let mut editions = changes
                .iter()
                .filter(|(_, after)| after.event.plan.weekly.is_some());
            if let Some((Some(before), last)) = editions.next_back()
                && !before.event.is_over()
                && last.event.is_over()
            {
                let id = last.event.id;
                to.delete_subscriptions(&(id.club(), Topic::Series(id.channel)))?;
            }
            Ok(())
        })
        .await
    }

    pub(super) async fn erase_tournaments(&self, club: ClubId) -> Result<()> {
        let events = self.events(club)?;
        let entrants = self.scan::<Entrant>(&club)?;
        let keys = self.keys(&[Event::TABLE, Entrant::TABLE, Round::TABLE], &club)?;
        self.write(Durability::Soon, move |to| {
            entrants
                .iter()
                .for_each(|entrant| to.delete_entrant(entrant));
            keys.into_iter().for_each(|key| to.delete_raw(key));
            (events.iter()).try_for_each(|event| to.set_tournament_alarm(event.id, None))
        })
        .await
    }
}

impl Transaction<'_> {
    fn put_tournament(&mut self, before: Option<&Tournament>, after: &Tournament) -> Result<()> {
        let (entrants, rounds) = before.map_or((&[][..], &[][..]), |before| {
            (&before.entrants, &before.rounds)
        });
        for entrant in entrants
            .iter()
            .filter(|entrant| !after.entrants.contains(entrant))
        {
            self.delete_entrant(entrant);
        }
        for entrant in after
            .entrants
            .iter()
            .filter(|entrant| !entrants.contains(entrant))
        {
            self.put_entrant(entrant)?;
        }
        for round in after.rounds.iter().filter(|round| !rounds.contains(round)) {
            self.put(round)?;
        }
        let id = after.event.id;
        let mut alarm = after.next_alarm();
        // A game may have ended since the tournament was read, and its alarm must stand.
        for Venue { game: number, .. } in after.running_games() {
            let club = id.club();
            if !self.has::<Running>(&GameId { club, number })? {
                alarm = Some(Timestamp::AT_ONCE);
            }
        }
        self.set_tournament_alarm(id, alarm)?;
        self.put(&after.event)
    }

    /// With an alarm that looks at the whole tournament, and so sets the right one.
    pub fn put_event(&mut self, event: &Event) -> Result<()> {
        // The games of one that was cancelled may have ended since.
        let is_over = event
            .ending()
            .is_some_and(|ending| ending != Ending::Cancelled);
        let is_done = is_over && event.post.next_alarm().is_none();
        self.set_tournament_alarm(event.id, (!is_done).then_some(Timestamp::AT_ONCE))?;
        self.put(event)
    }

    pub fn put_entrant(&mut self, entrant: &Entrant) -> Result<()> {
        if let Some(entered) = Entered::of(entrant) {
            self.put(&entered)?;
        }
        self.put(entrant)
    }

    /// Gives a new game to the pairing that waits for it. The caller holds the tournament's lock.
    pub(super) fn start_pairing(&mut self, game: &Game) -> Result<()> {
        let Some(id) = game.tournament else {
            return Ok(());
        };
        if let Some(mut round) = self.get::<Round>(&id)?
            && let Some(mut event) = self.get::<Event>(&id.tournament)?
        {
            round.start_next(Venue {
                game: game.id.number,
                thread: game.channel,
            });
            event.post.outdate();
            self.put(&round)?;
            self.put_event(&event)?;
        }
        Ok(())
    }

    pub(super) fn set_tournament_alarm(
        &mut self,
        id: TournamentId,
        at: Option<Timestamp>,
    ) -> Result<()> {
        self.set_calendar_alarm(Subject::Tournament(id), at)
    }

    fn delete_entrant(&mut self, entrant: &Entrant) {
        if let Some(entered) = Entered::of(entrant) {
            self.delete::<Entered>(&entered.key());
        }
        self.delete::<Entrant>(&entrant.key());
    }
}

impl Entered {
    fn of(entrant: &Entrant) -> Option<Self> {
        Some(Self {
            member: entrant.player.member()?.id,
            tournament: entrant.tournament,
            has_won: entrant.has_won,
            has_won_season: entrant.has_won_season,
        })
    }
}
