//! Tournaments. Each is a row for its event, one for each entrant and one for each round.

use super::rows::Entered;
use crate::model::tournament::{Entrant, Event, Round, Tournament, Venue};
use crate::model::{ClubId, Game, GameId, MemberId, Timestamp, TournamentId};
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

    pub fn tournaments_won(&self, member: MemberId, club: ClubId) -> Result<Vec<Event>> {
        let entered: Vec<Entered> = self.scan(&(member, club))?;
        let won = entered.iter().filter(|entry| entry.has_won);
        won.filter_map(|entry| skip_damage(self.get(&entry.tournament)).transpose())
            .collect()
    }
}

impl Store {
    /// Saves each tournament in place of what it was, in one write. One that was erased stays so.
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
        let is_done = event.is_over() && event.post.next_alarm().is_none();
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
        })
    }
}
