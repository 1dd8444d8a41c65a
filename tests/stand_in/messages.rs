//! How messages are made, changed and deleted, by a post or in answer to an interaction.

use std::time::Duration;

use axum::body::Bytes;
use serde_json::Value;

use super::installs::MAX_FOLLOW_UPS_BY_USER_INSTALL;
use super::member::Stage;
use super::rest::{Body, Outcome, Refusal};
use super::world::{File, permission};
use super::{Message, World, limits};

const ANSWER_WITHIN: Duration = Duration::from_secs(3);
const EPHEMERAL: u64 = 64;

impl World {
    pub(super) fn post(&mut self, channel: u64, body: Body) -> Outcome {
        let is_thread = self.reach(channel, 0)?.parent.is_some();
        let send = if is_thread {
            permission::SEND_IN_THREADS
        } else {
            permission::SEND_MESSAGES
        };
        let attach = if body.file.is_some() {
            permission::ATTACH_FILES
        } else {
            0
        };
        if self.reach(channel, send | attach)?.is_locked {
            return Err((403, 160005));
        }
        self.channel(channel).is_archived = false;
        let nonce = body.json["nonce"]
            .as_str()
            .filter(|_| body.json["enforce_nonce"] == true)
            .map(str::to_owned);
        self.check(if nonce.as_ref().is_some_and(|it| it.len() > 25) {
            Err("a long nonce".into())
        } else {
            Ok(())
        })?;
        if let Some(earlier) = nonce
            .as_ref()
            .and_then(|it| self.messages.get(self.nonces.get(it)?))
        {
            return Ok(earlier.json());
        }
        let id = self.create(channel, None, None, body)?;
        self.nonces
            .extend(nonce.filter(|_| !self.is_lean).map(|nonce| (nonce, id)));
        Ok(self.messages[&id].json())
    }

    fn create(
        &mut self,
        channel: u64,
        only_for: Option<u64>,
        reply_to: Option<u64>,
        body: Body,
    ) -> Result<u64, Refusal> {
        self.check(limits::message(&body.json, body.file.as_ref()))?;
        self.check_file(channel, &body)?;
        if only_for.is_none() {
            self.moderate(&body.json["content"], 200000)?;
        }
        let content = body.json["content"].as_str().unwrap_or_default();
        for user in body.json["allowed_mentions"]["users"]
            .as_array()
            .into_iter()
            .flatten()
        {
            let user: u64 = user.as_str().unwrap().parse().unwrap();
            if content.contains(&format!("<@{user}>")) && only_for.is_none() && !self.is_lean {
                self.pings.push((user, content.to_owned()));
            }
        }
        let mut message = Message {
            id: self.next_id(),
            channel,
            only_for,
            reply_to,
            skipped_before: self.time_skipped,
            ..Message::default()
        };
        self.fill(&mut message, body);
        if message.is_public_board() && reply_to.is_some_and(|id| !self.messages.contains_key(&id))
        {
            self.violations.push(format!(
                "{:?} replies to a deleted message",
                message.content
            ));
        }
        if let Some(channel) = self
            .channels
            .get_mut(&channel)
            .filter(|_| only_for.is_none())
        {
            channel.latest_message = message.id;
        }
        Ok(self.messages.entry(message.id).or_insert(message).id)
    }

    fn fill(&self, message: &mut Message, Body { json, file }: Body) {
        message.is_loading = false;
        if let Some(content) = json["content"].as_str() {
            message.content = content.to_owned();
        }
        if let Some(rows) = json["components"].as_array() {
            message.rows.clone_from(rows);
        }
        // The list names all the files that stay.
        if let Some(attachments) = json["attachments"].as_array() {
            message.file = file.map(|file| File {
                alt_text: attachments[0]["description"]
                    .as_str()
                    .unwrap_or_default()
                    .to_owned(),
                bytes: if self.is_lean {
                    Bytes::new()
                } else {
                    file.bytes
                },
                name: file.name,
            });
        }
    }

    pub(super) fn on_message(&mut self, method: &str, id: u64, body: Body) -> Outcome {
        let mut message = self.messages.get(&id).ok_or((404, 10008))?.clone();
        self.check_file(message.channel, &body)?;
        let is_archived = self
            .channels
            .get(&message.channel)
            .is_some_and(|it| it.is_archived);
        match method {
            "PATCH" | "DELETE" if is_archived && message.only_for.is_none() => {
                return Err((400, 50083));
            }
            "DELETE" => {
                let mut later = self.messages.range(id..).map(|(_, later)| later);
                if !self.is_lean && later.any(|it| it.reply_to == Some(id) && it.is_public_board())
                {
                    self.violations.push(format!(
                        "a board replies to {:?}, which was deleted",
                        message.content
                    ));
                }
                self.messages.remove(&id);
                return Ok(Value::Null);
            }
            "PATCH" => {
                if message.only_for.is_none() {
                    self.moderate(&body.json["content"], 200000)?;
                    if self
                        .channels
                        .get(&message.channel)
                        .is_some_and(|it| it.is_locked)
                    {
                        return Err((403, 160005));
                    }
                }
                self.check(limits::message(&body.json, body.file.as_ref()))?;
                self.fill(&mut message, body);
                message.edits += 1;
            }
            _ => {}
        }
        let json = message.json();
        self.messages.insert(id, message);
        Ok(json)
    }

    /// Gives the message that the answer made.
    pub(super) fn callback(
        &mut self,
        interaction: u64,
        body: Body,
    ) -> Result<Option<u64>, Refusal> {
        let served = &self.interactions[&interaction];
        let channel = served.channel;
        let user = served.user;
        let pressed = served.original;
        let asked = served.kind;
        match served.stage {
            Stage::Waiting if served.began.elapsed() > ANSWER_WITHIN => return Err((404, 10062)),
            Stage::Waiting => {}
            _ => return Err((400, 40060)),
        }
        let kind = body.json["type"].as_u64().unwrap_or_default();
        let data = body.json["data"].clone();
        let only_for = (is_ephemeral(&data) || self.forces_private(channel)).then_some(user);
        let body = Body {
            json: data.clone(),
            ..body
        };
        let made = match (asked, kind) {
            (2 | 3 | 5, 4) => Some(self.create(channel, only_for, pressed, body)?),
            (2 | 3 | 5, 5) => {
                let id = self.next_id();
                self.messages.insert(
                    id,
                    Message {
                        id,
                        channel,
                        only_for,
                        is_loading: true,
                        ..Message::default()
                    },
                );
                Some(id)
            }
            // A form can change the message whose button opened it.
            (3 | 5, 6) if pressed.is_some() => None,
            (3 | 5, 7) if pressed.is_some() => self
                .on_message("PATCH", pressed.unwrap(), body)
                .map(|_| None)?,
            (4, 8) => self
                .check(limits::suggestions(&data["choices"]))
                .map(|()| None)?,
            (2 | 3, 9) => self.check(limits::modal(&data)).map(|()| None)?,
            _ => self
                .check(Err(format!("callback {kind} answers interaction {asked}")))
                .map(|()| None)?,
        };
        let original = made.or(pressed);
        let shown = original.and_then(|id| self.messages.get(&id)).cloned();
        self.interactions
            .get_mut(&interaction)
            .unwrap()
            .answer(kind, data, shown);
        Ok(made)
    }

    pub(super) fn follow_up(&mut self, interaction: u64, body: Body) -> Outcome {
        let served = &self.interactions[&interaction];
        let channel = served.channel;
        let user = served.user;
        if served.stage == Stage::Waiting {
            return Err((404, 10015));
        }
        // It takes the place of "thinking…", and is as private as that was.
        if let Some(loading) = served
            .original
            .filter(|id| self.messages.get(id).is_some_and(|it| it.is_loading))
        {
            return self.on_message("PATCH", loading, body);
        }
        if self.is_personal(channel) && served.follow_ups.len() >= MAX_FOLLOW_UPS_BY_USER_INSTALL {
            self.violations.push("too many follow-ups".to_owned());
            return Err((400, 40094));
        }
        let only_for = (is_ephemeral(&body.json) || self.forces_private(channel)).then_some(user);
        let id = self.create(channel, only_for, served.original, body)?;
        self.interactions
            .get_mut(&interaction)
            .unwrap()
            .follow_ups
            .push(id);
        Ok(self.messages[&id].json())
    }
}

fn is_ephemeral(body: &Value) -> bool {
    body["flags"]
        .as_u64()
        .is_some_and(|flags| flags & EPHEMERAL != 0)
}
