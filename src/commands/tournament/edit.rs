//! `/tournament edit`, which changes one that has yet to begin, and tells its entrants.

use super::create::{NAME, STARTS};
use super::draft::Draft;
use super::starts::{self, TypedTime};
use super::which::{WHICH, meant};
use crate::commands::notice;
use crate::commands::options::Text;
use crate::commands::prelude::*;
use crate::model::tournament::{Edit, Plan};
use crate::model::{RoundNumber, TimeControl, TournamentId};
use crate::views::tournament_name;
use crate::words::when::When;

const CLOCK: CommandOption<TimeControl> = CommandOption::new("clock", "option-new-clock");
const ROUNDS: CommandOption<RoundNumber> = CommandOption::new("rounds", "option-new-rounds");
const NEW_START: CommandOption<TypedTime> = CommandOption::new(STARTS.name, "option-new-start");
const SKIP: CommandOption<bool> = CommandOption::new("skip", "option-skip");

pub const SPEC: Spec = Spec::Plain(Scope::Servers, "command-tournament-edit", OPTIONS);
const OPTIONS: &[&dyn AnyOption] = &[&NAME, &NEW_START, &CLOCK, &ROUNDS, &SKIP, &WHICH];

pub async fn run(cx: &Context) -> Handled {
    let id = meant(cx)?.id;
    let edit = Edit {
        name: cx.option(&NAME)?.map(|Text(name)| name),
        clock: cx.option(&CLOCK)?,
        rounds: cx.option(&ROUNDS)?,
        start: None,
        skips_a_week: cx.option(&SKIP)? == Some(true),
    };
    if edit.skips_a_week && cx.option(&NEW_START)?.is_some() {
        return Err(say!(cx.language, "refuse-skip-and-start").into());
    }
    let read = |TypedTime(typed)| starts::read(cx, &typed, Draft::Edit(id, edit.clone()));
    let when = cx.option(&NEW_START)?.map(read).transpose()?;
    apply(cx, id, edit, when).await
}

pub async fn apply(cx: &Context, id: TournamentId, mut edit: Edit, when: Option<When>) -> Handled {
    let own_zone = starts::server_zone(cx)?;
    edit.start = when.map(|when| (when.time, when.zone(&own_zone).clone()));
    let named_zone = edit.start.as_ref().map(|(_, zone)| zone.clone());
    let (tournament, before) = cx.service().edit_tournament(id, edit).await?;
    let plan = &tournament.event.plan;
    if *plan == before {
        return Err(say!(cx.language, "refuse-nothing-to-edit").into());
    }

    let name = tournament_name(plan, cx.language);
    let zone = named_zone
        .or(plan.weekly.as_ref().map(|weekly| weekly.zone.clone()))
        .unwrap_or(own_zone);
    let time = starts::local(cx.language, &zone, plan.starts, markup::code(&zone));
    let from_now = markup::relative(plan.starts);
    let mut answer = Message::new(say!(cx.language, "tournament-edited", name, time, from_now));
    if plan.weekly.is_some() {
        answer = answer.line(say!(cx.language, "tournament-edited-series"));
    }
    let told = notice::to_entrants(cx, &tournament, |language, who, by| {
        say!(
            language,
            "tournament-changed",
            who,
            by,
            changes = changes(language, &before, plan)
        )
    });
    cx.reply_in_place(View::from(answer).line(told.await?))
        .await
}

fn changes(language: Language, before: &Plan, plan: &Plan) -> String {
    let mut changes = vec![tournament_name(plan, language)];
    if plan.terms.clock != before.terms.clock {
        changes.push(words::clock_in_full(language, plan.terms.clock));
    }
    if let Some(RoundNumber(rounds)) = plan.rounds.filter(|_| plan.rounds != before.rounds) {
        changes.push(say!(language, "tournament-rounds-at-most", rounds));
    }
    let time = markup::date_and_time(plan.starts);
    changes.push(say!(
        language,
        "tournament-starts",
        time,
        when = markup::relative(plan.starts)
    ));
    changes.join(" · ")
}
