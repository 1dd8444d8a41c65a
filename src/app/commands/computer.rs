//! `/computer`, and the computer's turns.

use std::sync::Arc;

use super::start::{self, Origin};
use crate::app::App;
use crate::app::arguments::Arguments;
use crate::app::board::Route;
use crate::app::call::Call;
use crate::app::refusal::{Handled, Refusal};
use crate::engine::Move;
use crate::game::{Game, GameId, Level, Player, Revision, Setup, Terms, TimeControl};
use crate::locked;
use crate::store::Durability;

pub async fn start(call: &Call, with: &Arguments) -> Handled {
    let variant = with.variant()?.unwrap_or_default();
    let computer = Player::Computer(with.level()?.unwrap_or(Level::CASUAL));
    let mut players = vec![Player::Member(call.caller.clone())];
    players.resize(variant.seats().len(), computer);
    let setup = Setup {
        // The clock is only there to free the channel of an abandoned game.
        terms: Terms {
            variant,
            clock: TimeControl::ThreeDays,
            rated: false,
        },
        language: call.language,
        players: with.order()?.seat(players, &mut fastrand::Rng::new()),
    };
    let _guard = call.app.locks.lock(call.place.channel).await;
    start::begin(call, setup, Origin::default()).await
}

/// Thinks in the background, without holding the channel, and then moves.
pub fn think(app: &Arc<App>, game: &Game, level: Level) {
    let (id, revision, history) = (game.id, game.revision(), game.history().clone());
    if !locked(&app.thinking).insert(id) {
        return;
    }
    let (tasks, app) = (&app.tasks, Arc::clone(app));
    tasks.spawn(async move {
        let search = app
            .quick_pool
            .run(move |thinker, time| thinker.choose(&history, level, time, fastrand::u64(..)));
        let chosen = search.await.ok().flatten();
        if let Err(refusal) = play(&app, id, revision, chosen).await {
            tracing::warn!(?id, ?refusal, "the computer could not move");
        }
    });
}

async fn play(app: &App, id: GameId, revision: Revision, chosen: Option<Move>) -> Handled {
    let table = app.table(id).await;
    locked(&app.thinking).remove(&id);
    let Some(mut table) = table? else {
        return Ok(());
    };
    let game = &mut table.game;
    if game.revision() != revision {
        // A takeback came meanwhile. Saving sets the alarm for whatever is due now.
        return Ok(app.store.save_game(game, Durability::Soon).await?);
    }
    if chosen.is_none_or(|chosen| game.play(chosen, app.now()).is_err()) {
        tracing::error!(?chosen, position = %game.position(), "the search gave no legal move");
        let fallback = game.position().legal_moves().first().copied();
        game.play(fallback.unwrap_or(Move::Pass), app.now())
            .map_err(Refusal::internal)?;
    }
    app.commit(game, Route::Edit).await?;
    app.metrics.moves.inc();
    Ok(())
}
