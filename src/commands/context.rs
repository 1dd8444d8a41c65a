//! One request being served.

use std::sync::Arc;

use super::limits::{Expense, Limits};
use super::repeats::Repeats;
use super::tournament::Drafts;
use super::{CommandOption, Handled, OptionType, Refusal};
use crate::ai::Computer;
use crate::chat::{
    Authority, Chat, Message, Messenger, Options, Place, Responder, Response, Value, Visibility,
};
use crate::delivery::{Delivery, Posting, Surface, Via, Viewer, paint};
use crate::metrics::Metrics;
use crate::model::{
    Audience, ClubId, Day, Game, GameId, GameNumber, Language, Member, Moment, Person, ServerId,
    Theme, Timestamp, Topic,
};
use crate::service::{Actor, Caller, GameAction, Service, ServiceError, check_button};
use crate::store::Tables;
use crate::views::{Appearance, View};
use crate::words::{self, markup, say};

/// What every request is served with.
#[derive(Clone)]
pub struct Backend {
    pub service: Arc<Service>,
    pub delivery: Arc<Delivery>,
    pub messenger: Arc<Messenger>,
    pub limits: Arc<Limits>,
    pub repeats: Arc<Repeats>,
    pub drafts: Arc<Drafts>,
    pub metrics: Arc<Metrics>,
}

pub(super) struct Context {
    pub backend: Backend,
    pub responder: Arc<Responder>,
    pub surface: Surface,
    pub member: Member,
    pub language: Language,
    pub authority: Authority,
    pub subcommand: Option<String>,
    /// A button has none.
    pub options: Options,
    /// When the request arrived.
    pub now: Moment,
}

impl Context {
    pub fn service(&self) -> &Service {
        &self.backend.service
    }

    pub fn tables(&self) -> &Tables {
        self.service().tables()
    }

    pub fn delivery(&self) -> &Arc<Delivery> {
        &self.backend.delivery
    }

    pub fn chat(&self) -> &dyn Chat {
        &*self.backend.messenger.chat
    }

    pub fn place(&self) -> &Place {
        &self.responder.place
    }

    pub fn caller(&self) -> Caller {
        Caller {
            id: self.member.id,
            channel: Some(self.place().channel),
            message: self.responder.pressed.map(|pressed| pressed.message),
            at: self.now,
        }
    }

    /// A client may send anything, whatever the command's spec says.
    pub fn option<T: OptionType>(&self, option: &CommandOption<T>) -> Result<Option<T>, Refusal> {
        let language = self.language;
        let name = option.name;
        let read = |value: &Value| match value {
            Value::Bot => Err(say!(language, "refuse-bot").into()),
            _ => T::read(value).ok_or_else(|| say!(language, "refuse-bad-option", name).into()),
        };
        self.options.get(name).map(read).transpose()
    }

    pub fn require_server(&self) -> Result<ServerId, Refusal> {
        match self.place().club {
            ClubId::Server(server) => Ok(server),
            _ => Err(say!(self.language, "refuse-servers-only").into()),
        }
    }

    /// Whether everyone could see a channel then, and still can.
    pub fn is_public(&self, audience: Audience) -> bool {
        audience.is_everyone && self.chat().is_public(self.place().club, audience.channel)
    }

    pub fn can_afford(&self, expense: Expense) -> bool {
        self.backend
            .limits
            .has_room(self.member.id, expense, self.now.uptime)
    }

    pub fn charge(&self, expense: Expense) -> Handled {
        let charged = self
            .backend
            .limits
            .charge(self.member.id, expense, self.now.uptime);
        charged.map_err(|until| {
            let when = markup::relative(self.now.wall_at(until));
            Refusal::from(match expense {
                Expense::Thread => say!(self.language, "refuse-too-many-threads", when),
                Expense::Share => say!(self.language, "refuse-too-many-shares", when),
                _ => say!(self.language, "refuse-too-often", when),
            })
        })
    }

    pub async fn subscribe(&self, topic: Topic, is_wanted: bool) -> Handled {
        let club = self.place().club;
        Ok(self
            .service()
            .set_subscribed(self.member.id, club, topic, is_wanted)
            .await?)
    }

    /// For a caller who has just been promised a mention.
    pub fn warning_of_pings_off(&self) -> Result<Option<String>, Refusal> {
        let wants_pings = self.tables().person(self.member.id)?.wants_pings;
        Ok((!wants_pings).then(|| say!(self.language, "tournament-pings-off")))
    }

    /// Runs a short search or other such work for the caller, in their turn.
    pub async fn think<T: Send + 'static>(
        &self,
        search: impl FnOnce(&mut Computer) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        Ok(self.service().pool.study(self.member.id, search).await?)
    }

    pub fn puzzle_day(&self) -> Result<Day, Refusal> {
        Ok(self.tables().puzzle_day(self.place().club, self.now.wall)?)
    }

    /// With when the next day's comes.
    pub fn puzzle_day_and_end(&self) -> Result<(Day, Timestamp), Refusal> {
        let today = self.puzzle_day()?;
        let settings = self.tables().club(self.place().club)?.settings;
        Ok((today, settings.puzzle_time(today.next())))
    }

    pub fn theme(&self) -> Result<Theme, Refusal> {
        Ok(self.appearance()?.theme)
    }

    /// For a private message.
    pub fn appearance(&self) -> Result<Appearance, Refusal> {
        self.appearance_for(&self.tables().person(self.member.id)?)
    }

    fn appearance_for(&self, reader: &Person) -> Result<Appearance, Refusal> {
        let settings = self.tables().club(self.place().club)?.settings;
        Ok(Appearance::private(&settings, self.language, reader))
    }

    /// For a public message of something begun in `language`.
    pub fn public_appearance(&self, language: Language) -> Result<Appearance, Refusal> {
        Ok(self.delivery().appearance(self.place().club, language)?)
    }

    /// This club's game of that number, or else the channel's running or last one.
    pub fn game_id(&self, number: impl Into<Option<GameNumber>>) -> Result<GameId, Refusal> {
        let &Place { club, channel, .. } = self.place();
        match number.into() {
            Some(number) => Ok(GameId { club, number }),
            None => self
                .service()
                .latest_game(club, channel)?
                .ok_or(Refusal::NoGame),
        }
    }

    /// The game that [`Self::game_id`] names.
    pub async fn game(&self, number: impl Into<Option<GameNumber>>) -> Result<Game, Refusal> {
        let game = self.service().game(self.game_id(number)?).await?;
        check_button(&game, self.caller())?;
        Ok(game)
    }

    pub fn running_game(&self) -> Result<Option<Game>, Refusal> {
        let place = self.place();
        Ok(self.service().running_game(place.club, place.channel)?)
    }

    /// Whether the caller has a game in this channel, or has voted in one, which then takes all their typed moves.
    pub fn plays_here(&self) -> Result<bool, Refusal> {
        Ok(match self.running_game()? {
            Some(game) if game.crowd().is_some() => {
                self.tables().ballot(game.id, self.member.id)?.is_some()
            }
            game => game.is_some_and(|game| game.contender(self.member.id).is_ok()),
        })
    }

    pub async fn act(&self, id: GameId, action: GameAction) -> Result<Game, ServiceError> {
        self.service()
            .act(id, Actor::Member(self.caller()), action)
            .await
    }

    pub fn viewer(&self) -> Result<Viewer<'_>, Refusal> {
        let member = self.tables().person(self.member.id)?;
        Ok(Viewer {
            delivery: self.delivery(),
            responder: &self.responder,
            surface: self.surface,
            appearance: self.appearance_for(&member)?,
            member,
        })
    }

    /// Shows what the request has done to a game. A private prompt says `done` as it goes.
    pub async fn show_change(&self, game: &Game, done: String) -> Handled {
        self.warn_of(self.viewer()?.show_change(game, done).await)
            .await
    }

    pub async fn show(&self, game: &Game, via: Via) -> Handled {
        self.warn_of(self.viewer()?.show(game, via).await).await
    }

    async fn warn_of(&self, posting: Posting) -> Handled {
        let language = self.language;
        let names = |permissions: &[_]| words::permissions(language, permissions);
        let warning = match (posting, &self.place().lacking_to_play()[..]) {
            (Posting::Allowed, _) => return Ok(()),
            (Posting::ForcedPrivate, _) => say!(language, "refuse-forced-private"),
            (Posting::Forbidden, []) => {
                let permissions = names(&self.place().needed_to_play());
                say!(language, "warn-cannot-post", permissions)
            }
            (Posting::Forbidden, lacking) => {
                say!(language, "warn-lacking", permissions = names(lacking))
            }
        };
        self.reply(Message::new(warning)).await
    }

    /// Answers a press on a public message so that its token can edit that, however old it is.
    pub async fn keep_token_for_pressed(&self) {
        if self.responder.pressed_in_public().is_some() {
            self.responder.defer().await;
        }
    }

    /// Says "thinking…", ahead of slow work or a large upload.
    pub async fn defer_reply(&self, visibility: Visibility) {
        self.responder
            .respond(Response::DeferReply(visibility))
            .await;
    }

    /// Shows the caller alone a new message.
    pub async fn reply(&self, view: impl Into<View>) -> Handled {
        let message = self.private_message(view.into()).await?;
        self.responder.reply_privately(&message).await;
        Ok(())
    }

    /// As [`Self::reply`], but in place of the pressed message if that is private.
    pub async fn reply_in_place(&self, view: impl Into<View>) -> Handled {
        let message = self.private_message(view.into()).await?;
        self.responder.reply_in_place(&message).await;
        Ok(())
    }

    pub async fn private_message(&self, mut view: View) -> Result<Message, Refusal> {
        if view.picture.is_some() {
            view = view.worded_for(self.appearance()?);
        }
        Ok(self.with_install_note(paint(view).await?))
    }

    /// In a conversation, only those who have added the app have commands.
    pub fn may_lack_commands(&self) -> bool {
        self.place().club.is_conversation() && self.responder.pressed.is_some()
    }

    /// Tells a friend who has only buttons why they lack the commands that an answer names.
    fn with_install_note(&self, message: Message) -> Message {
        if !self.may_lack_commands() || !names_a_command(&message.text) {
            return message;
        }
        let link = self.chat().install_link().map(|link| format!(" <{link}>"));
        let note = say!(self.language, "commands-need-app") + &link.unwrap_or_default();
        message.line(markup::small(note))
    }
}

/// A member's name cannot match, as its slashes are followed by an invisible space.
fn names_a_command(text: &str) -> bool {
    text.split(" /")
        .skip(1)
        .any(|rest| rest.starts_with(|c: char| c.is_ascii_lowercase()))
}
