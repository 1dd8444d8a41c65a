//! Whom a public board notifies, when, and in what shape.

use super::Delivery;
use crate::model::{Board, Game, MemberId, Route, Topic, TurnAlert};
use crate::service::Result;
use crate::views::Alert;

impl Delivery {
    /// Whom the next message should notify, and why.
    pub(super) async fn take_alert(&self, game: &Game, board: &Board) -> Result<Option<Alert>> {
        let now = self.service.now().uptime;
        if !game.is_running() {
            return Ok(Some(Alert::End));
        }
        if game.pause().is_some() && !board.has_announced_pause {
            return Ok(Some(Alert::Pause));
        }
        if game
            .open_offer()
            .is_some_and(|offer| board.announced_offer != Some(offer.serial))
        {
            return Ok(Some(Alert::Offer));
        }
        if board.next_alert().is_none_or(|at| now < at) {
            let is_first = board.message.is_none() && game.history().plies() == 0;
            return Ok(is_first.then_some(Alert::Start));
        }
        let mover = game.mover().member();
        let is_there = mover.is_some_and(|mover| self.service.is_at_live_board(game.id, mover.id));
        if is_there {
            // The ping comes once they have gone. A reminder cannot wait, as the page may be unattended.
            let route = game.route().barred_if(!board.can_post);
            self.service.postpone_ping(game.id, route).await;
        }
        let due = self.service.take_turn_alert(game).await?;
        let due = due.filter(|&alert| !is_there || alert == TurnAlert::Reminder);
        let pings = self.pingable(mover);
        Ok(due.filter(|_| !pings.is_empty()).map(Alert::Turn))
    }

    /// A new board would push away a private one that is about to be used. With tokens alone it
    /// would be a reply to the old one, which could then never be deleted.
    pub(super) fn is_one_line(&self, game: &Game, alert: Alert) -> bool {
        let is_in_use = |seat| self.private.is_in_use(game, seat);
        match alert {
            Alert::Start | Alert::End => false,
            _ if game.route() == Route::Tokens => true,
            Alert::Turn(_) => is_in_use(game.position().turn()),
            Alert::Offer | Alert::Pause => game.contenders().any(is_in_use),
        }
    }

    /// Whoever has caused a start or an end `is_looking` already.
    pub(super) fn those_to_alert(
        &self,
        game: &Game,
        alert: Alert,
        is_looking: impl Fn(MemberId) -> bool,
    ) -> Vec<MemberId> {
        // One who has been forgotten counts, as that may be what has ended it.
        let people = game.players().filter(|(_, player)| !player.is_computer());
        let seats: Vec<_> = match alert {
            Alert::Turn(_) => vec![game.position().turn()],
            Alert::Offer => game.awaited().collect(),
            Alert::Pause => game.contenders().collect(),
            // The start of a match's second game tells them.
            Alert::End if people.count() < 2 || game.sequel().is_some() => Vec::new(),
            Alert::Start | Alert::End => {
                let absent = game.members().filter(|(_, member)| !is_looking(member.id));
                absent.map(|(seat, _)| seat).collect()
            }
        };
        let players = seats
            .into_iter()
            .filter_map(|seat| game.player(seat).member());
        let mut members: Vec<_> = players.map(|member| member.id).collect();
        if alert == Alert::End {
            let followers = self
                .service
                .tables()
                .subscribers(game.id.club, Topic::Game(game.id.number));
            members.extend(followers.unwrap_or_default());
        }
        members.retain(|&member| {
            matches!(alert, Alert::Turn(_)) || !self.service.is_at_live_board(game.id, member)
        });
        self.with_pings_on(members)
    }
}
