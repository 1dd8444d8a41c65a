//! Why Discord will have no more of the bot.

#[derive(Debug, thiserror::Error)]
pub enum Fatal {
    #[error(
        "Discord rejected the token. In the developer portal, open your application's Bot page, \
         press Reset Token, and set DISCORD_TOKEN to the new one"
    )]
    Token,
    #[error("asking for the gateway's address failed: {0}. If you set QUORIDOR_API_URL, check it")]
    Address(String),
    #[error("Discord closed the gateway for good ({code}): {reason}")]
    Closed { code: u16, reason: &'static str },
}

impl Fatal {
    /// After any other code, the bot may connect again.
    pub(super) fn from_close_code(code: u16) -> Option<Self> {
        let reason = match code {
            4004 => return Some(Self::Token),
            4010 => "it does not accept the bot's shards. Start the bot again to count them anew",
            4011 => "the bot needs more shards. Start it again to use them",
            4012 => "it no longer serves this version of its API. Upgrade the bot",
            4013 => "it does not know the intents that the bot asks for. Upgrade the bot",
            4014 => {
                "the application may not use an intent that the bot asks for. Check its Bot page \
                 in the developer portal"
            }
            _ => return None,
        };
        Some(Self::Closed { code, reason })
    }
}
