//! `/computer`.

use super::start;
use crate::commands::options::{FIRST, VARIANT};
use crate::commands::prelude::*;
use crate::engine::{Position, Variant};
use crate::model::{Level, Matching, Order, Player, Setup, Terms, TimeControl};

const LEVEL: CommandOption<Opponent> = CommandOption::new("level", "option-level");

enum Opponent {
    Matching,
    Fixed(Level),
}

pub const SPEC: Spec = Spec::Plain(
    Scope::Anywhere,
    "command-computer",
    &[&LEVEL, &VARIANT, &FIRST],
);

pub async fn run(cx: &Context) -> Handled {
    let variant = cx.option(&VARIANT)?.unwrap_or_default();
    let computer = match cx.option(&LEVEL)? {
        Some(Opponent::Fixed(level)) => Player::Computer(level),
        Some(Opponent::Matching) | None => Player::MatchingComputer(Matching::default()),
    };
    let order = cx.option(&FIRST)?.unwrap_or(Order::Random);
    let mut players = vec![Player::Member(cx.member.clone())];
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
        // The clock is only there to free the channel of an abandoned game.
        terms: Terms {
            variant,
            clock: TimeControl::ThreeDays,
            rated: false,
        },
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
            0 => Some(Self::Matching),
            level => Level::new(level).map(Self::Fixed),
        }
    }
}
