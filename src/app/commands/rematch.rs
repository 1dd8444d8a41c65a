//! The Rematch button: the same terms, with the seats rotated.

use super::challenge;
use super::start::{self, Origin};
use crate::app::call::Call;
use crate::app::refusal::{Handled, Refusal};
use crate::game::{GameNumber, Order, Player};

pub async fn offer(call: &Call, number: GameNumber) -> Handled {
    let table = call.table(number).await?;
    let game = &table.game;
    if game.is_running() || game.channel != call.place.channel {
        return Err(Refusal::Stale);
    }
    game.seat_of(call.caller.id).ok_or(Refusal::NotYourGame)?;
    if game.rematched {
        return Err(Refusal::RematchStarted);
    }
    // Pressing it after another player has is accepting their offer.
    for (_, member) in game.members() {
        let mut offers = call.app.store.challenges_by(member.id)?.into_iter();
        if let Some(offer) =
            offers.find(|it| it.follows() == Some(number) && challenge::is_open_here(call, it))
        {
            return challenge::join(call, offer).await;
        }
    }
    let setup = game.rematch_setup();
    if setup.players.contains(&Player::Anonymous) {
        return Err(Refusal::RematchImpossible);
    }

    let members = game.members().map(|(_, member)| member);
    let invited = Vec::from_iter(
        members
            .filter(|member| member.id != call.caller.id)
            .cloned(),
    );
    if invited.is_empty() {
        return start::begin(
            call,
            setup,
            Origin {
                follows: Some(number),
                ..Origin::default()
            },
        )
        .await;
    }
    let computers = setup
        .players
        .iter()
        .filter(|player| player.level().is_some());
    let computers = computers.cloned().collect();
    let mut offer = challenge::draft(
        call,
        setup.terms,
        Order::Rematch(number, setup.players),
        invited,
    );
    offer.joined = computers;
    challenge::publish(call, &mut offer).await
}
