//! Where a game may start, and which challenges reach beyond their channel.

use crate::chat::{ChannelKind, Permission, Place};
use crate::commands::audience;
use crate::commands::prelude::*;
use crate::model::{Challenge, ClubId, Home, Origin, Settings};
use crate::views::computer_button;

pub enum Site {
    Here,
    Thread(ThreadReason),
}

#[derive(Clone, Copy)]
pub enum ThreadReason {
    ChannelBusy,
    Settings,
}

impl ThreadReason {
    /// `why` says why no thread can be opened.
    pub fn refuse(self, language: Language, why: String) -> Refusal {
        Refusal::from(match self {
            Self::ChannelBusy => say!(language, "refuse-busy", why),
            Self::Settings => say!(language, "refuse-thread-required", why),
        })
    }

    pub fn refuse_for_lack_of(self, language: Language, lacking: &[Permission]) -> Refusal {
        let permissions = words::permissions(language, lacking);
        self.refuse(language, say!(language, "no-thread-lacking", permissions))
    }
}

/// Gives the settings that it went by.
pub fn check_games_are_allowed(cx: &Context, place: &Place) -> Result<Settings, Refusal> {
    let language = cx.language;
    let settings = cx.tables().club(place.club)?.settings;
    if !cx.chat().is_in(place.club) {
        let link = cx.chat().invite_link().unwrap_or_default();
        return Err(say!(language, "refuse-no-bot", link).into());
    }
    if let ClubId::Conversation {
        server: Some(server),
        ..
    } = place.club
        && cx.chat().is_in(ClubId::Server(server))
    {
        return Err(say!(language, "refuse-bot-has-joined").into());
    }
    if !settings.allows_games_in(place.channel, place.parent()) {
        let channels = markup::channels(&settings.channels);
        return Err(say!(language, "refuse-wrong-channel", channels).into());
    }
    Ok(settings)
}

/// Where a game that started now would be played.
pub fn choose(cx: &Context, place: &Place) -> Result<Site, Refusal> {
    let language = cx.language;
    let settings = check_games_are_allowed(cx, place)?;
    let lacking = place.lacking_to_play();
    if !lacking.is_empty() {
        let permissions = words::permissions(language, &lacking);
        return Err(say!(language, "refuse-lacking", permissions).into());
    }
    let is_busy = cx
        .service()
        .running_game(place.club, place.channel)?
        .is_some();
    let reason = match place.kind {
        ChannelKind::Text if settings.always_threads => ThreadReason::Settings,
        ChannelKind::Text if is_busy => ThreadReason::ChannelBusy,
        ChannelKind::Direct if is_busy => return Err(say!(language, "refuse-busy-direct").into()),
        ChannelKind::Conversation {
            is_forced_private: true,
        } => return Err(say!(language, "refuse-forced-private").into()),
        ChannelKind::Conversation { .. } if is_busy => {
            return Err(say!(language, "refuse-busy-conversation").into());
        }
        _ if is_busy => {
            return Err(
                ThreadReason::ChannelBusy.refuse(language, say!(language, "no-thread-here"))
            );
        }
        _ => return Ok(Site::Here),
    };
    match &place.lacking_for_threads()[..] {
        [] => Ok(Site::Thread(reason)),
        lacking => Err(reason.refuse_for_lack_of(language, lacking)),
    }
}

/// Of a game that starts where the request was made.
pub fn origin(cx: &Context) -> Origin {
    Origin {
        request: cx.responder.token.id,
        audience: audience::of_place(cx),
        opened_thread: false,
    }
}

/// Of a challenge that is posted where the request was made.
pub fn home(cx: &Context) -> Home {
    let place = cx.place();
    Home {
        audience: audience::of_place(cx),
        has_threads: place.kind == ChannelKind::Text && place.lacking_for_threads().is_empty(),
    }
}

/// Whether members of other channels may meet it: everyone can see its own, and games may start there.
pub fn is_open_to_the_server(cx: &Context, settings: &Settings, challenge: &Challenge) -> bool {
    let is_open = |Home { audience, .. }| {
        cx.is_public(audience)
            && settings.allows_games_in(challenge.channel, Some(audience.channel))
    };
    challenge.follows().is_none() && challenge.home.is_some_and(is_open)
}

/// Offers the computer to a member who waits for `open`, unless that game would block one of them.
pub fn computer_meanwhile(cx: &Context, open: &[Challenge]) -> Option<Button> {
    let may_block = |open: &Challenge| open.channel == cx.place().channel && !home(cx).has_threads;
    let variant = open
        .last()
        .map(|open| open.terms.variant)
        .unwrap_or_default();
    (!open.iter().any(may_block)).then(|| computer_button(variant, cx.language))
}

/// The channel of a challenge that was posted elsewhere, as it was then.
pub fn place_of(challenge: &Challenge, home: Home) -> Place {
    let kind = if home.audience.channel != challenge.channel {
        ChannelKind::Thread {
            parent: Some(home.audience.channel),
            is_private: false,
        }
    } else if home.has_threads {
        ChannelKind::Text
    } else {
        ChannelKind::Other
    };
    Place {
        club: challenge.club,
        channel: challenge.channel,
        kind,
        lacking: Vec::new(),
    }
}
