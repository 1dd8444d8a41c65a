//! `/computer` starts a game against the computer: for the caller, or with `vote`, for the whole channel.

use strum::VariantArray;

use super::start;
use crate::commands::options::{FIRST, VARIANT};
use crate::commands::prelude::*;
use crate::delivery::Via;
use crate::engine::{Position, Variant};
use crate::model::{Level, Matching, Order, Player, Setup, Terms, TimeControl, VoteTime};

const LEVEL: CommandOption<Opponent> = CommandOption::new("level", "option-level");
const CLOCK: CommandOption<TimeControl> = CommandOption::new("clock", "option-computer-clock");
const VOTE: CommandOption<VoteTime> = CommandOption::new("vote", "option-vote");

/// Without a level, it matches its player.
struct Opponent(Option<Level>);

pub const SPEC: Spec = Spec::Plain(
    Scope::Anywhere,
    "command-computer",
    &[&LEVEL, &VARIANT, &FIRST, &CLOCK, &VOTE],
);

pub async fn run(cx: &Context) -> Handled {
    let variant = cx.option(&VARIANT)?.unwrap_or_default();
    let level = cx.option(&LEVEL)?.and_then(|Opponent(level)| level);
    start_game(cx, variant, level, cx.option(&FIRST)?).await
}

/// A second tap finds the game that the first has started.
pub async fn pressed(cx: &Context, variant: Variant, level: Option<Level>) -> Handled {
    let club = cx.place().club;
    let is_unbegun = |game: &Game| {
        let is_rival = |(_, player): (_, &Player)| match level {
            Some(level) => *player == Player::Computer(level),
            None => matches!(player, Player::MatchingComputer(_)),
        };
        *game.history().start() == Position::new(variant)
            && game.players().any(is_rival)
            && game.lone_member().is_some_and(|seat| !game.has_moved(seat))
    };
    match cx
        .tables()
        .playing_in(cx.member.id, club)?
        .into_iter()
        .find(is_unbegun)
    {
        Some(game) if game.channel == cx.place().channel => cx.show(&game, Via::Reply).await,
        Some(game) => {
            let players = PlayerNames::of_game(&game, cx.language).versus(PlayerNames::label);
            let thread = markup::channels(&[game.channel]);
            cx.reply(Message::new(say!(
                cx.language,
                "game-in-thread",
                players,
                thread
            )))
            .await
        }
        None => start_game(cx, variant, level, None).await,
    }
}

async fn start_game(
    cx: &Context,
    variant: Variant,
    level: Option<Level>,
    order: Option<Order>,
) -> Handled {
    let computer = level.map_or(
        Player::MatchingComputer(Matching::default()),
        Player::Computer,
    );
    let player = match cx.option(&VOTE)? {
        Some(_) if cx.option(&CLOCK)?.is_some() => {
            return Err(say!(cx.language, "refuse-vote-with-clock").into());
        }
        Some(time) => cx.require_server().map(|_| Player::Crowd(time))?,
        None => Player::Member(cx.member.clone()),
    };
    let is_first_game = level.is_none()
        && player.member().is_some()
        && cx
            .tables()
            .person(cx.member.id)?
            .matching(variant)
            .is_untried();
    let order = order.unwrap_or(if is_first_game {
        Order::ChallengerFirst
    } else {
        Order::Random
    });
    let mut players = vec![player];
    players.resize(variant.seats().len(), computer);
    let seated = order.seat(players, &mut fastrand::Rng::new());
    begin(cx, variant, seated, None).await
}

/// The caller takes the side to move.
pub async fn play_from(cx: &Context, position: Position, level: Level) -> Handled {
    let player = |&seat| {
        if seat == position.turn() {
            Player::Member(cx.member.clone())
        } else {
            Player::Computer(level)
        }
    };
    let variant = position.variant();
    begin(
        cx,
        variant,
        variant.seats().iter().map(player).collect(),
        Some(position),
    )
    .await
}

async fn begin(
    cx: &Context,
    variant: Variant,
    players: Vec<Player>,
    start: Option<Position>,
) -> Handled {
    let setup = Setup {
        // Unless one is asked for, the clock is only there to end an abandoned game.
        terms: Terms::casual(
            variant,
            cx.option(&CLOCK)?.unwrap_or(TimeControl::ThreeDays),
        ),
        language: cx.language,
        players,
        start,
    };
    start::begin(cx, &cx.service().new_game(cx.place().club, setup)?, None).await
}

impl OptionType for Opponent {
    fn kind(language: Language) -> OptionKind {
        let levels = Level::MIN.get()..=Level::MAX.get();
        let mut labels = vec![say!(language, "level-matching")];
        labels.extend(levels.map(|level| say!(language, "level-fixed", level)));
        OptionKind::Numbered(labels)
    }

    fn read(value: &Value) -> Option<Self> {
        match value.number()? {
            0 => Some(Self(None)),
            level => Level::new(level).map(Some).map(Self),
        }
    }
}

impl OptionType for VoteTime {
    fn kind(language: Language) -> OptionKind {
        let choice = |&time| {
            Choice::new(
                &say!(
                    language,
                    "vote-terms",
                    time = words::vote_time(language, time)
                ),
                time,
            )
        };
        OptionKind::Choice(Self::VARIANTS.iter().map(choice).collect())
    }

    fn read(value: &Value) -> Option<Self> {
        value.text()?.parse().ok()
    }
}
