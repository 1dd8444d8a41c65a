//! What a member can type after `/challenge`: whom they play, and on what terms.

use itertools::Itertools;

use crate::chat::ChannelKind;
use crate::commands::options::{FIRST, VARIANT};
use crate::commands::prelude::*;
use crate::engine::Variant;
use crate::model::{Games, Handicap, Member, Terms, TimeControl, WallGap};

/// As many as fit a list of choices, for either player.
const MOST_WALLS_GIVEN: i8 = 10;
const AUTO: &str = "auto";

const OPPONENT: CommandOption<Member> = CommandOption::new("opponent", "option-opponent");
const OPPONENT_2: CommandOption<Member> = CommandOption::new("opponent2", "option-more-opponents");
const OPPONENT_3: CommandOption<Member> = CommandOption::new("opponent3", "option-more-opponents");
const CLOCK: CommandOption<TimeControl> = CommandOption::new("clock", "option-clock");
const RATED: CommandOption<bool> = CommandOption::new("rated", "option-rated");
const HANDICAP: CommandOption<Handicap> = CommandOption::new("handicap", "option-handicap");
const GAMES: CommandOption<Games> = CommandOption::new("games", "option-games");

pub const OPTIONS: &[&dyn AnyOption] = &[
    &OPPONENT,
    &VARIANT,
    &FIRST,
    &CLOCK,
    &RATED,
    &HANDICAP,
    &GAMES,
    &OPPONENT_2,
    &OPPONENT_3,
];

/// Each once.
pub fn opponents(cx: &Context) -> Result<Vec<Member>, Refusal> {
    let mut named = Vec::new();
    for option in [&OPPONENT, &OPPONENT_2, &OPPONENT_3] {
        named.extend(cx.option(option)?);
        if let Some(Value::NonMember(user)) = cx.options.get(option.name) {
            let name = markup::member(user);
            return Err(say!(cx.language, "refuse-not-a-member", name).into());
        }
    }
    if named.iter().any(|opponent| opponent.id == cx.member.id) {
        return Err(say!(cx.language, "refuse-yourself").into());
    }
    Ok(named
        .into_iter()
        .unique_by(|opponent| opponent.id)
        .collect())
}

/// Naming more than one opponent asks for a game of four.
pub fn read(cx: &Context, opponents: &[Member]) -> Result<Terms, Refusal> {
    let language = cx.language;
    let usual = if opponents.len() > 1 {
        Variant::Four
    } else {
        Variant::default()
    };
    let variant = cx.option(&VARIANT)?.unwrap_or(usual);
    let handicap = cx.option(&HANDICAP)?;
    let games = cx.option(&GAMES)?.unwrap_or_default();
    let rated = cx.option(&RATED)?;
    let seats = variant.seats().len();
    let walls = variant.walls_each();
    let name = words::variant(language, variant);
    if opponents.len() >= seats {
        return Err(say!(language, "refuse-too-many-opponents", name).into());
    } else if seats > 2 && (handicap.is_some() || games == Games::Two) {
        return Err(say!(language, "refuse-for-two-only").into());
    } else if matches!(handicap, Some(Handicap::Fixed(gap)) if gap.0.unsigned_abs() > walls) {
        return Err(say!(language, "refuse-handicap-too-big", name, walls).into());
    }
    let is_rated = match (rated, why_unrated(cx, handicap, opponents)) {
        (Some(true), Some(why)) => return Err(why.into()),
        (rated, why) => rated != Some(false) && why.is_none(),
    };
    let settings = cx.tables().club(cx.place().club)?.settings;
    Ok(Terms {
        variant,
        clock: cx.option(&CLOCK)?.unwrap_or(settings.clock),
        rated: is_rated,
        games,
        handicap,
    })
}

/// Whoever made a private thread can remove their rival or the bot from it, and a conversation
/// gets no reminders.
pub fn why_unrated(
    cx: &Context,
    handicap: Option<Handicap>,
    opponents: &[Member],
) -> Option<String> {
    let language = cx.language;
    if let Some(member) = first_banned(cx, [&cx.member].into_iter().chain(opponents)) {
        return Some(say!(
            language,
            "refuse-rated-banned",
            name = markup::member(member)
        ));
    }
    match cx.place().kind {
        ChannelKind::Thread {
            is_private: true, ..
        } => Some(say!(language, "refuse-rated-in-private-thread")),
        ChannelKind::Conversation { .. } => Some(say!(language, "refuse-rated-in-conversation")),
        _ => handicap.map(|_| say!(language, "refuse-rated-handicap")),
    }
}

/// One who may play no rated game here. If that cannot be read, no game can be saved either.
pub fn first_banned<'a>(
    cx: &Context,
    mut members: impl Iterator<Item = &'a Member>,
) -> Option<&'a Member> {
    members.find(|member| {
        cx.tables()
            .is_banned(cx.place().club, member.id)
            .is_ok_and(|is_banned| is_banned)
    })
}

impl OptionType for Handicap {
    fn kind(language: Language) -> OptionKind {
        let mine = (1..=MOST_WALLS_GIVEN)
            .map(|walls| Choice::new(&say!(language, "handicap-choice-mine", walls), walls));
        let theirs = (1..=MOST_WALLS_GIVEN)
            .map(|walls| Choice::new(&say!(language, "handicap-choice-theirs", walls), -walls));
        let auto = Choice::new(&say!(language, "handicap-choice-auto"), AUTO);
        OptionKind::Choice([auto].into_iter().chain(mine).chain(theirs).collect())
    }

    fn read(value: &Value) -> Option<Self> {
        match value.text()? {
            AUTO => Some(Self::Auto),
            walls => Some(Self::Fixed(WallGap(
                walls.parse().ok().filter(|&walls| walls != 0)?,
            ))),
        }
    }
}
