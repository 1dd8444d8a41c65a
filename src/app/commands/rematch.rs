//! The Rematch button: the same terms, with the seats rotated.

use super::challenge;
use super::start::{self, Origin};
use crate::app::call::Call;
use crate::app::refusal::{Handled, Refusal};
use crate::game::{GameNumber, Order, Player, Rematch};
use crate::store::Durability;

pub async fn offer(call: &Call, number: GameNumber) -> Handled {
    let mut table = call.table(number).await?;
    let game = &mut table.game;
    if game.is_running() || game.channel != call.place.channel {
        return Err(Refusal::Stale);
    }
    game.seat_of(call.caller.id).ok_or(Refusal::NotYourGame)?;
    match game.rematch {
        Some(Rematch::Started) => return Err(Refusal::RematchStarted),
        Some(Rematch::Offered(id)) => {
            if let Some(offered) = challenge::open_here(call, id)? {
                return challenge::join(call, offered).await;
            }
        }
        None => {}
    }
    let setup = game.rematch_setup();
    if setup.players.contains(&Player::Anonymous) {
        return Err(Refusal::RematchImpossible);
    }

    let invited = challenge::others(call, &setup.players);
    game.rematch = Some(if invited.is_empty() {
        start::begin(call, setup, Origin::default()).await?;
        Rematch::Started
    } else {
        let computers = setup
            .players
            .iter()
            .filter(|player| player.level().is_some());
        let computers = computers.cloned().collect();
        let order = Order::Rematch(number, setup.players);
        let mut offered = challenge::draft(call, setup.terms, order, invited);
        offered.joined = computers;
        challenge::publish(call, &mut offered).await?;
        Rematch::Offered(offered.id())
    });
    Ok(call.app.store.save_game(game, Durability::Synced).await?)
}
