//! `/profile`.

use super::context::Context;
use super::options::{MEMBER, VARIANT};
use super::refusal::{Handled, Refusal};
use crate::boards::draw;
use crate::chat::{Button, CommandSpec, Control, File, Message, Scope};
use crate::engine::Variant;
use crate::game::{Day, Language, Member, MemberId, Standing};
use crate::render::{self, RatingChart};
use crate::service::ServiceError;
use crate::words::{self, markup, say};

pub fn spec(language: Language) -> CommandSpec {
    CommandSpec::new(Scope::Anywhere, say!(language, "command-profile"))
        .option(MEMBER.spec(language))
        .option(VARIANT.spec(language))
}

pub async fn run(cx: &Context) -> Handled {
    let member = cx.option(&MEMBER)?;
    show(
        cx,
        member.as_ref().unwrap_or(&cx.member),
        cx.option(&VARIANT)?,
    )
    .await
}

/// Plots `variant`, or else the one that the member has played most.
async fn show(cx: &Context, member: &Member, variant: Option<Variant>) -> Handled {
    let (store, language) = (cx.store(), cx.language);
    let mut standings = store.standings(member.id, cx.place().club)?;
    standings.sort_by_key(|standing| std::cmp::Reverse(standing.games()));
    let person = store.person(member.id)?;

    let mut lines = vec![format!("### {}", markup::member(member))];
    lines.extend(standings.iter().map(|standing| summary(language, standing)));
    if standings.is_empty() {
        lines.push(say!(language, "profile-empty"));
    }
    if let Some(level) = person.best_level_beaten {
        lines.push(say!(language, "profile-level", level = level.get()));
    }
    if person.puzzles_solved > 0 {
        let (solved, streak) = (
            person.puzzles_solved,
            person.puzzle_streak(Day::of(cx.now.wall)),
        );
        lines.push(say!(language, "profile-puzzles", solved, streak));
    }
    if standings
        .iter()
        .any(|standing| standing.rating.is_some_and(|it| it.is_provisional()))
    {
        lines.push(markup::small(say!(language, "provisional")));
    }

    let mut message = Message::lines(lines);
    standings.retain(|standing| standing.rating.is_some());
    let plotted = standings
        .iter()
        .find(|it| variant.is_none_or(|variant| it.variant == variant));
    if let Some(standing) = plotted {
        message = message.file(plot(cx, standing).await?);
    }
    if standings.len() > usize::from(plotted.is_some()) {
        message = message.buttons(standings.iter().map(|&Standing { variant, .. }| {
            Button::new(
                Control::Profile(member.id, variant),
                words::variant(language, variant),
            )
            .lit(plotted.is_some_and(|plotted| plotted.variant == variant))
        }));
    }
    cx.reply_in_place(message).await
}

pub async fn switch(cx: &Context, member: MemberId, variant: Variant) -> Handled {
    let standings = cx.store().standings(member, cx.place().club)?;
    show(
        cx,
        &standings.first().ok_or(ServiceError::Stale)?.member,
        Some(variant),
    )
    .await
}

fn summary(language: Language, standing: &Standing) -> String {
    let &Standing {
        wins,
        losses,
        draws,
        streak,
        ..
    } = standing;
    let rating = match standing.rating {
        Some(rating) => words::rating(rating.points(), rating.is_provisional()),
        None => say!(language, "profile-unrated"),
    };
    let mut parts = vec![
        format!(
            "{}: **{rating}**",
            words::variant(language, standing.variant)
        ),
        say!(language, "profile-record", wins, losses, draws),
    ];
    parts.extend(match streak {
        0 => None,
        1.. => Some(say!(language, "profile-streak-wins", count = streak)),
        _ => Some(say!(
            language,
            "profile-streak-losses",
            count = streak.unsigned_abs()
        )),
    });
    parts.join(" · ")
}

async fn plot(cx: &Context, standing: &Standing) -> Result<File, Refusal> {
    let (language, ratings) = (cx.language, &standing.recent_ratings);
    let variant = words::variant(language, standing.variant);
    let (first, last) = (ratings.first().copied(), ratings.last().copied());
    let (first, last) = (first.unwrap_or_default(), last.unwrap_or_default());
    let alt_text = say!(
        language,
        "alt-rating",
        first,
        last,
        games = ratings.len().saturating_sub(1)
    );
    let chart = RatingChart {
        title: say!(language, "chart-rating", variant),
        ratings: ratings.iter().map(|&points| points as f32).collect(),
        theme: cx.theme()?,
    };
    Ok(draw("rating.png", &alt_text, move || render::rating_png(&chart)).await?)
}
