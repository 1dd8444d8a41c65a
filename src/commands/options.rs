//! How commands are described. One constant both describes an option and reads it.

use std::marker::PhantomData;

use strum::VariantArray;

use crate::chat::{Choice, CommandSpec, OptionKind, OptionSpec, Scope, Upload, Value};
use crate::engine::Variant;
use crate::model::{GameNumber, Games, Language, Member, Order, TimeControl};
use crate::words::{self, say};

pub const VARIANT: CommandOption<Variant> = CommandOption::new("variant", "option-variant");
pub const FIRST: CommandOption<Order> = CommandOption::new("first", "option-first");
pub const MEMBER: CommandOption<Member> = CommandOption::new("member", "option-member");
pub const GAME: CommandOption<GameNumber> = CommandOption::new("game", "option-game");

pub struct CommandOption<T> {
    pub name: &'static str,
    /// The key of its description.
    key: &'static str,
    value: PhantomData<fn() -> T>,
}

/// What an option's value can be.
pub trait OptionType: Sized {
    fn kind(language: Language) -> OptionKind;

    fn read(value: &Value) -> Option<Self>;
}

impl<T: OptionType> CommandOption<T> {
    pub const fn new(name: &'static str, key: &'static str) -> Self {
        Self {
            name,
            key,
            value: PhantomData,
        }
    }
}

/// An option of any type.
pub trait AnyOption {
    fn spec(&self, language: Language) -> OptionSpec;
}

impl<T: OptionType> AnyOption for CommandOption<T> {
    fn spec(&self, language: Language) -> OptionSpec {
        OptionSpec {
            name: self.name,
            description: words::format(language, self.key, []),
            kind: T::kind(language),
        }
    }
}

/// Where a command is offered, the key of its description, and its options or subcommands.
pub enum Spec {
    Plain(Scope, &'static str, &'static [&'static dyn AnyOption]),
    Group(Scope, &'static str, &'static [(&'static str, Spec)]),
}

impl Spec {
    pub fn worded(&self, language: Language) -> CommandSpec {
        let (scope, key, options, subcommands) = match *self {
            Self::Plain(scope, key, options) => (scope, key, options, &[][..]),
            Self::Group(scope, key, subcommands) => (scope, key, &[][..], subcommands),
        };
        let subcommand = |(name, spec): &(&'static str, Self)| (*name, spec.worded(language));
        CommandSpec {
            description: words::format(language, key, []),
            scope,
            options: options.iter().map(|option| option.spec(language)).collect(),
            subcommands: subcommands.iter().map(subcommand).collect(),
        }
    }
}

macro_rules! plain_types {
    ($($name:ty => $kind:ident),*) => {$(
        impl OptionType for $name {
            fn kind(_: Language) -> OptionKind {
                OptionKind::$kind
            }

            fn read(value: &Value) -> Option<Self> {
                match value {
                    Value::$kind(value) => Some(value.clone()),
                    _ => None,
                }
            }
        }
    )*};
}

plain_types!(bool => Flag, Upload => File);

/// Someone who has left the server still has a history in it.
impl OptionType for Member {
    fn kind(_: Language) -> OptionKind {
        OptionKind::Member
    }

    fn read(value: &Value) -> Option<Self> {
        match value {
            Value::Member(member) | Value::NonMember(member) => Some(member.clone()),
            _ => None,
        }
    }
}

impl OptionType for GameNumber {
    fn kind(_: Language) -> OptionKind {
        OptionKind::Number {
            min: 1,
            max: u32::MAX,
        }
    }

    fn read(value: &Value) -> Option<Self> {
        value.number().map(Self)
    }
}

/// Of at most `MAX` characters.
pub struct Text<const MAX: u16>(pub String);

impl<const MAX: u16> OptionType for Text<MAX> {
    fn kind(_: Language) -> OptionKind {
        OptionKind::Text { max_length: MAX }
    }

    fn read(value: &Value) -> Option<Self> {
        let text = value
            .text()
            .filter(|text| text.chars().count() <= MAX.into())?;
        Some(Self(text.to_owned()))
    }
}

pub fn variant_choices(language: Language, is_offered: fn(&Variant) -> bool) -> OptionKind {
    let choice = |variant: Variant| {
        let name = words::variant(language, variant);
        let size = variant.size();
        Choice::new(&say!(language, "variant-choice", name, size), variant)
    };
    let offered = Variant::ALL.iter().copied().filter(is_offered);
    OptionKind::Choice(offered.map(choice).collect())
}

impl OptionType for Variant {
    fn kind(language: Language) -> OptionKind {
        variant_choices(language, |_| true)
    }

    fn read(value: &Value) -> Option<Self> {
        value.text()?.parse().ok()
    }
}

impl OptionType for Order {
    fn kind(language: Language) -> OptionKind {
        OptionKind::Choice(vec![
            Choice::new(&say!(language, "first-me"), "me"),
            Choice::new(&say!(language, "first-opponent"), "opponent"),
            Choice::new(&say!(language, "first-random"), "random"),
        ])
    }

    fn read(value: &Value) -> Option<Self> {
        match value.text()? {
            "me" => Some(Self::ChallengerFirst),
            "opponent" => Some(Self::ChallengerLast),
            "random" => Some(Self::Random),
            _ => None,
        }
    }
}

impl OptionType for TimeControl {
    fn kind(language: Language) -> OptionKind {
        let choice = |&clock| Choice::new(&words::clock_in_full(language, clock), clock);
        OptionKind::Choice(Self::VARIANTS.iter().map(choice).collect())
    }

    fn read(value: &Value) -> Option<Self> {
        value.text()?.parse().ok()
    }
}

impl OptionType for Games {
    fn kind(_: Language) -> OptionKind {
        OptionKind::Number { min: 1, max: 2 }
    }

    fn read(value: &Value) -> Option<Self> {
        match value.number::<u8>()? {
            1 => Some(Self::One),
            2 => Some(Self::Two),
            _ => None,
        }
    }
}
