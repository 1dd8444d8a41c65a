//! `/end-game`, with which a moderator aborts a running game or voids a finished one.

use itertools::Itertools;

use super::listing;
use crate::chat::{MAX_CHOICES, Response};
use crate::commands::audience::may_see;
use crate::commands::notice;
use crate::commands::prelude::*;
use crate::model::AbortReason;
use crate::service::{GameAction, ServiceError};

const GAME: CommandOption<Suggested> = CommandOption::new("game", "option-game-to-end");

struct Suggested(GameNumber);

pub const SPEC: Spec = Spec::Plain(Scope::Servers, "command-end-game", &[&GAME]);

pub async fn run(cx: &Context) -> Handled {
    check(cx, cx.authority.is_moderator)?;
    let named = cx.option(&GAME)?.map(|Suggested(number)| number);
    if let Some(number) = named.or(cx.running_game()?.map(|game| game.id.number)) {
        return ask(cx, number).await;
    }
    let running = choices(cx, &running_games(cx, "")?);
    let message = Message::new(say!(cx.language, "end-game-which", count = running.len()));
    cx.reply(message.menu(
        Control::PickGameToEnd,
        say!(cx.language, "end-game-pick"),
        running,
    ))
    .await
}

/// The running games, and then the latest results.
pub async fn suggest(cx: &Context, typed: &str) -> Handled {
    check(cx, cx.authority.is_moderator)?;
    let mut games = running_games(cx, typed)?;
    let is_wanted = |game: &Game| game.counts() && is_listed(cx, game, typed);
    games.extend(
        cx.tables()
            .games_in(cx.place().club, is_wanted, 0, MAX_CHOICES - games.len())?
            .rows,
    );
    cx.responder
        .respond(Response::Numbers(&choices(cx, &games)))
        .await;
    Ok(())
}

pub async fn picked(cx: &Context, values: &[String]) -> Handled {
    let number = values.first().and_then(|value| value.parse().ok());
    ask(cx, GameNumber(number.ok_or(Refusal::Unknown)?)).await
}

async fn ask(cx: &Context, number: GameNumber) -> Handled {
    let language = cx.language;
    let game = game_in_reach(cx, number).await?;
    let names = PlayerNames::of_game(&game, language);
    let players = if may_see(cx, &game) {
        game.players().map(|(seat, _)| names.name(seat)).join(", ")
    } else {
        "🔒".to_owned()
    };
    let channel = markup::channels(&[game.channel]);
    let mut lines = Vec::new();
    let confirm = if game.is_running() {
        lines.push(say!(
            language,
            "end-game-ask",
            number = number.0,
            players,
            channel
        ));
        if let Some(round) = game.tournament
            && !game.is_second_leg()
            && !cx
                .service()
                .tournament(round.tournament)
                .await?
                .event
                .is_over()
        {
            lines.push(say!(language, "end-game-in-tournament"));
        }
        Button::new(Control::EndGame(number), say!(language, "button-end-game"))
    } else if game.counts() {
        lines.push(say!(language, "void-ask", number = number.0, players));
        if game.tournament.is_some() || game.leg.is_some() {
            lines.push(say!(language, "void-in-tournament"));
        }
        Button::new(Control::VoidGame(number), say!(language, "button-void"))
    } else {
        return Err(ServiceError::NothingToVoid.into());
    };
    let cancel = Button::new(Control::Dismiss, say!(language, "button-cancel"));
    cx.reply_in_place(Message::lines(lines).asking(confirm, cancel))
        .await
}

pub async fn abort(cx: &Context, number: GameNumber) -> Handled {
    let id = game_in_reach(cx, number).await?.id;
    let game = cx
        .act(id, GameAction::Abort(AbortReason::Moderator))
        .await?;
    cx.show_change(&game, say!(cx.language, "end-game-done"))
        .await?;
    let told = notice::post_unaddressed(cx, game.channel, |language, by| {
        say!(language, "notice-ended", by, number = number.0)
    });
    match told.await? {
        Some(warning) => cx.reply(Message::new(warning)).await,
        None => Ok(()),
    }
}

pub async fn void(cx: &Context, number: GameNumber) -> Handled {
    let id = game_in_reach(cx, number).await?.id;
    let game = cx.act(id, GameAction::Void).await?;
    let players: Vec<_> = game.members().map(|(_, member)| member.id).collect();
    let told = notice::post(cx, game.channel, &players, |language, who, by| {
        say!(language, "notice-voided", who, by, number = number.0)
    });
    let done = Message::new(say!(cx.language, "void-done", number = number.0));
    cx.reply_in_place(View::from(done).line(told.await?)).await
}

fn check(cx: &Context, is_allowed: bool) -> Handled {
    is_allowed
        .then_some(())
        .ok_or_else(|| say!(cx.language, "refuse-moderators-only").into())
}

/// Manage Messages may hold in this channel and its threads alone.
fn is_in_reach(cx: &Context, game: &Game) -> bool {
    let parent = game.origin.map(|origin| origin.audience.channel);
    cx.authority.is_manager || [Some(game.channel), parent].contains(&Some(cx.place().channel))
}

async fn game_in_reach(cx: &Context, number: GameNumber) -> Result<Game, Refusal> {
    check(cx, cx.authority.is_moderator)?;
    let game = cx.game(number).await?;
    check(cx, is_in_reach(cx, &game))?;
    Ok(game)
}

fn is_listed(cx: &Context, game: &Game, typed: &str) -> bool {
    game.id.number.to_string().starts_with(typed.trim())
        && is_in_reach(cx, game)
        && may_see(cx, game)
}

fn running_games(cx: &Context, typed: &str) -> Result<Vec<Game>, Refusal> {
    let is_wanted = |game: &Game| is_listed(cx, game, typed);
    Ok(cx
        .tables()
        .running_in(cx.place().club, is_wanted, 0, MAX_CHOICES)?
        .rows)
}

fn choices(cx: &Context, games: &[Game]) -> Vec<Choice> {
    let language = cx.language;
    let choice = |game: &Game| {
        let number = game.id.number;
        let players = listing::players(game, language, markup::isolated);
        let label = if game.is_running() {
            say!(language, "end-game-running", number = number.0, players)
        } else {
            say!(language, "end-game-finished", number = number.0, players)
        };
        Choice::new(&label, number)
    };
    games.iter().map(choice).collect()
}

impl OptionType for Suggested {
    fn kind(_: Language) -> OptionKind {
        OptionKind::SuggestedNumber
    }

    fn read(value: &Value) -> Option<Self> {
        GameNumber::read(value).map(Self)
    }
}
