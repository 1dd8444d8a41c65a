//! Deleting a member's data. Each step is whole in itself, so doing it again finishes the job.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;
use std::sync::Arc;

use futures_util::future::join_all;

use super::{Actor, GameAction, Host, Renaming, Result, Service, ServiceError};
use crate::model::{
    ChannelId, ClubId, Erasure, ErasureStep, Game, GameId, Import, ImportId, MemberId, Opening,
    PuzzlePost,
};
use crate::store::{StoreError, Tables};

/// Writes that wait together share a commit.
const GAMES_AT_ONCE: usize = 256;

/// What some of a member's games have left outside their own rows.
#[derive(Default)]
struct Traces {
    /// Records of them, as they are without the member's name.
    imports: Vec<Import>,
    /// Those whose channel may be a thread that is named after the players.
    threads: Vec<GameId>,
}

impl Service {
    /// Gives the threads that may still hold the member's name.
    pub async fn forget(&self, member: MemberId, host: &impl Host) -> Result<Vec<ChannelId>> {
        let _turn = self.erasure_locks.async_lock(member).await;
        self.store.begin_erasure(member).await?;
        self.go_on_erasing(member, host).await
    }

    /// Takes up an erasure that a kill or a fault has cut short.
    pub async fn resume_erasure(&self, member: MemberId, host: &impl Host) -> Result<()> {
        if let Some(_turn) = self.erasure_locks.try_lock(member) {
            self.go_on_erasing(member, host).await?;
        }
        Ok(())
    }

    /// The member's data goes first, and then the messages and threads that name them.
    async fn go_on_erasing(&self, member: MemberId, host: &impl Host) -> Result<Vec<ChannelId>> {
        let Some(mut erasure) = self.store.erasure(member)? else {
            self.store.end_erasure(member).await?;
            return Ok(Vec::new());
        };
        self.erase_data(&mut erasure).await?;
        for id in take(&mut erasure.lobbies) {
            if let Some(lobby) = self.store.challenge(id)? {
                host.show_withdrawal(lobby, false).await?;
            }
        }
        for challenge in take(&mut erasure.closed) {
            host.show_withdrawal(challenge, true).await?;
        }
        let mut unchanged = Vec::new();
        for game in self.first_in_each_channel(take(&mut erasure.threads)) {
            match host.rename_thread(&game).await? {
                Renaming::Done => continue,
                Renaming::Refused => {}
                Renaming::WorthRetrying => erasure.threads.push(game.id),
            }
            unchanged.push(game.channel);
        }
        if erasure.threads.is_empty() {
            self.store.end_erasure(member).await?;
        } else {
            self.store.save_erasure(&erasure).await?;
        }
        Ok(unchanged)
    }

    fn first_in_each_channel(&self, ids: Vec<GameId>) -> Vec<Game> {
        let read = |id| self.store.game(id).ok().flatten();
        let mut games: Vec<Game> = ids.into_iter().filter_map(read).collect();
        games.sort_by_key(|game| (game.channel, game.id));
        games.dedup_by_key(|game| game.channel);
        games
    }

    /// Resigns the member's games, makes their seats anonymous, and deletes all that is their own.
    pub async fn erase_data(&self, erasure: &mut Erasure) -> Result<()> {
        let member = erasure.member;
        match erasure.step {
            ErasureStep::Ledger => self.store.enter_in_ledger(member).await?,
            ErasureStep::Data => {}
            ErasureStep::Messages => return Ok(()),
        }
        erasure.step = ErasureStep::Data;
        self.revoke_links_of(member).await?;
        // Before their games, so that no tournament starts another game of theirs.
        self.leave_tournaments(member).await?;
        self.retract_votes(member).await?;
        let mut done = BTreeSet::new();
        // A challenge may become a game meanwhile, and a game a rematch's challenge.
        loop {
            self.withdraw_from_challenges(erasure).await?;
            let mut games = self.read_apart(move |store| store.games_of(member)).await?;
            games.retain(|&id| done.insert(id));
            if games.is_empty() {
                break;
            }
            self.leave_games(games, erasure).await?;
        }
        // A direct channel's id is itself the member's, and nobody else has a game there.
        let clubs: BTreeSet<_> = done.iter().map(|id| id.club).collect();
        for club in clubs {
            if let ClubId::Direct(_) = club {
                self.store.erase_club(club).await?;
            }
        }
        for post in self.read_apart(Tables::puzzle_posts).await? {
            if post.lists(member) {
                let remove = move |post: &mut PuzzlePost| post.remove_solver(member);
                self.store.update_puzzle_post(post.club, remove).await?;
            }
        }
        self.recent_members.retain(|&(_, id), _| id != member);
        self.store.forget(member).await?;
        erasure.step = ErasureStep::Messages;
        Ok(self.store.save_erasure(erasure).await?)
    }

    async fn withdraw_from_challenges(&self, erasure: &mut Erasure) -> Result<()> {
        let member = erasure.member;
        let mut challenges = self.read_apart(Tables::challenges).await?;
        challenges.retain(|challenge| challenge.involves(member));
        for listed in challenges {
            let _guard = self.channel_locks.async_lock(listed.channel).await;
            let Some(mut challenge) = self.store.challenge(listed.id())? else {
                continue;
            };
            if challenge.is_lobby() && challenge.leave(member).is_ok() {
                erasure.lobbies.push(challenge.id());
                self.store.save_erasure(erasure).await?;
                self.store.save_challenge(&challenge).await?;
            } else if challenge.involves(member) {
                erasure.closed.push(challenge);
                self.store.save_erasure(erasure).await?;
                self.store.delete_challenge(listed.id()).await?;
            }
        }
        Ok(())
    }

    async fn leave_games(&self, mut games: Vec<GameId>, erasure: &mut Erasure) -> Result<()> {
        let member = erasure.member;
        let ids = games.clone();
        let traces = self
            .read_apart(move |store| Traces::find(store, member, &ids))
            .await?;
        for import in traces.imports {
            self.store.rewrite_import(import).await?;
        }
        erasure.threads.extend(traces.threads);
        self.store.save_erasure(erasure).await?;
        games.retain(|id| !matches!(id.club, ClubId::Direct(_)));
        for some in games.chunks(GAMES_AT_ONCE) {
            let left = join_all(some.iter().map(|&id| self.leave_game(id, member))).await;
            left.into_iter().collect::<Result<()>>()?;
        }
        Ok(())
    }

    async fn leave_game(&self, id: GameId, member: MemberId) -> Result<()> {
        match self.act(id, Actor::Bot, GameAction::Forget(member)).await {
            Ok(_) | Err(ServiceError::UnknownGame(_)) => Ok(()),
            // It cannot be made anonymous, and is of use to nobody.
            Err(ServiceError::Store(StoreError::Damaged { .. })) => {
                Ok(self.store.delete_damaged_game(id).await?)
            }
            Err(error) => Err(error),
        }
    }

    /// Reads many rows off the threads that serve members.
    pub(super) async fn read_apart<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Tables) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let store = Arc::clone(&self.store);
        let reading = tokio::task::spawn_blocking(move || read(&store));
        reading
            .await
            .map_err(|error| StoreError::Failed(error.to_string()))?
    }
}

impl Traces {
    fn find(store: &Tables, member: MemberId, ids: &[GameId]) -> Result<Self, StoreError> {
        let mut traces = Self::default();
        let mut games_by_opening: BTreeMap<Opening, Vec<GameId>> = BTreeMap::new();
        for &id in ids {
            let Some(game) = store.readable_game(id)? else {
                continue;
            };
            let is_in_server = matches!(id.club, ClubId::Server(_));
            if is_in_server && game.origin.is_none_or(|origin| origin.opened_thread) {
                traces.threads.push(id);
            }
            for opening in Opening::along(game.history()) {
                games_by_opening.entry(opening).or_default().push(id);
            }
        }
        for (opening, ids) in games_by_opening {
            let imports = store.imports_with(opening)?;
            if !imports.is_empty() {
                traces.add_imports(store, member, &imports, &ids)?;
            }
        }
        Ok(traces)
    }

    fn add_imports(
        &mut self,
        store: &Tables,
        member: MemberId,
        imports: &[ImportId],
        ids: &[GameId],
    ) -> Result<(), StoreError> {
        let games = ids
            .iter()
            .filter_map(|&id| store.readable_game(id).transpose());
        let games: Vec<Game> = games.collect::<Result<_, _>>()?;
        for &id in imports {
            if let Some(mut import) = store.import(id)?
                && import.forget(member, &games)
            {
                self.imports.push(import);
            }
        }
        Ok(())
    }
}
