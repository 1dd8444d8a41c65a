//! One open page, from its first message to its last. It is sent the newest state and never a
//! backlog, so one that falls behind costs nothing.

use std::convert::Infallible;
use std::sync::{Arc, Weak};
use std::time::Duration;

use axum::extract::ws::WebSocket;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

use super::listener::{Admission, TIME_TO_AUTHENTICATE};
use super::protocol::{FromPage, Parting, Socket, TabId, ToPage};
use super::{actions, files};
use crate::app::App;
use crate::model::{
    Evidence, Game, GameId, Language, Link, LinkDigest, Member, MemberId, RequestId, Route, Version,
};
use crate::registry::{Hold, Registry};
use crate::service::{Actor, ServiceError, Subscriber, digest_of};
use crate::store::StoreError;
use crate::views::page::{Clocks, Delay};
use crate::views::{Appearance, BoardView};
use crate::words::say;

const MAX_PAGES_FOR_A_LINK: usize = 4;
/// A page pings every five seconds. After this long without, nobody is taken to be looking at it.
const AWAY_AFTER: Duration = Duration::from_secs(12);
/// A browser lets a hidden page ping only once a minute.
const GONE_AFTER: Duration = Duration::from_secs(90);
/// A rematch and a link's end change no game, so a finished game's page looks for them.
const LOOK_AHEAD_EVERY: Duration = Duration::from_millis(500);
/// A page that has not answered its turn by then may be dead, and the chat must show that instead.
const TIME_TO_ANSWER: Duration = Duration::from_secs(2);
/// For so long a match's first result stays, before its second game.
const BEFORE_A_SEQUEL: Duration = Duration::from_secs(2);

type Feed = watch::Sender<Option<Arc<Game>>>;

/// All that are open.
pub struct Pages {
    app: Arc<App>,
    stop: CancellationToken,
    feeds: Registry<GameId, Feed>,
    /// Each is cancelled when its link is revoked.
    links: Registry<LinkDigest, CancellationToken>,
    /// A tab's new socket ends its old one, which a lost network may have left half open.
    tabs: Registry<(LinkDigest, TabId), watch::Sender<()>>,
}

struct Page<'a> {
    pages: &'a Pages,
    socket: &'a mut Socket,
    link: Link,
    game: Arc<Game>,
    feed: Hold<GameId, Feed>,
    changes: watch::Receiver<Option<Arc<Game>>>,
    /// While its member is looking at it.
    presence: Option<Hold<(GameId, MemberId), ()>>,
    /// If its member is a player.
    seat: Option<Hold<GameId, ()>>,
    last_heard: Instant,
    shown: Option<Shown>,
    shown_at: Instant,
}

/// What tells one state of a page from another, but for its clocks.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Shown {
    game: GameId,
    version: Version,
    members: usize,
    is_walking: bool,
    delay: Option<Delay>,
    /// With how many have yet to accept it.
    rematch: Option<(RequestId, usize)>,
}

impl Subscriber for Pages {
    fn game_changed(&self, game: &Game, _: Actor) {
        if let Some(feed) = self.feeds.get(game.id) {
            feed.send_replace(Some(Arc::new(game.clone())));
        }
    }

    fn link_revoked(&self, digest: LinkDigest) {
        if let Some(revoked) = self.links.get(digest) {
            revoked.cancel();
        }
    }
}

impl From<ServiceError> for Parting {
    fn from(error: ServiceError) -> Self {
        match error {
            ServiceError::UnknownGame(_) => Self::LinkEnded,
            // The store logs a failure itself, and the page tries again.
            _ => Self::Gone,
        }
    }
}

impl From<StoreError> for Parting {
    fn from(_: StoreError) -> Self {
        Self::Gone
    }
}

impl Pages {
    pub fn new(app: &Arc<App>, stop: CancellationToken) -> Arc<Self> {
        Arc::new_cyclic(|pages: &Weak<Self>| {
            app.service().subscribe(pages.clone());
            Self {
                app: Arc::clone(app),
                stop,
                feeds: Registry::default(),
                links: Registry::default(),
                tabs: Registry::default(),
            }
        })
    }

    /// `language` is the browser's, for as long as no link says otherwise.
    pub async fn serve(
        self: Arc<Self>,
        socket: WebSocket,
        admission: Arc<Admission>,
        mut language: Language,
    ) {
        let mut socket = Socket::new(socket);
        let Err(parting) = self.admit(&mut socket, &admission, &mut language).await;
        let reason = match parting {
            Parting::Gone => return,
            Parting::LinkEnded => say!(language, "page-link-ended"),
            Parting::TooManyPages => say!(language, "page-too-many", limit = MAX_PAGES_FOR_A_LINK),
            Parting::Misbehaved => say!(language, "page-offline"),
        };
        let is_final = parting == Parting::LinkEnded;
        let _ = socket.send(&ToPage::Closed { reason, is_final }).await;
    }

    async fn admit(
        &self,
        socket: &mut Socket,
        admission: &Admission,
        language: &mut Language,
    ) -> Result<Infallible, Parting> {
        let first = timeout(TIME_TO_AUTHENTICATE, socket.receive()).await;
        let FromPage::Hello {
            secret,
            tab,
            visible,
        } = first.map_err(|_| Parting::Gone)??
        else {
            return Err(Parting::Misbehaved);
        };
        let service = self.app.service();
        // Held before the link is read, so that no revocation can come between.
        let digest = digest_of(&secret);
        let revoked = self.links.hold(digest);
        let link = service.tables().link(digest)?.ok_or(Parting::LinkEnded)?;
        *language = link.language;
        let tab = self.tabs.hold((digest, tab));
        tab.value.send_replace(());
        let replaced = tab.value.subscribe();
        if revoked.holders > MAX_PAGES_FOR_A_LINK {
            return Err(Parting::TooManyPages);
        }
        let game = service.tables().linked_game(&link, service.now().wall)?;
        let mut page = Page::open(self, socket, link, game.ok_or(Parting::LinkEnded)?).await?;
        page.note_heard(visible).await?;
        admission.note_authenticated();
        let open = &self.app.metrics().live_boards;
        open.inc();
        let parting = page.follow(&revoked.value, replaced).await;
        open.dec();
        page.note_away().await?;
        parting
    }
}

impl<'a> Page<'a> {
    async fn open(
        pages: &'a Pages,
        socket: &'a mut Socket,
        link: Link,
        game: Game,
    ) -> Result<Self, Parting> {
        let feed = pages.feeds.hold(game.id);
        let mut page = Self {
            pages,
            socket,
            link,
            changes: feed.value.subscribe(),
            feed,
            game: Arc::new(game),
            presence: None,
            last_heard: Instant::now(),
            seat: None,
            shown: None,
            shown_at: Instant::now(),
        };
        page.turn_to(page.game.id).await?;
        Ok(page)
    }

    async fn turn_to(&mut self, id: GameId) -> Result<(), Parting> {
        let service = self.pages.app.service();
        self.feed = self.pages.feeds.hold(id);
        self.changes = self.feed.value.subscribe();
        // Only now, so that no change is missed.
        self.game = Arc::new(service.game(id).await?);
        self.seat = self
            .game
            .seat_of(self.link.member)
            .map(|_| service.open_live_boards.hold(id));
        if self.presence.is_some() {
            self.presence = Some(service.at_live_boards.hold((id, self.link.member)));
        }
        Ok(())
    }

    async fn follow(
        &mut self,
        revoked: &CancellationToken,
        mut replaced: watch::Receiver<()>,
    ) -> Result<Infallible, Parting> {
        self.show(true).await?;
        let mut looked_ahead = Instant::now();
        loop {
            let is_between_games = !self.game.is_running() && self.presence.is_some();
            let patience_ends = match self.presence {
                None => self.last_heard + GONE_AFTER,
                Some(_) if self.holds_an_untimed_turn() => {
                    self.shown_at.max(self.last_heard) + TIME_TO_ANSWER
                }
                Some(_) => self.last_heard + AWAY_AFTER,
            };
            tokio::select! {
                biased;
                () = revoked.cancelled() => return Err(Parting::LinkEnded),
                () = self.pages.stop.cancelled() => return Err(Parting::Gone),
                _ = replaced.changed() => return Err(Parting::Gone),
                _ = self.changes.changed() => {
                    self.take_changes();
                    self.show(true).await?;
                }
                // Its work is large, and an idle page must not keep room for it.
                message = self.socket.receive() => Box::pin(self.answer(message?)).await?,
                () = sleep_until(looked_ahead + LOOK_AHEAD_EVERY), if is_between_games => {
                    looked_ahead = Instant::now();
                    self.show(false).await?;
                }
                () = sleep_until(patience_ends) => {
                    self.presence.as_ref().ok_or(Parting::Gone)?;
                    self.note_away().await?;
                }
            }
        }
    }

    async fn answer(&mut self, message: FromPage) -> Result<(), Parting> {
        let app = &self.pages.app;
        match message {
            FromPage::Hello { .. } => Err(Parting::Misbehaved),
            FromPage::Ping { visible } => {
                self.note_heard(visible).await?;
                if self.holds_an_untimed_turn() {
                    let shown = Evidence::Shown(self.game.version());
                    app.service().report(self.game.id, shown).await?;
                    self.take_changes();
                }
                self.show(true).await
            }
            FromPage::Act { id, game, action } => {
                self.note_heard(true).await?;
                let acting = actions::serve(app, &self.link, &self.game, game, action);
                let refusal = app.service().tasks.track_future(acting).await;
                self.take_changes();
                self.show(false).await?;
                self.socket.send(&ToPage::Done { id, refusal }).await
            }
        }
    }

    fn holds_an_untimed_turn(&self) -> bool {
        self.game.awaits_board() && self.game.is_turn_of(self.link.member)
    }

    async fn note_heard(&mut self, is_visible: bool) -> Result<(), Parting> {
        self.last_heard = Instant::now();
        if !is_visible {
            return self.note_away().await;
        }
        let present = &self.pages.app.service().at_live_boards;
        self.presence = Some(present.hold((self.game.id, self.link.member)));
        Ok(())
    }

    async fn note_away(&mut self) -> Result<(), Parting> {
        if self.presence.take().is_some() && self.game.is_turn_of(self.link.member) {
            let service = self.pages.app.service();
            Box::pin(service.note_left_live_board(self.game.id, self.link.member)).await?;
        }
        Ok(())
    }

    fn take_changes(&mut self) {
        if let Some(game) = &*self.changes.borrow_and_update() {
            self.game = Arc::clone(game);
        }
    }

    /// Sends the state if it has changed, and else the clocks if they `are_due`.
    fn show(&mut self, are_due: bool) -> impl Future<Output = Result<(), Parting>> {
        Box::pin(async move {
            if !self.game.is_running() {
                self.look_ahead().await?;
            }
            for message in self.news(are_due)? {
                self.socket.send(&message).await?;
            }
            Ok(())
        })
    }

    /// Goes on to the game that has followed this one, if the link is still good.
    async fn look_ahead(&mut self) -> Result<(), Parting> {
        let service = self.pages.app.service();
        let stored = service.game(self.game.id).await?;
        if stored.started != self.game.started {
            return Err(Parting::LinkEnded);
        }
        let latest = service
            .tables()
            .latest_successor(stored, service.now().wall)?;
        let latest = latest.ok_or(Parting::LinkEnded)?.id;
        let is_result_fresh = self.shown.is_some_and(|shown| {
            shown.version != self.game.version() || self.shown_at.elapsed() < BEFORE_A_SEQUEL
        });
        if latest == self.game.id || self.game.sequel().is_some() && is_result_fresh {
            return Ok(());
        }
        self.turn_to(latest).await
    }

    /// Why the mover's clock stands, where the game itself does not say.
    fn delay(&self) -> Option<Delay> {
        let service = self.pages.app.service();
        let game = &self.game;
        let is_away = |mover: &Member| {
            !service.is_at_live_board(game.id, mover.id) && mover.id != self.link.member
        };
        if !game.is_running() {
            None
        } else if !service.clock.is_running() {
            Some(Delay::Outage)
        } else {
            let is_unseen = game.route() == Route::Tokens && game.awaits_board();
            (is_unseen && game.mover().member().is_some_and(is_away)).then_some(Delay::Unseen)
        }
    }

    fn news(&mut self, are_clocks_due: bool) -> Result<Vec<ToPage>, Parting> {
        let service = self.pages.app.service();
        let game = &*self.game;
        let now = service.now();
        let seat = game.seat_of(self.link.member);
        let rematch = if game.is_running() {
            None
        } else {
            service.rematch_offer(game, now.uptime)?
        };
        let current = Shown {
            game: game.id,
            version: game.version(),
            members: game.members().count(),
            delay: self.delay(),
            is_walking: seat.is_some_and(|seat| game.is_walking(seat)),
            rematch: rematch
                .as_ref()
                .map(|offer| (offer.request, offer.invited.len())),
        };
        let clocks = Clocks::of(game, now.uptime, service.clock.is_running());
        let before = self.shown.replace(current);
        if before == Some(current) {
            return Ok(are_clocks_due
                .then_some(ToPage::Clocks(clocks))
                .into_iter()
                .collect());
        }
        self.shown_at = Instant::now();
        let is_new_game = before.is_none_or(|before| before.game != game.id);
        let tables = service.tables();
        let settings = tables.club(game.id.club)?.settings;
        let appearance = Appearance::private(
            &settings,
            self.link.language,
            &tables.person(self.link.member)?,
        );
        let view = BoardView::new(game, appearance, now);
        let layout = is_new_game.then(|| ToPage::Layout(view.page_layout(seat), *files::CHECKSUM));
        let state = ToPage::State(
            Box::new(view.page_state(seat, rematch.as_ref(), current.delay)),
            clocks,
        );
        Ok(layout.into_iter().chain([state]).collect())
    }
}
