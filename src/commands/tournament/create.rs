//! `/tournament create`.

use std::time::Duration;

use crate::boards::tournament_name;
use crate::chat::{ChannelKind, Choice, CommandSpec, Message, OptionKind, Scope, Value};
use crate::commands::context::Context;
use crate::commands::options::{CommandOption, OptionType, Text, variant_choices};
use crate::commands::refusal::{Handled, Refusal};
use crate::commands::start;
use crate::engine::Variant;
use crate::game::tournament::{MAX_ROUNDS, Plan, Weekly};
use crate::game::{
    Language, RoundNumber, Terms, TimeControl, Timestamp, TournamentId, TournamentSerial, Zone,
};
use crate::words::when::{self, MAX_DAYS_AHEAD, Unclear, When};
use crate::words::{self, markup, say};

/// One evening's worth.
const DEFAULT_CLOCK: TimeControl = TimeControl::Rapid;
const FAST_NOTICE: Duration = Duration::from_secs(30 * 60);
const SLOW_NOTICE: Duration = Duration::from_secs(24 * 60 * 60);

const NAME: CommandOption<Text<{ markup::MAX_TITLE }>> =
    CommandOption::new("name", |language| say!(language, "option-tournament-name"));
const VARIANT: CommandOption<TwoPlayer> = CommandOption::new("variant", |language| {
    say!(language, "option-tournament-variant")
});
const CLOCK: CommandOption<TimeControl> = CommandOption::new("clock", |language| {
    say!(language, "option-tournament-clock")
});
const ROUNDS: CommandOption<RoundNumber> =
    CommandOption::new("rounds", |language| say!(language, "option-rounds"));
const STARTS: CommandOption<Text<80>> =
    CommandOption::new("starts", |language| say!(language, "option-starts"));
const REPEAT: CommandOption<Repeat> =
    CommandOption::new("repeat", |language| say!(language, "option-repeat"));

#[derive(Default)]
struct TwoPlayer(Variant);

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Repeat {
    Never,
    Weekly,
}

pub fn spec(language: Language) -> CommandSpec {
    CommandSpec::new(Scope::Servers, say!(language, "command-tournament-create"))
        .option(NAME.spec(language))
        .option(VARIANT.spec(language))
        .option(CLOCK.spec(language))
        .option(ROUNDS.spec(language))
        .option(STARTS.spec(language))
        .option(REPEAT.spec(language))
}

pub async fn run(cx: &Context) -> Handled {
    check_channel(cx)?;
    let (language, place) = (cx.language, cx.place());
    let chosen_zone = cx.store().club(place.club)?.settings.time_zone;
    let zone = chosen_zone.clone().unwrap_or_default();
    let clock = cx.option(&CLOCK)?.unwrap_or(DEFAULT_CLOCK);
    let typed = cx.option(&STARTS)?.map(|Text(text)| text);
    let when = match &typed {
        Some(text) => {
            let when = when::read(cx.language, text, &zone, cx.now.wall);
            when.map_err(|why| unclear(cx, text, why, &zone))?
        }
        None => When {
            time: cx.now.wall
                + if clock.is_slow() {
                    SLOW_NOTICE
                } else {
                    FAST_NOTICE
                },
            depends_on_zone: false,
        },
    };
    let is_weekly = cx.option(&REPEAT)? == Some(Repeat::Weekly);
    let plan = Plan {
        name: cx.option(&NAME)?.map(|Text(name)| name),
        terms: Terms {
            variant: cx.option(&VARIANT)?.unwrap_or_default().0,
            clock,
            rated: true,
        },
        rounds: cx.option(&ROUNDS)?,
        starts: when.time,
        weekly: is_weekly.then(|| Weekly::new(when.time, zone.clone())),
        language,
        origin: start::origin(cx, false),
    };
    let name = tournament_name(&plan, language);
    let id = TournamentId {
        server: cx.require_server()?,
        channel: place.channel,
        serial: TournamentSerial(cx.responder.token.id.0),
    };
    cx.service().create_tournament(id, plan).await?;

    let (time, from_now) = (
        local(&zone, when.time, language),
        markup::relative(when.time),
    );
    let mut lines = vec![match typed {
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
    lines.extend(is_weekly.then(|| say!(language, "tournament-created-weekly")));
    if chosen_zone.is_none() && (when.depends_on_zone || is_weekly) {
        lines.push(say!(language, "tournament-no-zone"));
    }
    lines.push(markup::small(say!(language, "tournament-created-footer")));
    cx.reply(Message::lines(lines)).await
}

/// Names all that is missing at once, as nobody will be there to ask when the games start.
fn check_channel(cx: &Context) -> Handled {
    let (language, place) = (cx.language, cx.place());
    if place.kind != ChannelKind::Text {
        return Err(say!(language, "refuse-tournament-channel").into());
    }
    start::check_games_are_allowed(cx)?;
    match &[place.lacking_to_play(), place.lacking_for_threads()].concat()[..] {
        [] => Ok(()),
        lacking => Err(say!(
            language,
            "refuse-tournament-lacking",
            permissions = words::permissions(language, lacking)
        )
        .into()),
    }
}

/// Such as "Friday 2027-03-26, 19:00 (Europe/Madrid)".
fn local(zone: &Zone, time: Timestamp, language: Language) -> String {
    let local = zone.local(time);
    say!(
        language,
        "local-time",
        weekday = local.weekday().to_monday_one_offset(),
        time = local.strftime("%F, %R").to_string(),
        zone = markup::code(zone)
    )
}

fn unclear(cx: &Context, typed: &str, why: Unclear, zone: &Zone) -> Refusal {
    let language = cx.language;
    let why = match why {
        Unclear::Word(word) => say!(language, "when-word", word = markup::code(word)),
        Unclear::Nonsense => say!(language, "when-nonsense"),
        Unclear::NoHour => say!(language, "when-no-hour"),
        Unclear::MorningOrEvening => say!(language, "when-morning-or-evening"),
        Unclear::DayOrMonth => say!(language, "when-day-or-month"),
        Unclear::DelayOrHour => say!(language, "when-delay-or-hour"),
        Unclear::OutOfRange => say!(
            language,
            "when-out-of-range",
            days = MAX_DAYS_AHEAD,
            now = local(zone, cx.now.wall, language)
        ),
    };
    say!(language, "refuse-when", text = markup::code(typed), why).into()
}

impl OptionType for TwoPlayer {
    fn kind(language: Language) -> OptionKind {
        variant_choices(language, |variant| variant.seats().len() == 2)
    }

    fn read(value: &Value) -> Option<Self> {
        Variant::read(value)
            .filter(|it| it.seats().len() == 2)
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
