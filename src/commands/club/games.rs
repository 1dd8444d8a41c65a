//! `/games` lists a member's running games and open challenges. After a slow move, they are offered the next.

use super::listing::{self, PAGE_SIZE, SERVER, rivals};
use crate::chat::{ChannelKind, MAX_CHOICES, MAX_TEXT, PageNumber, length};
use crate::commands::play::site;
use crate::commands::prelude::*;
use crate::model::{Challenge, ClubId};
use crate::service::ServiceError;

/// For a list's heading, and the count of what it leaves out.
const ROOM_AROUND_A_LIST: usize = 100;

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-games", &[&SERVER]);

pub async fn run(cx: &Context) -> Handled {
    match cx.option(&SERVER)? {
        Some(true) => listing::running(cx, PageNumber::default()).await,
        _ => show(cx, PageNumber::default()).await,
    }
}

pub async fn show(cx: &Context, page: PageNumber) -> Handled {
    let language = cx.language;
    let mut games = running_games(cx)?;
    let everywhere = games.len();
    games.retain(|game| is_shown_here(cx, game.id.club));

    let mut lines = vec![say!(language, "games-title", count = games.len())];
    let listed = games.iter().skip(page.offset()).take(PAGE_SIZE);
    lines.extend(listed.map(|game| game_line(cx, game)));
    if everywhere > games.len() {
        let count = everywhere - games.len();
        lines.push(markup::small(say!(language, "games-elsewhere", count)));
    }
    let has_more = games.len() > page.offset() + PAGE_SIZE;
    let mut buttons = page.buttons(language, has_more, Control::Games);
    buttons.extend(listing::button(cx, Control::ServerGames));
    let message = with_challenges(cx, Message::lines(lines))?;
    cx.reply_in_place(message.buttons(buttons)).await
}

/// The caller has just moved in `game`. The computer answers at once, so its games need no other.
pub async fn offer_next(cx: &Context, game: &Game) -> Handled {
    let is_long_wait = game.time_control().is_slow() && game.lone_member().is_none();
    // Between friends who are both there, one after each move would push the board away.
    let offer = Expense::NextGame(game.id);
    if !is_long_wait
        || game.sequel().is_some()
        || !cx.can_afford(offer)
        || cx.tables().count_playing(cx.member.id)? <= game.is_running().into()
    {
        return Ok(());
    }
    let mut waiting = running_games(cx)?;
    waiting.retain(|other| {
        other.id != game.id && other.is_turn_of(cx.member.id) && is_shown_here(cx, other.id.club)
    });
    let Some(next) = waiting.first().filter(|_| cx.charge(offer).is_ok()) else {
        return Ok(());
    };
    let heading = say!(cx.language, "games-next", count = waiting.len());
    cx.reply(Message::lines([heading, game_line(cx, next)]))
        .await
}

/// To a caller who has no game in this channel, it says where theirs are.
pub fn point_to_own(cx: &Context, refusal: Refusal) -> Handled {
    use ServiceError::{GameOver, NotPlaying, OutOfGame};
    if !matches!(
        refusal,
        Refusal::NoGame | Refusal::Service(GameOver | NotPlaying | OutOfGame)
    ) {
        return Err(refusal);
    }
    let mut games = running_games(cx)?;
    games.retain(|game| game.id.club == cx.place().club && game.channel != cx.place().channel);
    let channels: Vec<_> = games
        .iter()
        .take(PAGE_SIZE)
        .map(|game| game.channel)
        .collect();
    if channels.is_empty() {
        return Err(refusal);
    }
    let channels = markup::channels(&channels);
    Err(say!(
        cx.language,
        "refuse-game-is-elsewhere",
        count = games.len(),
        channels
    )
    .into())
}

/// The caller's, the most pressing first.
fn running_games(cx: &Context) -> Result<Vec<Game>, Refusal> {
    let caller = cx.member.id;
    let mut games = cx.tables().playing(caller)?;
    games.retain(|game| game.contender(caller).is_ok());
    games.sort_by_key(|game| (!game.is_turn_of(caller), game.deadline(cx.now.uptime)));
    Ok(games)
}

/// What is a server's is shown only there and in a direct message. A conversation's is shown anywhere.
fn is_shown_here(cx: &Context, club: ClubId) -> bool {
    cx.place().kind == ChannelKind::Direct || club == cx.place().club || club.is_conversation()
}

fn game_line(cx: &Context, game: &Game) -> String {
    let language = cx.language;
    let caller = cx.member.id;
    let link = markup::link(
        &say!(language, "game-numbered", number = game.id.number.0),
        game,
    );
    // Each server counts its games from 1, so the number alone does not tell them apart.
    let link = if game.id.club == cx.place().club {
        link
    } else if game.id.club.is_conversation() {
        say!(language, "games-in-conversation", link)
    } else {
        format!("{link} {}", markup::channels(&[game.channel]))
    };
    let rivals = rivals(game, caller, language, markup::name);
    let deadline = markup::relative(cx.now.wall_at(game.deadline(cx.now.uptime)));
    if let Some(abort_time) = game.pause().and(game.abort_time()) {
        let when = markup::relative(cx.now.wall_at(abort_time));
        say!(language, "games-paused", link, rivals, when)
    } else if game.is_turn_of(caller) {
        say!(language, "games-your-move", link, rivals, deadline)
    } else {
        say!(language, "games-their-move", link, rivals)
    }
}

fn with_challenges(cx: &Context, message: Message) -> Result<Message, Refusal> {
    let language = cx.language;
    let mut open = cx.tables().challenges_by(cx.member.id)?;
    open.retain(|challenge| cx.now.uptime < challenge.expires && is_shown_here(cx, challenge.club));
    if open.is_empty() {
        return Ok(message);
    }
    let summary = |challenge: &Challenge, write: fn(&str) -> String| {
        let guests = challenge.invited.iter();
        let guests =
            guests.filter_map(|guest| markup::visible([guest.name.as_str(), &guest.username]));
        let mut parts = vec![words::terms(language, challenge.terms)];
        parts.extend(guests.map(|name| format!("{} {}", say!(language, "versus"), write(&name))));
        parts.join(" · ")
    };
    let lines = open.iter().zip(1..).map(|(challenge, number)| {
        let terms = summary(challenge, markup::name);
        let channel = markup::channels(&[challenge.channel]);
        let when = markup::relative(cx.now.wall_at(challenge.expires));
        format!(
            "{number}. {}",
            say!(language, "games-challenge", terms, channel, when)
        )
    });
    let choices = open.iter().zip(1..=MAX_CHOICES).map(|(challenge, number)| {
        let label = format!("{number}. {}", summary(challenge, markup::isolated));
        Choice::new(&label, challenge.request.0)
    });
    let room = MAX_TEXT.saturating_sub(length(&message.text) + ROOM_AROUND_A_LIST);
    // Outside a server there is no last row, and the board's arrows would come in its place.
    let computer = site::computer_meanwhile(cx, &open).filter(|_| cx.require_server().is_ok());
    Ok(message
        .line(say!(language, "games-challenges"))
        .line(words::abridged(language, lines, "\n", room))
        .buttons(computer)
        .menu(
            Control::PickChallenge,
            say!(language, "games-cancel-challenge"),
            choices.collect(),
        ))
}
