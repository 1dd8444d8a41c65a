//! `/tournament create`.

use std::time::Duration;

use super::draft::{Draft, NewTournament};
use super::starts::{self, TypedTime};
use crate::chat::ChannelKind;
use crate::commands::options::{Text, variant_choices};
use crate::commands::play::site;
use crate::commands::prelude::*;
use crate::engine::Variant;
use crate::model::tournament::{MAX_ROUNDS, Plan, Weekly};
use crate::model::{Games, RoundNumber, Terms, TimeControl, TournamentId, TournamentSerial};
use crate::views::tournament_name;
use crate::words::when::{Basis, When};

/// One evening's worth.
const DEFAULT_CLOCK: TimeControl = TimeControl::Rapid;
const FAST_NOTICE: Duration = Duration::from_secs(30 * 60);
const SLOW_NOTICE: Duration = Duration::from_secs(24 * 60 * 60);

pub const NAME: CommandOption<Text<{ markup::MAX_TITLE }>> =
    CommandOption::new("name", "option-tournament-name");
const VARIANT: CommandOption<TwoPlayer> =
    CommandOption::new("variant", "option-tournament-variant");
const CLOCK: CommandOption<TimeControl> = CommandOption::new("clock", "option-tournament-clock");
const ROUNDS: CommandOption<RoundNumber> = CommandOption::new("rounds", "option-rounds");
pub const STARTS: CommandOption<TypedTime> = CommandOption::new("starts", "option-starts");
const REPEAT: CommandOption<Repeat> = CommandOption::new("repeat", "option-repeat");
const GAMES: CommandOption<Games> = CommandOption::new("games", "option-tournament-games");

#[derive(Default)]
struct TwoPlayer(Variant);

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Repeat {
    Never,
    Weekly,
}

pub const SPEC: Spec = Spec::Plain(Scope::Servers, "command-tournament-create", OPTIONS);
const OPTIONS: &[&dyn AnyOption] = &[&NAME, &VARIANT, &CLOCK, &ROUNDS, &STARTS, &REPEAT, &GAMES];

pub async fn run(cx: &Context) -> Handled {
    check_channel(cx)?;
    let TwoPlayer(variant) = cx.option(&VARIANT)?.unwrap_or_default();
    let draft = NewTournament {
        name: cx.option(&NAME)?.map(|Text(name)| name),
        terms: Terms {
            variant,
            games: cx.option(&GAMES)?.unwrap_or(Games::fair_for(variant)),
            handicap: None,
            clock: cx.option(&CLOCK)?.unwrap_or(DEFAULT_CLOCK),
            rated: true,
        },
        rounds: cx.option(&ROUNDS)?,
        is_weekly: cx.option(&REPEAT)? == Some(Repeat::Weekly),
        typed: cx.option(&STARTS)?.map(|TypedTime(text)| text),
    };
    let Some(typed) = &draft.typed else {
        let notice = if draft.terms.clock.is_slow() {
            SLOW_NOTICE
        } else {
            FAST_NOTICE
        };
        let when = When {
            time: cx.now.wall + notice,
            basis: Basis::Exact,
        };
        return create(cx, draft, when).await;
    };
    let when = starts::read(cx, typed, Draft::New(draft.clone()))?;
    create(cx, draft, when).await
}

pub async fn create(cx: &Context, draft: NewTournament, when: When) -> Handled {
    check_channel(cx)?;
    let language = cx.language;
    let place = cx.place();
    let chosen_zone = cx.tables().club(place.club)?.settings.time_zone;
    let rests_on_utc = chosen_zone.is_none()
        && match when.basis {
            Basis::Exact => draft.is_weekly,
            Basis::OwnZone => true,
            Basis::Named(_) => false,
        };
    let zone = when.zone(&chosen_zone.unwrap_or_default()).clone();
    let plan = Plan {
        name: draft.name,
        terms: draft.terms,
        rounds: draft.rounds,
        starts: when.time,
        weekly: draft
            .is_weekly
            .then(|| Weekly::new(when.time, zone.clone())),
        language,
        origin: site::origin(cx),
    };
    let name = tournament_name(&plan, language);
    let id = TournamentId {
        server: cx.require_server()?,
        channel: place.channel,
        serial: TournamentSerial(cx.responder.token.id.0),
    };
    cx.service().create_tournament(id, plan).await?;

    let time = starts::local(language, &zone, when.time, markup::code(&zone));
    let from_now = markup::relative(when.time);
    let mut lines = vec![match draft.typed {
        Some(text) => say!(
            language,
            "tournament-created-as-read",
            name,
            text = markup::code(text),
            time,
            from_now
        ),
        None => say!(language, "tournament-created", name, time, from_now),
    }];
    lines.extend(
        draft
            .is_weekly
            .then(|| say!(language, "tournament-created-weekly")),
    );
    lines.extend(rests_on_utc.then(|| say!(language, "tournament-no-zone")));
    lines.push(markup::small(say!(language, "tournament-created-footer")));
    cx.reply_in_place(Message::lines(lines)).await
}

/// Names all that is missing at once, as nobody will be there to ask when the games start.
fn check_channel(cx: &Context) -> Handled {
    let language = cx.language;
    let place = cx.place();
    if place.kind != ChannelKind::Text {
        return Err(say!(language, "refuse-tournament-channel").into());
    }
    site::check_games_are_allowed(cx, place)?;
    match &[place.lacking_to_play(), place.lacking_for_threads()].concat()[..] {
        [] => Ok(()),
        lacking => {
            let permissions = words::permissions(language, lacking);
            Err(say!(language, "refuse-tournament-lacking", permissions).into())
        }
    }
}

impl OptionType for TwoPlayer {
    fn kind(language: Language) -> OptionKind {
        variant_choices(language, |variant| variant.seats().len() == 2)
    }

    fn read(value: &Value) -> Option<Self> {
        Variant::read(value)
            .filter(|variant| variant.seats().len() == 2)
            .map(Self)
    }
}

impl OptionType for RoundNumber {
    fn kind(_: Language) -> OptionKind {
        OptionKind::Number {
            min: 1,
            max: MAX_ROUNDS.0.into(),
        }
    }

    fn read(value: &Value) -> Option<Self> {
        (value.number().map(Self)).filter(|rounds| (Self(1)..=MAX_ROUNDS).contains(rounds))
    }
}

impl OptionType for Repeat {
    fn kind(language: Language) -> OptionKind {
        OptionKind::Choice(vec![
            Choice::new(&say!(language, "repeat-never"), Self::Never),
            Choice::new(&say!(language, "repeat-weekly"), Self::Weekly),
        ])
    }

    fn read(value: &Value) -> Option<Self> {
        value.text()?.parse().ok()
    }
}
