//! `/tournament`, and a tournament's buttons. The scheduler does all that follows from them.

mod create;
mod draft;
mod edit;
mod entry;
mod series;
mod starts;
mod which;

use std::time::Duration;

pub use draft::Drafts;
pub use starts::suggest;

use crate::chat::{PageNumber, TournamentButton};
use crate::commands::notice;
use crate::commands::prelude::*;
use crate::model::tournament::{Event, Stage, TournamentRefusal};
use crate::model::{ChannelId, RequestId, RoundNumber, Timestamp, TournamentId, TournamentSerial};
use crate::service::ServiceError;
use crate::views::{TournamentView, tournament_name};
use draft::Draft;
use which::{WHICH, is_here, likeliest, meant};

/// A start that is earlier than this may catch the entrants away, and so is asked about.
const A_LITTLE_EARLY: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Copy, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Subcommand {
    Create,
    Edit,
    Start,
    Remove,
    Cancel,
    Standings,
}

pub const SPEC: Spec = Spec::Group(Scope::Servers, "command-tournament", &SUBCOMMANDS);

const SUBCOMMANDS: [(&str, Spec); 6] = [
    ("create", create::SPEC),
    ("edit", edit::SPEC),
    ("start", START),
    ("remove", entry::REMOVE),
    ("cancel", CANCEL),
    ("standings", STANDINGS),
];
const START: Spec = Spec::Plain(Scope::Servers, "command-tournament-start", &[&WHICH]);
const CANCEL: Spec = Spec::Plain(Scope::Servers, "command-tournament-cancel", &[&WHICH]);
const STANDINGS: Spec = Spec::Plain(Scope::Servers, "command-tournament-standings", &[&WHICH]);

pub async fn run(cx: &Context) -> Handled {
    cx.require_server()?;
    let subcommand = cx.subcommand.as_deref().and_then(|name| name.parse().ok());
    match subcommand.ok_or(Refusal::Unknown)? {
        Subcommand::Standings => {
            let (event, other) = likeliest(cx)?;
            standings(cx, event.id, PageNumber::default(), other).await
        }
        _ if !cx.authority.is_organiser => Err(organisers_only(cx)),
        Subcommand::Create => create::run(cx).await,
        Subcommand::Edit => edit::run(cx).await,
        Subcommand::Start => start_or_ask(cx, meant(cx)?.id).await,
        Subcommand::Remove => entry::remove(cx).await,
        Subcommand::Cancel => ask_to_cancel(cx, &meant(cx)?).await,
    }
}

pub async fn choose_start(cx: &Context, request: RequestId, time: Timestamp) -> Handled {
    if !cx.authority.is_organiser {
        return Err(organisers_only(cx));
    }
    match starts::chosen(cx, request, time)? {
        (Draft::New(new), when) => create::create(cx, new, when).await,
        (Draft::Edit(id, edit), when) => edit::apply(cx, id, edit, Some(when)).await,
    }
}

pub async fn press(
    cx: &Context,
    channel: ChannelId,
    serial: TournamentSerial,
    button: TournamentButton,
) -> Handled {
    let id = TournamentId {
        server: cx.require_server()?,
        channel,
        serial,
    };
    match button {
        TournamentButton::Standings(page) => standings(cx, id, page, None).await,
        TournamentButton::Season => series::show_season(cx, id).await,
        TournamentButton::Remind(is_wanted) => series::set_reminded(cx, id, is_wanted).await,
        TournamentButton::Join => entry::join(cx, id).await,
        TournamentButton::Leave => entry::leave(cx, id).await,
        _ if !cx.authority.is_organiser => Err(organisers_only(cx)),
        TournamentButton::Start(round) => start(cx, id, round).await,
        TournamentButton::Cancel => cancel(cx, id).await,
    }
}

fn organisers_only(cx: &Context) -> Refusal {
    say!(cx.language, "refuse-organisers-only").into()
}

/// `other` is its channel's other open tournament.
async fn standings(
    cx: &Context,
    id: TournamentId,
    page: PageNumber,
    other: Option<Event>,
) -> Handled {
    let language = cx.language;
    let tournament = cx.service().tournament(id).await?;
    let series = cx.tables().series_record(&tournament.event, 1)?;
    let is_allowed = cx.service().is_allowed(id)?;
    let view = TournamentView::new(&tournament, series.as_ref(), is_allowed, cx.appearance()?);
    let to = |page| Control::tournament(id, TournamentButton::Standings(page));
    let mut buttons = page.buttons(language, view.has_page_after(page), to);
    let first_page = |event: Event| {
        Control::tournament(event.id, TournamentButton::Standings(PageNumber::default()))
    };
    if tournament.rounds.is_empty() {
        // A weekly tournament makes way for the next as it ends.
        let earlier = cx
            .tables()
            .events_in(id)?
            .into_iter()
            .rfind(Event::has_podium);
        buttons.extend(
            earlier
                .map(|last| Button::new(first_page(last), say!(language, "button-last-results"))),
        );
    }
    buttons
        .extend(other.map(|other| {
            Button::new(first_page(other), say!(language, "button-other-tournament"))
        }));
    cx.reply_in_place(view.private_view(cx.member.id, page).buttons(buttons))
        .await
}

async fn start_or_ask(cx: &Context, id: TournamentId) -> Handled {
    let language = cx.language;
    let tournament = cx.service().tournament(id).await?;
    tournament
        .clone()
        .skip_wait(cx.now.wall)
        .map_err(ServiceError::from)?;
    if !cx.service().is_allowed(id)? {
        return Err(say!(language, "tournament-not-allowed-warning").into());
    }
    let event = &tournament.event;
    let round = RoundNumber(tournament.round_number().0 + 1);
    let due = match event.stage {
        Stage::Waiting(wait) => wait.until,
        Stage::Playing(_) | Stage::Over(_) => cx.now.wall,
    };
    if is_here(cx, event) && due.since(cx.now.wall) <= A_LITTLE_EARLY {
        return start(cx, id, round).await;
    }
    let name = tournament_name(&event.plan, language);
    let channel = markup::channels(&[id.channel]);
    let when = markup::relative(due);
    let question = say!(
        language,
        "tournament-start-ask",
        round = round.0,
        name,
        channel,
        when
    );
    let confirm = Control::tournament(id, TournamentButton::Start(round));
    let confirm = Button::new(confirm, say!(language, "button-start-now"));
    let wait = Button::new(Control::Dismiss, say!(language, "button-cancel"));
    cx.reply(Message::new(question).asking(confirm, wait)).await
}

async fn start(cx: &Context, id: TournamentId, round: RoundNumber) -> Handled {
    let name = tournament_name(&cx.service().tournament(id).await?.event.plan, cx.language);
    cx.service().skip_tournaments_wait(id, round).await?;
    let starting = say!(cx.language, "tournament-starting", round = round.0, name);
    cx.reply_in_place(Message::new(starting)).await
}

async fn ask_to_cancel(cx: &Context, event: &Event) -> Handled {
    if event.is_over() {
        return Err(ServiceError::from(TournamentRefusal::Over).into());
    }
    let language = cx.language;
    let name = tournament_name(&event.plan, language);
    let channel = markup::channels(&[event.id.channel]);
    let mut lines = vec![say!(language, "tournament-cancel-ask", name, channel)];
    if matches!(event.stage, Stage::Playing(_)) {
        lines.push(say!(language, "tournament-cancel-games"));
    }
    lines.extend(
        event
            .plan
            .weekly
            .as_ref()
            .map(|_| say!(language, "tournament-cancel-series")),
    );
    let confirm = Control::tournament(event.id, TournamentButton::Cancel);
    let confirm = Button::new(confirm, say!(language, "button-cancel-tournament"));
    let keep = Button::new(Control::Dismiss, say!(language, "button-keep-tournament"));
    cx.reply(Message::lines(lines).asking(confirm, keep)).await
}

async fn cancel(cx: &Context, id: TournamentId) -> Handled {
    let tournament = cx.service().cancel_tournament(id).await?;
    let done = Message::new(if tournament.event.id == id {
        say!(cx.language, "tournament-cancelled")
    } else {
        say!(cx.language, "tournament-cancelled-next")
    });
    let told = notice::to_entrants(cx, &tournament, |language, who, by| {
        say!(
            language,
            "notice-cancelled",
            who,
            by,
            name = tournament_name(&tournament.event.plan, language)
        )
    });
    cx.reply_in_place(View::from(done).line(told.await?)).await
}
