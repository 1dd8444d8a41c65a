//! Learns what serenity's shard runner is doing, from its tracing spans.
//!
//! The runner tells in no other way that it has lost its connection, or with what close code. The
//! names of its spans are not a stable API, so `tests/bot/gateway_faults.rs` exercises each one.

use std::fmt::Debug;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use serenity::all::ShardMessenger;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Metadata, Subscriber};

/// An open connection is read twice a second, and brings a heartbeat's answer every 41 seconds.
const MAX_EMPTY_READS: u32 = 1000;

pub(super) enum Signal {
    /// Ready or Resumed has come.
    Connected,
    Closed(u16),
    /// The runner is about to dial again.
    Resuming,
    /// The runner has given the session up.
    Ended,
}

pub(super) struct ShardTrace {
    signals: UnboundedSender<Signal>,
    runner: ShardMessenger,
    is_connected: AtomicBool,
    empty_reads: AtomicU32,
}

impl ShardTrace {
    pub fn new(runner: ShardMessenger) -> (Self, UnboundedReceiver<Signal>) {
        let (signals, receiver) = unbounded_channel();
        let trace = Self {
            signals,
            runner,
            is_connected: AtomicBool::new(false),
            empty_reads: AtomicU32::new(0),
        };
        (trace, receiver)
    }

    fn read(&self, span: &Attributes<'_>) -> Option<Signal> {
        match span.metadata().name() {
            "handle_gateway_dispatch" if !self.is_connected.load(Ordering::Relaxed) => {
                let event = field(span, "event");
                (event.starts_with("Ready(") || event.starts_with("Resumed("))
                    .then_some(Signal::Connected)
            }
            "handle_gateway_closed" => {
                let frame = field(span, "data");
                let (_, code) = frame.split_once("code: Library(")?;
                code.split_once(')')?.0.parse().ok().map(Signal::Closed)
            }
            "resume" => Some(Signal::Resuming),
            "request_restart" => Some(Signal::Ended),
            "handle_event" => {
                self.empty_reads.store(0, Ordering::Relaxed);
                None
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

fn field(span: &Attributes<'_>, name: &str) -> String {
    let mut text = String::new();
    span.record(&mut |field: &Field, value: &dyn Debug| {
        if field.name() == name {
            text = format!("{value:?}");
        }
    });
    text
}

impl Subscriber for ShardTrace {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.is_span() && metadata.target().starts_with("serenity::gateway")
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(LevelFilter::INFO)
    }

    fn new_span(&self, span: &Attributes<'_>) -> Id {
        if let Some(signal) = self.read(span) {
            let is_connected = matches!(signal, Signal::Connected);
            self.is_connected.store(is_connected, Ordering::Relaxed);
            let _ = self.signals.send(signal);
        }
        Id::from_u64(1)
    }

    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn event(&self, _: &Event<'_>) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}
