//! Requests and messages, free of any chat service's types, and the ways to deliver a message.

mod api;
mod control;
mod message;
mod messenger;
mod request;
mod responder;

pub use api::{Address, Chat, ChatError, ChatFault, ChatResult, Response, Restriction};
pub use control::{
    ChallengeButton, Chapter, Control, GamesDigest, OfferButton, PageNumber, Preference, Purpose,
    Setting, SettingsPage, Target, TournamentButton,
};
pub use message::{
    ActionRow, Button, ChannelMenu, Choice, File, Form, LinkButton, MAX_BUTTONS_IN_ROW,
    MAX_CHOICES, MAX_FORM_TEXT, MAX_PINGS, MAX_TEXT, MAX_THREAD_NAME, Message, Style, clip, length,
};
pub use messenger::Messenger;
pub use request::{
    Arrival, Authority, ChannelKind, CommandSpec, Input, OptionKind, OptionSpec, Options,
    Permission, Place, Pressed, Request, Scope, Token, Upload, Value, Visibility,
};
pub use responder::{Placement, PrivateMessage, Reach, Responder};
