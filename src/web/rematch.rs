//! A rematch from a live board. Its offer is the chat's own, so either side can answer it anywhere.

use std::sync::Arc;

use crate::app::App;
use crate::commands::{Expense, Handled, Refusal, find_departed};
use crate::model::{Challenge, Game, Language, Member, Origin, RequestId};
use crate::service::{Caller, ChallengeAnswer, ChallengeState, NewGame, ServiceError};
use crate::views::PlayerNames;
use crate::words::say;

pub async fn offer_or_accept(
    app: &App,
    game: &Game,
    caller: Caller,
    member: &Member,
    language: Language,
) -> Handled {
    let service = app.service();
    let players = game.members().map(|(_, player)| player).collect();
    let may_start = app.allows(member.id, Expense::Rematch)
        && find_departed(app.chat(), game.id.club, players)
            .await
            .is_none();
    let origin = origin_of_rematch(app, game)?.filter(|_| may_start);
    let origin = origin.ok_or_else(|| say!(language, "page-rematch-in-chat"))?;
    // No request of the chat's is behind it, and each offer needs an id of its own.
    let request = RequestId(fastrand::u64(..));
    let mut is_new = false;
    let draft = |terms, order, invited| {
        is_new = true;
        Challenge {
            request,
            club: game.id.club,
            channel: game.channel,
            message: None,
            expires: service.challenge_expiry(terms, caller.at.uptime),
            terms,
            language: game.language,
            is_among_friends: false,
            order,
            challenger: member.clone(),
            joined: Vec::new(),
            invited,
            home: None,
            visitors: Vec::new(),
        }
    };
    let delivery = Arc::clone(app.delivery());
    match service.rematch(game.id, caller, member, draft).await? {
        ChallengeState::Full(new) => start(app, game, &new, origin).await?,
        ChallengeState::Open(offer) if is_new => {
            let mut pings = delivery.pingable(&offer.invited);
            pings.retain(|&invited| {
                !service.is_at_live_board(game.id, invited)
                    && app.allows(member.id, Expense::Ping(invited))
            });
            service
                .tasks
                .spawn(async move { delivery.post_challenge_unasked(&offer, &pings).await });
        }
        ChallengeState::Open(offer) => drop(
            service
                .tasks
                .spawn(async move { delivery.show_seats(&offer, None).await }),
        ),
        ChallengeState::Cancelled(_) | ChallengeState::Declined(_) => {}
    }
    Ok(())
}

/// Declines the offer, or takes back the caller's part in it.
pub async fn call_off(app: &App, game: &Game, caller: Caller, member: &Member) -> Handled {
    let service = app.service();
    let offer = service
        .rematch_offer(game, caller.at.uptime)?
        .ok_or(ServiceError::Stale)?;
    let answer = if offer.is_invited(member.id) {
        ChallengeAnswer::Decline
    } else {
        ChallengeAnswer::Leave
    };
    let state = service.answer_challenge(offer.id(), caller, answer).await?;
    Ok(app.delivery().show_answer(&state, member, None).await?)
}

/// A page has no way to open a thread or to say why no game may start, so it has a rematch only
/// where that is plain.
fn origin_of_rematch(app: &App, game: &Game) -> Result<Option<Origin>, Refusal> {
    let tables = app.service().tables();
    let club = game.id.club;
    let parent = game.origin.map(|origin| origin.audience.channel);
    let mut is_plain = app.chat().is_in(club)
        && tables
            .club(club)?
            .settings
            .allows_games_in(game.channel, parent)
        && app.service().running_game(club, game.channel)?.is_none();
    for (_, member) in game.members().filter(|_| game.terms().rated) {
        is_plain &= !tables.is_banned(club, member.id)?;
    }
    Ok(game.origin.filter(|_| is_plain).map(|origin| Origin {
        opened_thread: false,
        ..origin
    }))
}

async fn start(app: &App, earlier: &Game, new: &NewGame<'_>, origin: Origin) -> Handled {
    let game = app.service().start(new, earlier.channel, origin).await?;
    if let Some(offer) = new.challenge.clone() {
        let delivery = Arc::clone(app.delivery());
        let language = delivery.appearance(game.id.club, game.language)?.language;
        let players = PlayerNames::of_game(&game, language).versus(PlayerNames::label);
        let last_words = say!(language, "game-here", players);
        app.service().tasks.spawn(async move {
            delivery
                .close_challenge_for(&offer, None, &game, last_words)
                .await
        });
    }
    Ok(())
}
