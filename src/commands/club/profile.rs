//! `/profile`.

use itertools::Itertools;

use super::ban;
use crate::chat::ChannelKind;
use crate::commands::options::{MEMBER, VARIANT};
use crate::commands::prelude::*;
use crate::commands::share;
use crate::engine::{Seat, Variant};
use crate::model::tournament::{Event, Plan};
use crate::model::{Member, MemberId, Person, Standing};
use crate::render::{self, RatingChart};
use crate::service::ServiceError;
use crate::views::{Appearance, Picture, caption, tournament_name};

pub const SPEC: Spec = Spec::Plain(Scope::Anywhere, "command-profile", &[&MEMBER, &VARIANT]);

pub async fn run(cx: &Context) -> Handled {
    let member = cx.option(&MEMBER)?;
    show(
        cx,
        member.as_ref().unwrap_or(&cx.member),
        cx.option(&VARIANT)?,
    )
    .await
}

pub async fn switch(cx: &Context, member: MemberId, variant: Variant) -> Handled {
    show(
        cx,
        &known(cx, member)?.ok_or(ServiceError::Stale)?,
        Some(variant),
    )
    .await
}

pub async fn share(cx: &Context, member: MemberId, variant: Variant) -> Handled {
    let appearance = cx.public_appearance(cx.language)?;
    let member = known(cx, member)?.ok_or(ServiceError::Stale)?;
    let profile = profile(cx, &member, Some(variant), appearance).await?;
    share::post(cx, profile.view, appearance.language).await
}

/// A button holds only an id, so it needs a member whose name can be found again.
fn known(cx: &Context, id: MemberId) -> Result<Option<Member>, Refusal> {
    let stored = cx
        .tables()
        .standings(id, cx.place().club)?
        .pop()
        .map(|standing| standing.member);
    Ok(stored.or((id == cx.member.id).then(|| cx.member.clone())))
}

async fn show(cx: &Context, member: &Member, variant: Option<Variant>) -> Handled {
    let language = cx.language;
    let Profile {
        mut view,
        rated,
        plotted,
    } = profile(cx, member, variant, cx.appearance()?).await?;
    if member.id != cx.member.id {
        let score = cx
            .tables()
            .score(&[cx.member.id, member.id], cx.place().club)?;
        let [wins, losses] = [Seat::First, Seat::Second].map(|seat| score.wins(seat));
        let record = say!(
            language,
            "profile-record",
            wins,
            losses,
            draws = score.draws
        );
        let name = markup::member(member);
        view = view
            .line((!score.is_blank()).then(|| say!(language, "profile-your-score", name, record)));
    }
    if rated.len() > usize::from(plotted.is_some()) {
        view = view.buttons(rated.into_iter().map(|variant| {
            let control = Control::Profile(member.id, variant);
            Button::new(control, words::variant(language, variant)).lit(plotted == Some(variant))
        }));
    }
    if cx.place().kind != ChannelKind::Direct && known(cx, member.id)?.is_some() {
        let control = Control::ShareProfile(member.id, plotted.or(variant).unwrap_or_default());
        view = view.buttons([share::button(control, language)]);
    }
    cx.reply_in_place(ban::add_to_profile(cx, member.id, view)?)
        .await
}

struct Profile {
    view: View,
    /// The variants that the member has a rating in.
    rated: Vec<Variant>,
    plotted: Option<Variant>,
}

/// Plots `variant`, or else the one that the member has played most.
async fn profile(
    cx: &Context,
    member: &Member,
    variant: Option<Variant>,
    appearance: Appearance,
) -> Result<Profile, Refusal> {
    let language = appearance.language;
    let tables = cx.tables();
    let mut standings = tables.standings(member.id, cx.place().club)?;
    standings.sort_by_key(|standing| std::cmp::Reverse(standing.games()));
    for standing in &mut standings {
        standing.rating = standing.rating_at(cx.now.wall);
    }
    let person = tables.person(member.id)?;

    let mut lines = vec![format!("### {}", markup::member(member))];
    lines.extend(standings.iter().map(|standing| summary(language, standing)));
    if standings.is_empty() {
        lines.push(say!(language, "profile-empty"));
    }
    lines.extend(trophies(cx, member.id, language)?);
    lines.extend(matching_levels(&person, language));
    lines.extend(levels_beaten(&person, language));
    let solved = person.progress.solved;
    let streak = person.progress.streak(cx.puzzle_day()?);
    if solved > 0 || person.progress.rating.is_some() {
        let rating = person.progress.rating.map(|rating| {
            let rating = words::rating(rating.points(), rating.is_provisional());
            say!(language, "profile-puzzle-rating", rating)
        });
        let mut parts = [say!(language, "profile-puzzles", solved, streak)]
            .into_iter()
            .chain(rating);
        lines.push(parts.join(" · "));
    }
    if standings.iter().any(|standing| {
        standing
            .rating
            .is_some_and(|rating| rating.is_provisional())
    }) {
        lines.push(markup::small(say!(language, "provisional")));
    }

    standings.retain(|standing| standing.rating.is_some());
    let plotted = standings
        .iter()
        .find(|standing| variant.is_none_or(|variant| standing.variant == variant));
    let picture = plotted.map(|standing| plot(standing, appearance));
    Ok(Profile {
        view: View::new(Message::lines(lines), picture),
        rated: standings.iter().map(|standing| standing.variant).collect(),
        plotted: plotted.map(|standing| standing.variant),
    })
}

fn matching_levels(person: &Person, language: Language) -> Option<String> {
    let levels: Vec<_> = person
        .matchings
        .iter()
        .map(|(variant, matching)| {
            let level = words::strength(language, matching.strength);
            format!("**{level}** ({})", words::variant(language, variant))
        })
        .collect();
    (!levels.is_empty()).then(|| say!(language, "profile-matching", levels = levels.join(", ")))
}

fn levels_beaten(person: &Person, language: Language) -> Option<String> {
    let in_variant = |&variant: &Variant| {
        let level = person.level_beaten(variant)?;
        Some(format!(
            "**{level}** ({})",
            words::variant(language, variant)
        ))
    };
    let is_highest = |level: &_| {
        person
            .levels_beaten
            .iter()
            .all(|beaten| beaten.level < *level)
    };
    let of_any = person
        .best_level_beaten
        .filter(is_highest)
        .map(|level| format!("**{level}**"));
    let levels: Vec<_> = of_any
        .into_iter()
        .chain(Variant::ALL.iter().filter_map(in_variant))
        .collect();
    (!levels.is_empty()).then(|| say!(language, "profile-level", levels = levels.join(", ")))
}

/// A tournament in a private channel is counted, but not named.
fn trophies(cx: &Context, member: MemberId, language: Language) -> Result<Vec<String>, Refusal> {
    let [editions, seasons] = cx.tables().tournaments_won(member, cx.place().club)?;
    let line = |won: &[Event], total: String, when: &dyn Fn(&Plan) -> String| {
        let public = won
            .iter()
            .filter(|event| cx.is_public(event.plan.origin.audience));
        let latest = public
            .max_by_key(|event| event.plan.starts)
            .map(|Event { plan, .. }| {
                let name = tournament_name(plan, language);
                say!(
                    language,
                    "profile-latest-tournament",
                    name,
                    date = when(plan)
                )
            });
        (!won.is_empty()).then(|| [total].into_iter().chain(latest).join(" · "))
    };
    let season = |plan: &Plan| {
        plan.season()
            .map(|season| words::season(language, season))
            .unwrap_or_default()
    };
    let lines = [
        line(
            &editions,
            say!(language, "profile-tournaments", count = editions.len()),
            &|plan| markup::date(plan.starts),
        ),
        line(
            &seasons,
            say!(language, "profile-seasons", count = seasons.len()),
            &season,
        ),
    ];
    Ok(lines.into_iter().flatten().collect())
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
        _ => {
            let count = streak.unsigned_abs();
            Some(say!(language, "profile-streak-losses", count))
        }
    });
    parts.join(" · ")
}

fn plot(
    standing: &Standing,
    Appearance {
        language, theme, ..
    }: Appearance,
) -> Picture {
    let ratings = &standing.recent_ratings;
    let first = ratings.first().copied();
    let last = ratings.last().copied();
    let first = first.unwrap_or_default();
    let last = last.unwrap_or_default();
    let games = ratings.len().saturating_sub(1);
    let alt_text = say!(language, "alt-rating", first, last, games);
    let chart = RatingChart {
        title: caption(language, |language| {
            let variant = words::variant(language, standing.variant);
            say!(language, "chart-rating", variant)
        }),
        ratings: ratings.iter().map(|&points| points as f32).collect(),
        theme,
    };
    Picture::new("rating.png", alt_text, move || render::rating_png(&chart))
}
