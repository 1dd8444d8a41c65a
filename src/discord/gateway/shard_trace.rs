//! Learns what serenity's shard runner is doing, from its tracing spans.
//!
//! The runner tells in no other way that it has lost its connection, with what close code, or what
//! has become of a heartbeat. The names of its spans are not a stable API, so
//! `tests/bot/gateway_faults.rs` exercises each one.

use std::fmt::{Debug, Write};
use std::sync::atomic::{AtomicU32, Ordering};

use arrayvec::ArrayString;
use serenity::all::{CollectorCallback, ShardMessenger};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Metadata, Subscriber};

use super::dispatch::{Dispatch, Unreadable};

/// All that it ever logs is that it has left a channel out.
const CHANNEL_PARSER: &str = "serenity::model::utils";
/// An open connection is read twice a second, and brings a heartbeat's answer every 41 seconds.
const MAX_EMPTY_READS: u32 = 1000;

/// They come in the order in which they happened. An event handler would get each event in a task
/// of its own, and a channel's creation might then undo the update that made it private.
pub(super) enum Signal {
    Event(Box<Dispatch>),
    UnreadableEvent(Unreadable),
    /// serenity could not parse a channel of a server, and has left it out.
    ChannelLeftOut,
    /// With the interval between heartbeats, in milliseconds.
    Hello(u64),
    /// Something has come from Discord. An event's frame has its sequence number.
    Frame(Option<u64>),
    HeartbeatSent,
    HeartbeatAcknowledged,
    Closed(u16),
    SessionInvalid,
    /// The runner has given the connection up.
    Lost,
}

pub(super) struct ShardTrace {
    signals: UnboundedSender<Signal>,
    runner: ShardMessenger,
    empty_reads: AtomicU32,
}

impl ShardTrace {
    pub fn new(runner: ShardMessenger) -> (Self, UnboundedReceiver<Signal>) {
        let (signals, receiver) = unbounded_channel();
        let events = signals.clone();
        runner.add_collector(CollectorCallback(Box::new(move |event| {
            let signal = match Dispatch::read(event) {
                Some(Ok(event)) => Signal::Event(Box::new(event)),
                Some(Err(unreadable)) => Signal::UnreadableEvent(unreadable),
                None => return true,
            };
            events.send(signal).is_ok()
        })));
        let trace = Self {
            signals,
            runner,
            empty_reads: AtomicU32::new(0),
        };
        (trace, receiver)
    }

    fn read(&self, span: &Attributes<'_>) -> Option<Signal> {
        match span.metadata().name() {
            "heartbeat" => Some(Signal::HeartbeatSent),
            "handle_gateway_closed" => {
                let frame = field(span, "data");
                let (_, code) = frame.split_once("code: Library(")?;
                code.split_once(')')?.0.parse().ok().map(Signal::Closed)
            }
            "resume" | "request_restart" => Some(Signal::Lost),
            "handle_event" => {
                self.empty_reads.store(0, Ordering::Relaxed);
                read_frame(field(span, "event").strip_prefix("Ok(")?)
            }
            "recv_event" => {
                // After a close that it ignores, the runner spins on the dead socket and never
                // yields. It returns when a write fails.
                if self.empty_reads.fetch_add(1, Ordering::Relaxed) == MAX_EMPTY_READS {
                    self.runner.set_activity(None);
                }
                None
            }
            _ => None,
        }
    }
}

fn read_frame(frame: &str) -> Option<Signal> {
    let mut parts = frame.split(['(', ',', ')']);
    Some(match (parts.next()?, parts.next()) {
        ("HeartbeatAck", _) => Signal::HeartbeatAcknowledged,
        ("Hello", Some(interval)) => Signal::Hello(interval.parse().ok()?),
        ("InvalidateSession", Some("false")) => Signal::SessionInvalid,
        ("Dispatch", Some(sequence)) => Signal::Frame(sequence.parse().ok()),
        _ => Signal::Frame(None),
    })
}

/// Only its start, as a whole event takes long to print.
fn field(span: &Attributes<'_>, name: &str) -> ArrayString<48> {
    let mut text = ArrayString::new();
    span.record(&mut |field: &Field, value: &dyn Debug| {
        if field.name() == name {
            let _ = write!(text, "{value:?}");
        }
    });
    text
}

impl Subscriber for ShardTrace {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        if metadata.is_span() {
            metadata.target().starts_with("serenity::gateway")
        } else {
            metadata.target() == CHANNEL_PARSER
        }
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(LevelFilter::INFO)
    }

    fn new_span(&self, span: &Attributes<'_>) -> Id {
        if let Some(signal) = self.read(span) {
            let _ = self.signals.send(signal);
        }
        Id::from_u64(1)
    }

    fn event(&self, event: &Event<'_>) {
        if event.metadata().target() == CHANNEL_PARSER {
            let _ = self.signals.send(Signal::ChannelLeftOut);
        }
    }

    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}
