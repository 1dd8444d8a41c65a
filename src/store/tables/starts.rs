//! Gives a game its number and its channel: a new one, a match's second, or one that makes way.

use std::time::Duration;

use super::rows::ChannelGames;
use crate::model::tournament::Event;
use crate::model::{
    Board, ChallengeId, ChannelId, ClubId, Erasure, ErasureStep, Game, GameId, GameNumber,
    Handicap, Moment, Origin, Setup, TournamentRound, Uptime,
};
use crate::store::{Durability, Result, Running, Store, Transaction, skip_damage};

/// A match's second board follows the first's result. If a crash comes between, an alarm posts it.
const SEQUEL_REDRAW: Duration = Duration::from_secs(5);

/// Where a game starts, and the challenge that it ends.
pub struct Start {
    pub club: ClubId,
    pub channel: ChannelId,
    pub challenge: Option<ChallengeId>,
    /// The game that it is a rematch of.
    pub follows: Option<GameNumber>,
    pub origin: Option<Origin>,
    pub has_random_order: bool,
    pub tournament: Option<TournamentRound>,
}

impl Start {
    /// Of a game that comes from nothing.
    pub fn new(club: ClubId, channel: ChannelId) -> Self {
        Self {
            club,
            channel,
            challenge: None,
            follows: None,
            origin: None,
            has_random_order: false,
            tournament: None,
        }
    }
}

impl Store {
    /// Numbers and saves a new game, unless its channel has one running.
    pub async fn start_game(
        &self,
        start: Start,
        setup: Setup,
        now: Moment,
        redraw_at: Uptime,
    ) -> Result<Option<Game>> {
        self.write(Durability::Synced, move |to| {
            if to.is_busy(start.club, start.channel)? {
                return Ok(None);
            }
            let id = to.next_game_id(start.club, now.uptime)?;
            let setup = to.with_handicap(start.club, setup)?;
            let mut game = Game::new(id, start.channel, setup, now);
            game.origin = start.origin;
            game.has_random_order = start.has_random_order;
            game.tournament = start.tournament;
            if game.tournament.is_some() {
                // After a restore it starts again, under the same number and in the same thread.
                game.skip_counters(now.wall);
            }
            to.start_pairing(&game)?;
            if let Some(challenge) = start.challenge {
                to.delete_challenge(challenge)?;
            }
            if let Some(number) = start.follows
                && let Some(mut earlier) = skip_damage(to.get::<Game>(&GameId { number, ..id }))?
            {
                earlier.rematched = true;
                earlier.rematch = Some(id.number);
                to.put(&earlier)?;
            }
            to.add_game(&mut game, redraw_at)?;
            Ok(Some(game))
        })
        .await
    }

    /// Saves a running game in `thread`, unless that is busy, and gives the board that it had.
    pub async fn move_game(
        &self,
        mut game: Game,
        thread: ChannelId,
    ) -> Result<Option<(Game, Board)>> {
        let now = self.uptime();
        self.write(Durability::Synced, move |to| {
            let id = game.id;
            if to.is_busy(id.club, thread)? || !to.has::<Running>(&id)? {
                return Ok(None);
            }
            if let Some(mut left) = skip_damage(to.get::<ChannelGames>(&(id.club, game.channel)))? {
                left.latest.retain(|&number| number != id.number);
                to.put(&left)?;
            }
            game.move_to(thread);
            let old = to.update_board(id, |board| std::mem::replace(board, Board::new(id)))?;
            to.add_game(&mut game, now)?;
            Ok(Some((game, old.unwrap_or(Board::new(id)))))
        })
        .await
    }
}

impl Transaction<'_> {
    /// Starts the second game of a match whose first has just ended, if there is to be one.
    pub(super) fn start_sequel(&mut self, first: &mut Game, shown_at: Uptime) -> Result<()> {
        let Some(finish) = first.finish().filter(|_| first.is_due_a_sequel()) else {
            return Ok(());
        };
        let now = Moment {
            uptime: shown_at,
            wall: finish.at,
        };
        if self.is_called_off(first)? {
            return Ok(());
        }
        let id = self.next_game_id(first.id.club, now.uptime)?;
        let setup = self.with_handicap(id.club, first.rematch_setup())?;
        let mut second = first.begin_sequel(id, setup, now);
        self.pass_on_followers(first.id, id)?;
        self.add_game(&mut second, shown_at + SEQUEL_REDRAW)
    }

    /// Whether a player is being forgotten, or its tournament has been cancelled.
    fn is_called_off(&self, game: &Game) -> Result<bool> {
        for (_, member) in game.members() {
            let erasure: Option<Erasure> = skip_damage(self.get(&member.id))?;
            if erasure.is_some_and(|erasure| erasure.step != ErasureStep::Messages) {
                return Ok(true);
            }
        }
        let Some(round) = game.tournament else {
            return Ok(false);
        };
        let event: Option<Event> = skip_damage(self.get(&round.tournament))?;
        Ok(event.is_none_or(|event| event.is_over()))
    }

    /// A damaged game blocks nothing.
    fn is_busy(&self, club: ClubId, channel: ChannelId) -> Result<bool> {
        let games: Option<ChannelGames> = skip_damage(self.get(&(club, channel)))?;
        let Some(&number) = games.as_ref().and_then(|games| games.latest.first()) else {
            return Ok(false);
        };
        let id = GameId { club, number };
        Ok(self.has::<Running>(&id)? && skip_damage(self.get::<Game>(&id))?.is_some())
    }

    fn next_game_id(&mut self, club: ClubId, now: Uptime) -> Result<GameId> {
        let mut club = self.club(club)?;
        club.erase_at = club.erasure_after_use(now).or(club.erase_at);
        loop {
            // A club whose row was damaged counts from 1 again, past the games that it has.
            club.latest_game = GameNumber(club.latest_game.0.saturating_add(1));
            let id = GameId {
                club: club.id,
                number: club.latest_game,
            };
            if !self.has::<Game>(&id)? {
                self.put_club(&club)?;
                return Ok(id);
            }
        }
    }

    fn with_handicap(&self, club: ClubId, setup: Setup) -> Result<Setup> {
        let variant = setup.terms.variant;
        let gap = match setup.terms.handicap {
            None => return Ok(setup),
            Some(Handicap::Fixed(gap)) => gap,
            Some(Handicap::Auto) => {
                let members = setup.players.iter().filter_map(|player| player.member());
                let members: Vec<_> = members.map(|member| member.id).collect();
                let rivalry = self.rivalry(&members, club, variant)?;
                rivalry.map(|side| side.gap()).unwrap_or_default()
            }
        };
        let start = Some(gap.start(variant));
        Ok(Setup { start, ..setup })
    }

    fn add_game(&mut self, game: &mut Game, redraw_at: Uptime) -> Result<()> {
        if game.is_rated() {
            game.opening_ratings = self.ratings_of_players(game)?;
        }
        self.index_game(game)?;
        self.put_game(game)?;
        self.update_board(game.id, |board| board.follow(game, redraw_at))?;
        Ok(())
    }
}
