//! A language, by its code. Which ones the bot speaks is for `words` to say.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tinystr::{TinyAsciiStr, tinystr};

/// Such as `es` or `pt-BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Language(TinyAsciiStr<8>);

impl Language {
    pub const ENGLISH: Self = Self(tinystr!(8, "en"));

    pub fn code(&self) -> &str {
        &self.0
    }
}

impl FromStr for Language {
    type Err = tinystr::ParseError;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        code.parse().map(Self)
    }
}
