//! Knows the positions of running rated games and games by vote, so that the computer gives no help in them.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use super::{Actor, GameAction, Result, Service};
use crate::engine::History;
use crate::locked;
use crate::model::{Fingerprint, Game, GameId, MemberId};
use crate::store::{StoreError, Tables};

/// Advice this few moves before or after a position is as good as advice in it.
const NEAR: usize = 5;
/// Past this many, reading every running game afresh costs no more.
const MAX_CHANGED: usize = 20_000;

/// Where the computer is asked for its view.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Advice {
    AtTheEnd,
    Throughout,
}

/// It is made when first needed, and brought up to date when asked, so a move pays next to nothing.
#[derive(Default)]
pub(super) struct RatedPositions {
    /// Each game's positions past the opening, the latest first.
    games: Arc<tokio::sync::Mutex<HashMap<GameId, Vec<Fingerprint>>>>,
    /// What has changed since `games` was read. Unset while that is everything.
    changed: Mutex<Option<HashSet<GameId>>>,
}

impl RatedPositions {
    pub fn note_change(&self, id: GameId) {
        let mut changed = locked(&self.changed);
        changed.take_if(|changed| changed.insert(id) && changed.len() > MAX_CHANGED);
    }
}

impl Service {
    /// Marks those of a member's running games that advice on `line` helps in, however it was brought.
    /// Any line that is tried in the `studied` game helps in it.
    pub async fn note_advice(
        &self,
        member: MemberId,
        line: &History,
        studied: Option<GameId>,
    ) -> Result<()> {
        for id in self.store.running_games_of(member)? {
            let Ok(game) = self.game(id).await else {
                continue;
            };
            let now = game.position();
            let is_helped = line.position() == now || line.actions().any(|(at, _)| at == now);
            // Many games share an opening.
            let is_helped = is_helped && Fingerprint::of(now).is_some() || studied == Some(id);
            if is_helped && game.is_unaided_against_computers() {
                self.act(id, Actor::Bot, GameAction::NoteHelp).await?;
            }
        }
        Ok(())
    }

    /// Whether advice on `line` would help in a rated game that is running, in any club.
    pub async fn would_help_in_a_rated_game(&self, line: &History, advice: Advice) -> Result<bool> {
        let asked: Vec<_> = latest_first(line).collect();
        let near_the_end: HashSet<_> = asked.iter().take(NEAR).flatten().copied().collect();
        let anywhere: HashSet<_> = asked
            .into_iter()
            .flatten()
            .filter(|_| advice == Advice::Throughout)
            .collect();
        if near_the_end.is_empty() && anywhere.is_empty() {
            return Ok(false);
        }
        let end = *line.position();
        let mut games = Arc::clone(&self.rated_positions.games).lock_owned().await;
        let changed = locked(&self.rated_positions.changed).replace(HashSet::new());
        let store = Arc::clone(&self.store);
        let search = tokio::task::spawn_blocking(move || {
            // A bare position does not say how it came about.
            let just_before: HashSet<_> = Fingerprint::shortly_before(&end).collect();
            let is_helped = |positions: &[Fingerprint]| {
                positions
                    .iter()
                    .any(|position| near_the_end.contains(position))
                    || positions
                        .first()
                        .is_some_and(|position| just_before.contains(position))
                    || positions
                        .iter()
                        .take(NEAR)
                        .any(|position| anywhere.contains(position))
            };
            refresh(&mut games, changed, &store)?;
            let mut helped = games.iter().filter(|(_, positions)| is_helped(positions));
            helped.try_fold(false, |found, (&id, _)| {
                // An erasure changes no game, but removes it.
                Ok::<_, StoreError>(found || guarded_game(&store, id)?.is_some())
            })
        });
        let found = search
            .await
            .unwrap_or_else(|error| Err(StoreError::Failed(error.to_string())));
        // The changes that it took may not have been read.
        Ok(found.inspect_err(|_| *locked(&self.rated_positions.changed) = None)?)
    }
}

fn latest_first(line: &History) -> impl Iterator<Item = Option<Fingerprint>> {
    let earlier = line.actions().rev().map(|(position, _)| position);
    let positions = [line.position()].into_iter().chain(earlier);
    positions.map(Fingerprint::of)
}

fn guarded_game(store: &Tables, id: GameId) -> Result<Option<Game>, StoreError> {
    let game = store.readable_game(id)?;
    Ok(game.filter(Game::bars_advice))
}

fn refresh(
    games: &mut HashMap<GameId, Vec<Fingerprint>>,
    changed: Option<HashSet<GameId>>,
    store: &Tables,
) -> Result<(), StoreError> {
    let changed = match changed {
        Some(changed) => changed.into_iter().collect::<Vec<_>>(),
        None => {
            games.clear();
            store.running_games()?
        }
    };
    for id in changed {
        match guarded_game(store, id)? {
            Some(game) => games.insert(id, latest_first(game.history()).flatten().collect()),
            None => games.remove(&id),
        };
    }
    Ok(())
}
