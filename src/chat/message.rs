//! What the bot says, free of any chat service's types.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::Control;
use crate::model::{ChannelId, MemberId};
use crate::secret::Secret;

pub const MAX_TEXT: usize = 2000;
pub const MAX_ALT_TEXT: usize = 1024;
pub const MAX_BUTTONS_IN_ROW: usize = 5;
pub const MAX_CHOICES: usize = 25;
pub const MAX_CHOICE_LABEL: usize = 100;
pub const MAX_THREAD_NAME: usize = 100;
/// As many mentions as leave room for a sentence.
pub const MAX_PINGS: usize = 64;
pub const MAX_FORM_TEXT: u16 = 4000;

#[derive(Clone, Debug, Default)]
pub struct Message {
    /// In Discord's markdown.
    pub text: String,
    pub file: Option<File>,
    pub rows: Vec<ActionRow>,
    /// A button below the rows, which opens a page.
    pub link: Option<LinkButton>,
    /// The only members whom the text may notify.
    pub pings: Vec<MemberId>,
    /// For some minutes, Discord takes posts with the same one for one post, even across a restart.
    pub nonce: Option<u64>,
}

#[derive(Clone, Debug)]
pub struct LinkButton {
    pub label: String,
    pub url: Secret,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    pub alt_text: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ActionRow {
    Buttons(Vec<Button>),
    /// Pick one.
    Menu {
        id: String,
        placeholder: String,
        choices: Vec<Choice>,
    },
    Channels {
        id: String,
        placeholder: String,
        picked: Vec<ChannelId>,
        #[serde(default)]
        kind: ChannelMenu,
    },
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChannelMenu {
    /// Pick any number in which games can be played.
    #[default]
    Games,
    /// Pick one that the bot can post in, or none.
    Posts,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Button {
    pub id: String,
    pub label: String,
    pub style: Style,
    pub enabled: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Primary,
    Plain,
    Success,
    Danger,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Choice {
    pub label: String,
    pub value: String,
    pub picked: bool,
}

/// A box for text.
#[derive(Clone, Debug, Serialize)]
pub struct Form {
    pub id: String,
    pub title: String,
    pub label: String,
    pub placeholder: String,
    pub is_one_line: bool,
}

impl Message {
    pub fn new(text: impl AsRef<str>) -> Self {
        Self {
            text: clip(text.as_ref(), MAX_TEXT),
            ..Self::default()
        }
    }

    pub fn lines(lines: impl IntoIterator<Item = String>) -> Self {
        Self::new(lines.into_iter().join("\n"))
    }

    /// Asks before something that cannot be undone. The last row comes under the thumb that asked,
    /// and so it holds only the way out.
    pub fn asking(self, confirm: Button, way_out: Button) -> Self {
        self.buttons([confirm.style(Style::Danger)])
            .buttons([way_out])
    }

    /// Adds a line below the others.
    pub fn line(self, line: String) -> Self {
        Self {
            text: Self::lines([self.text, line]).text,
            ..self
        }
    }

    pub fn file(self, file: File) -> Self {
        Self {
            file: Some(file),
            ..self
        }
    }

    pub fn pinging(self, pings: Vec<MemberId>) -> Self {
        Self { pings, ..self }
    }

    /// Adds buttons, in as few and as even rows as hold them.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        let rows = buttons.len().div_ceil(MAX_BUTTONS_IN_ROW).max(1);
        for row in buttons.chunks(buttons.len().div_ceil(rows).max(1)) {
            // Ids must differ within a message, even where two buttons do the same.
            let numbered = row.iter().enumerate().map(|(column, button)| Button {
                id: format!("{}{column}{}", self.rows.len(), button.id),
                ..button.clone()
            });
            self.rows.push(ActionRow::Buttons(numbered.collect()));
        }
        self
    }

    pub fn menu(mut self, control: Control, placeholder: String, choices: Vec<Choice>) -> Self {
        if !choices.is_empty() {
            self.rows.push(ActionRow::Menu {
                id: control.id(),
                placeholder,
                choices,
            });
        }
        self
    }
}

impl File {
    pub fn picture(name: &str, bytes: Vec<u8>, alt_text: &str) -> Self {
        Self {
            name: name.to_owned(),
            bytes,
            alt_text: Some(clip(alt_text, MAX_ALT_TEXT)),
        }
    }
}

impl Button {
    pub fn new(control: Control, label: impl Into<String>) -> Self {
        Self {
            id: control.id(),
            label: label.into(),
            style: Style::Plain,
            enabled: true,
        }
    }

    /// One to turn something on, and one to turn it off. With a single one, a second tap would undo the first.
    pub fn switch(
        control: impl Fn(bool) -> Control,
        is_on: bool,
        [on, off]: [String; 2],
    ) -> [Self; 2] {
        [
            Self::new(control(true), on).enabled(!is_on),
            Self::new(control(false), off).enabled(is_on),
        ]
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Highlights the one of a set that is in force.
    pub fn lit(self, lit: bool) -> Self {
        self.style(if lit { Style::Primary } else { Style::Plain })
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl Choice {
    pub fn new(label: &str, value: impl ToString) -> Self {
        Self {
            label: clip(label, MAX_CHOICE_LABEL),
            value: value.to_string(),
            picked: false,
        }
    }

    pub fn picked(self, picked: bool) -> Self {
        Self { picked, ..self }
    }
}

/// Discord's limits count UTF-16 units at worst.
pub fn length(text: &str) -> usize {
    text.chars().map(char::len_utf16).sum()
}

/// Cuts between graphemes, so that no letter loses its marks and no emoji is split.
pub fn clip(text: &str, limit: usize) -> String {
    if length(text) <= limit {
        return text.to_owned();
    }
    let mut used = 0;
    let kept = text.graphemes(true).take_while(|grapheme| {
        used += length(grapheme);
        used < limit
    });
    kept.chain(["…"]).collect()
}
