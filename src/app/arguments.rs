//! A command's options, read into types. A client may send anything, whatever the catalog says.

use super::refusal::Refusal;
use super::{Options, Upload, Value};
use crate::ai::Difficulty;
use crate::engine::Variant;
use crate::game::{GameNumber, Level, Member, Order, TimeControl};

type Read<T> = Result<Option<T>, Refusal>;

pub(super) struct Arguments(pub Options);

impl Arguments {
    pub fn text(&self, name: &'static str) -> Read<&str> {
        self.read(name, |value| match value {
            Value::Text(text) => Some(text.as_str()),
            _ => None,
        })
    }

    pub fn flag(&self, name: &'static str) -> Read<bool> {
        self.read(name, |value| match value {
            Value::Flag(flag) => Some(*flag),
            _ => None,
        })
    }

    pub fn member(&self, name: &'static str) -> Read<&Member> {
        if let Some(Value::Bot) = self.0.get(name) {
            return Err(Refusal::Bot);
        }
        self.read(name, |value| match value {
            Value::Member(member) => Some(member),
            _ => None,
        })
    }

    pub fn file(&self) -> Read<&Upload> {
        self.read("file", |value| match value {
            Value::File(upload) => Some(upload),
            _ => None,
        })
    }

    pub fn game(&self) -> Read<GameNumber> {
        self.number("game", |number| number.try_into().ok().map(GameNumber))
    }

    pub fn level(&self) -> Read<Level> {
        self.number("level", |number| Level::new(number.try_into().ok()?))
    }

    pub fn variant(&self) -> Read<Variant> {
        self.choice("variant", |name| name.parse().ok())
    }

    pub fn clock(&self) -> Read<TimeControl> {
        self.choice("clock", TimeControl::from_name)
    }

    pub fn difficulty(&self) -> Read<Difficulty> {
        self.choice("difficulty", |name| {
            Difficulty::ALL
                .into_iter()
                .find(|grade| grade.name() == name)
        })
    }

    pub fn order(&self) -> Result<Order, Refusal> {
        let order = self.choice("first", |name| match name {
            "me" => Some(Order::ChallengerFirst),
            "opponent" => Some(Order::ChallengerLast),
            "random" => Some(Order::Random),
            _ => None,
        })?;
        Ok(order.unwrap_or(Order::Random))
    }

    fn choice<T>(&self, name: &'static str, read: impl Fn(&str) -> Option<T>) -> Read<T> {
        let text = self.text(name)?;
        text.map(|text| read(text).ok_or(Refusal::BadOption(name)))
            .transpose()
    }

    fn number<T>(&self, name: &'static str, read: impl Fn(i64) -> Option<T>) -> Read<T> {
        self.read(name, |value| match value {
            Value::Number(number) => read(*number),
            _ => None,
        })
    }

    fn read<'a, T>(&'a self, name: &'static str, read: impl Fn(&'a Value) -> Option<T>) -> Read<T> {
        let value = self.0.get(name);
        value
            .map(|value| read(value).ok_or(Refusal::BadOption(name)))
            .transpose()
    }
}
