//! Games, and the indexes that find them.

use super::rows::{ChannelGames, Played, Playing, Polling, ShortGame};
use crate::model::{
    Board, ChannelId, ClubId, Game, GameHeading, GameId, MemberId, Timestamp, TournamentRound,
    Uptime, Usage,
};
use crate::store::{
    Durability, Page, Result, Row, Running, Store, Subject, Tables, Transaction, skip_damage,
};

/// A list of a club's games looks no further back, as it must read each one.
const MAX_SEARCHED: usize = 500;
/// And a count of them no further than this.
const MAX_COUNTED: usize = 50_000;

impl Tables {
    /// One that is damaged counts as none.
    pub fn readable_game(&self, id: GameId) -> Result<Option<Game>> {
        skip_damage(self.game(id))
    }

    pub fn game(&self, id: GameId) -> Result<Option<Game>> {
        self.get(&id)
    }

    /// A channel's two latest games, newest first. Only the newest can be running.
    pub fn latest_games(&self, club: ClubId, channel: ChannelId) -> Result<Vec<GameId>> {
        let games: Option<ChannelGames> = skip_damage(self.get(&(club, channel)))?;
        let numbers = games.into_iter().flat_map(|games| games.latest);
        Ok(numbers.map(|number| GameId { club, number }).collect())
    }

    /// A member's running games, in every club.
    pub fn playing(&self, member: MemberId) -> Result<Vec<Game>> {
        let seats: Vec<Playing> = self.scan(&member)?;
        self.readable_games(seats.iter().map(|seat| seat.game))
    }

    pub fn playing_in(&self, member: MemberId, club: ClubId) -> Result<Vec<Game>> {
        let seats: Vec<Playing> = self.scan(&(member, club))?;
        self.readable_games(seats.iter().map(|seat| seat.game))
    }

    pub fn count_playing(&self, member: MemberId) -> Result<usize> {
        self.count::<Playing>(&member)
    }

    pub fn count_running(&self) -> Result<usize> {
        self.count::<Running>(&())
    }

    pub fn has_started_a_game(&self) -> Result<bool> {
        Ok(self.values::<Game>(&())?.next().is_some())
    }

    pub fn has_finished_a_game(&self) -> Result<bool> {
        Ok(self.values::<Played>(&())?.next().is_some())
    }

    /// A member's finished games in one club, the latest to end first.
    pub fn played(
        &self,
        member: MemberId,
        club: ClubId,
        skip: usize,
        take: usize,
    ) -> Result<Page<Game>> {
        let page: Page<Played> = self.page(&(member, club), skip, take)?;
        Ok(Page {
            rows: self.readable_games(page.rows.iter().map(|played| played.game))?,
            has_more: page.has_more,
        })
    }

    /// A page of those of a club's running games that are wanted, the latest to start first.
    pub fn running_in(
        &self,
        club: ClubId,
        is_wanted: impl Fn(&Game) -> bool,
        skip: usize,
        take: usize,
    ) -> Result<Page<Game>> {
        let running = self.values::<Running>(&club)?.rev();
        let games = running.map(|value| self.game(Running::decode(&value?)?.0));
        page_of(games, is_wanted, skip, take)
    }

    /// As [`Self::running_in`], of all its games.
    pub fn games_in(
        &self,
        club: ClubId,
        is_wanted: impl Fn(&Game) -> bool,
        skip: usize,
        take: usize,
    ) -> Result<Page<Game>> {
        let values = self.values::<Game>(&club)?.rev();
        let games = values.map(|value| Game::decode(&value?).map(Some));
        page_of(games, is_wanted, skip, take)
    }

    pub fn usage(&self, club: ClubId, now: Timestamp) -> Result<Usage> {
        let mut usage = Usage::default();
        for (counted, value) in self.values::<Game>(&club)?.rev().enumerate() {
            usage.is_partial = counted == MAX_COUNTED;
            let game = Game::TABLE.decode::<GameHeading>(&value?);
            if usage.is_partial || game.is_ok_and(|game| !usage.add(&game, now)) {
                break;
            }
        }
        Ok(usage)
    }

    pub fn running_games_in(&self, club: ClubId) -> Result<Vec<GameId>> {
        Ok(self
            .scan(&club)?
            .into_iter()
            .map(|Running(id)| id)
            .collect())
    }

    /// In every club.
    pub fn running_games(&self) -> Result<Vec<GameId>> {
        Ok(self.scan(&())?.into_iter().map(|Running(id)| id).collect())
    }

    pub fn readable_games(&self, ids: impl Iterator<Item = GameId>) -> Result<Vec<Game>> {
        ids.filter_map(|id| skip_damage(self.game(id)).transpose())
            .collect()
    }
}

impl Store {
    /// Saves a game, and has its board redrawn at `redraw_at`. If it has just ended, its result, its
    /// ratings and its match's next game go in the same write. A game that has been erased stays so.
    pub async fn save_game(
        &self,
        mut game: Game,
        redraw_at: Uptime,
        durability: Durability,
    ) -> Result<Game> {
        self.write(durability, move |to| {
            to.save_game(&mut game, redraw_at).map(|()| game)
        })
        .await
    }

    /// [`Self::save_game`] and then [`Self::update_board`], in one write.
    pub async fn save_game_and_board<T: Send + 'static>(
        &self,
        mut game: Game,
        redraw_at: Uptime,
        durability: Durability,
        change: impl FnOnce(&mut Board) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        self.write(durability, move |to| {
            to.save_game(&mut game, redraw_at)?;
            to.update_board(game.id, change)
        })
        .await
    }
}

fn page_of(
    games: impl Iterator<Item = Result<Option<Game>>>,
    is_wanted: impl Fn(&Game) -> bool,
    skip: usize,
    take: usize,
) -> Result<Page<Game>> {
    let readable = (games.take(MAX_SEARCHED)).filter_map(|game| skip_damage(game).transpose());
    let mut wanted = (readable.filter(|game| game.as_ref().map_or(true, &is_wanted))).skip(skip);
    Ok(Page {
        rows: wanted.by_ref().take(take).collect::<Result<_>>()?,
        has_more: wanted.next().is_some(),
    })
}

impl Transaction<'_> {
    pub(super) fn save_game(&mut self, game: &mut Game, redraw_at: Uptime) -> Result<()> {
        if !self.has::<Game>(&game.id)? {
            return Ok(());
        }
        // Leaving this index is what makes a result count exactly once.
        let was_running = self.has::<Running>(&game.id)?;
        if game.is_running() && !was_running {
            self.reopen_game(game)?;
        }
        if game.is_voided() {
            self.take_back_result(game)?;
        }
        self.update_board(game.id, |board| board.follow(game, redraw_at))?;
        if !game.is_running() && was_running {
            self.enter_result(game)?;
            self.index_game(game)?;
            self.start_sequel(game, redraw_at)?;
        }
        self.put_game(game)
    }

    pub fn put_game(&mut self, game: &Game) -> Result<()> {
        self.set_alarm(Subject::Game(game.id), game.next_alarm())?;
        self.put(game)
    }

    /// Makes the indexes agree with a game that has started or ended.
    pub fn index_game(&mut self, game: &Game) -> Result<()> {
        let club = game.id.club;
        let channel = game.channel;
        let known: Option<ChannelGames> = skip_damage(self.get(&(club, channel)))?;
        let mut latest = known.map(|known| known.latest).unwrap_or_default();
        latest.push(game.id.number);
        latest.sort_by(|a, b| b.cmp(a));
        latest.dedup();
        latest.truncate(2);
        self.put(&ChannelGames {
            club,
            channel,
            latest,
        })?;

        self.delete::<Running>(&game.id);
        if game.is_running() {
            self.put(&Running(game.id))?;
        }
        match game.crowd() {
            Some(_) if game.is_running() => self.put(&Polling(game.id))?,
            Some(_) => self.delete::<Polling>(&game.id),
            None => {}
        }
        for (_, member) in game.members() {
            self.unindex_seat(game, member.id);
            let member = member.id;
            let id = game.id;
            match game.finish() {
                Some(finish) => self.put(&Played {
                    member,
                    game: id,
                    ended: finish.at,
                })?,
                None => self.put(&Playing { member, game: id })?,
            }
        }
        self.index_rivalry(game)?;
        self.index_short_game(game)
    }

    pub(super) fn index_short_game(&mut self, game: &Game) -> Result<()> {
        ShortGame::of(game).try_for_each(|short| self.put(&short))
    }

    pub(super) fn unindex_seat(&mut self, game: &Game, member: MemberId) {
        self.delete::<Playing>(&(member, game.id));
        for short in ShortGame::of(game) {
            self.delete::<ShortGame>(&short.key());
        }
        if let Some(finish) = game.finish() {
            let played = Played {
                member,
                game: game.id,
                ended: finish.at,
            };
            self.delete::<Played>(&played.key());
        }
    }

    /// Only a loss to computers is ever taken back, and that has changed no standing.
    fn reopen_game(&mut self, game: &Game) -> Result<()> {
        if let Some(finished) = self.get::<Game>(&game.id)? {
            for (_, member) in finished.members() {
                self.unindex_seat(&finished, member.id);
            }
        }
        self.index_game(game)
    }

    /// Takes the result that is on record for a game out of all that it had entered.
    fn take_back_result(&mut self, voided: &Game) -> Result<()> {
        let Some(game) = self.get::<Game>(&voided.id)?.filter(Game::counts) else {
            return Ok(());
        };
        for (_, member) in game.members() {
            self.unindex_seat(&game, member.id);
        }
        self.take_out_of_rivalry(&game)?;
        self.take_out_of_standings(&game)?;
        self.index_game(voided)
    }

    fn step_matching(&mut self, game: &mut Game) -> Result<()> {
        let Some(seat) = game.matching().and(game.lone_seat()) else {
            return Ok(());
        };
        match game.player(seat).member() {
            Some(member) => {
                let mut person = self.person(member.id)?;
                let before = person.matching(game.variant());
                game.step_matching(&mut person.matchings, before);
                self.put(&person)
            }
            None => {
                let mut club = self.club(game.id.club)?;
                let before = club.matching(game.variant());
                game.step_matching(&mut club.matchings, before);
                self.put_club(&club)
            }
        }
    }

    fn enter_result(&mut self, game: &mut Game) -> Result<()> {
        self.step_matching(game)?;
        if game.crowd().is_some() {
            self.thin_ballots(game.id)?;
        }
        if let Some((member, level)) = game.computer_beaten() {
            let mut person = self.person(member)?;
            person.note_win(game.variant(), level);
            self.put(&person)?;
        }
        if let Some(TournamentRound { tournament, .. }) = game.tournament {
            self.set_tournament_alarm(tournament, Some(Timestamp::AT_ONCE))?;
        }
        if game.counts() {
            self.enter_in_standings(game)?;
            let score = game
                .all_members()
                .map(|members| self.score(&members, game.id.club));
            game.score_before = score.transpose()?;
        }
        Ok(())
    }
}
