//! Deleting a member's data. Each step is whole in itself, so asking again finishes the job.

use std::collections::BTreeSet;

use super::{Actor, GameAction, Result, Service, ServiceError};
use crate::engine::{Record, Seat, Variant};
use crate::game::{Challenge, ClubId, Game, GameId, Import, Member, MemberId, PuzzlePost};
use crate::store::StoreError;

/// A record that shares fewer moves with a game may only have the same opening.
const TELLING_PLIES: usize = 10;

/// What still shows a forgotten member's name.
#[derive(Default)]
pub struct Forgotten {
    /// Lobbies that go on without them.
    pub lobbies: Vec<Challenge>,
    pub closed: Vec<Challenge>,
    /// Games whose channel may be a thread that is named after the players.
    pub games: Vec<Game>,
}

impl Service {
    /// Resigns a member's games, makes their seats anonymous, and deletes all that is their own.
    /// Even after an error, `forgotten` has all that was done.
    pub async fn forget(&self, member: MemberId, forgotten: &mut Forgotten) -> Result<()> {
        // First, so that no tournament starts another game of theirs.
        self.leave_tournaments(member).await?;
        let mut done = BTreeSet::new();
        // A challenge may become a game meanwhile, and a game a rematch's challenge.
        loop {
            self.withdraw_from_challenges(member, forgotten).await?;
            let mut games = self.store.games_of(member)?;
            games.retain(|&id| done.insert(id));
            if games.is_empty() {
                break;
            }
            let mut imports = self.imports_with_names()?;
            for id in games {
                forgotten
                    .games
                    .extend(self.leave(id, member, &mut imports).await?);
            }
        }
        // A direct channel's id is itself the member's, and nobody else has a game there.
        for club in BTreeSet::from_iter(done.iter().map(|id| id.club)) {
            if let ClubId::Direct(_) = club {
                self.store.erase_club(club).await?;
            }
        }
        for post in self.store.puzzle_posts()? {
            if post.lists(member) {
                let remove = move |post: &mut PuzzlePost| post.remove_solver(member);
                self.store.update_puzzle_post(post.club, remove).await?;
            }
        }
        self.recent_members.retain(|&(_, id), _| id != member);
        Ok(self.store.forget(member).await?)
    }

    async fn withdraw_from_challenges(
        &self,
        member: MemberId,
        forgotten: &mut Forgotten,
    ) -> Result<()> {
        let challenges = self.store.challenges()?;
        for listed in challenges.iter().filter(|it| it.involves(member)) {
            let _guard = self.channel_locks.async_lock(listed.channel).await;
            let Some(mut challenge) = self.store.challenge(listed.id())? else {
                continue;
            };
            if challenge.is_lobby() && challenge.leave(member).is_ok() {
                self.store.save_challenge(&challenge).await?;
                forgotten.lobbies.push(challenge);
            } else if challenge.involves(member) {
                self.store.delete_challenge(challenge.id()).await?;
                forgotten.closed.push(challenge);
            }
        }
        Ok(())
    }

    /// Gives the game if a thread may be named after it.
    async fn leave(
        &self,
        id: GameId,
        member: MemberId,
        imports: &mut [(Import, Record)],
    ) -> Result<Option<Game>> {
        let game = match self.game(id).await {
            Err(ServiceError::UnknownGame(_)) => return Ok(None),
            // It cannot be made anonymous, and is of use to nobody.
            Err(ServiceError::Store(StoreError::Damaged { .. })) => {
                self.store.delete_damaged_game(id).await?;
                return Ok(None);
            }
            game => game?,
        };
        if let Some((seat, player)) = game.members().find(|(_, it)| it.id == member) {
            for (import, record) in imports {
                if let Some(anonymous) = without_player(record, &game, seat, player) {
                    (import.record, *record) = (anonymous.to_string(), anonymous);
                    self.store.save_import(import.clone()).await?;
                }
            }
        }
        if let ClubId::Direct(_) = id.club {
            return Ok(None);
        }
        let game = self.act(id, Actor::Bot, GameAction::Forget(member)).await?;
        Ok(Some(game).filter(|game| game.origin.is_none_or(|it| it.opened_thread)))
    }

    fn imports_with_names(&self) -> Result<Vec<(Import, Record)>> {
        let read = |import: Import| {
            let record = Record::parse(&import.record, Variant::default()).ok()?;
            let has_names = Seat::ALL.iter().any(|&seat| record.player(seat).is_some());
            has_names.then_some((import, record))
        };
        Ok(self.store.imports()?.into_iter().filter_map(read).collect())
    }
}

/// A record holds no ids, so a player is known by their name, or by their seat in the same game.
fn without_player(record: &Record, game: &Game, seat: Seat, player: &Member) -> Option<Record> {
    let (ours, theirs) = (game.history(), record.history());
    let shared = ours
        .moves()
        .zip(theirs.moves())
        .take_while(|(a, b)| a == b)
        .count();
    let is_same_game = shared == ours.plies().min(theirs.plies())
        && (shared >= TELLING_PLIES || ours.plies() == theirs.plies());
    let is_them = |&(other, name): &(Seat, &str)| {
        is_same_game && other == seat || [player.name.trim(), &player.username].contains(&name)
    };
    let named = Seat::ALL
        .into_iter()
        .filter_map(|seat| Some((seat, record.player(seat)?)));
    let (theirs, others): (Vec<_>, Vec<_>) = named.partition(is_them);
    let mut anonymous = record.anonymous();
    for (seat, name) in others {
        anonymous.add_player(seat, name.to_owned());
    }
    (!theirs.is_empty()).then_some(anonymous)
}
