//! One worker for each core, all on one batch at a time.

use super::batch::{Batch, Phase, Ticket};
use super::state::{self, Lab, Tab};
use super::worker::{Reply, version};
use crate::lab::Request;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use std::collections::VecDeque;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

const MOST_WORKERS: usize = 16;
/// A worker has its next piece waiting, so that it never idles while the page draws.
const PIECES_AHEAD: usize = 2;
const REDRAW_MS: f64 = 400.0;
/// A player is watching the graph grow.
const ANALYSIS_REDRAW_MS: f64 = 100.0;
/// A worker that the browser kills says nothing.
const SILENCE_MS: u32 = 90_000;

struct Hand {
    worker: Worker,
    is_ready: bool,
    tickets: VecDeque<Ticket>,
    _listeners: [EventListener; 2],
}

impl Drop for Hand {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

#[derive(Default)]
pub struct Pool {
    hands: Vec<Hand>,
    /// The tab whose batch is running.
    working_for: Option<Tab>,
    /// Counts hirings. It is in the script's address, so that a retry cannot get a cached one.
    generation: u32,
    drawn_at: f64,
    watchdog: Option<Timeout>,
}

impl Pool {
    /// Starts the workers, unless they are there already.
    pub fn hire(&mut self) {
        if !self.hands.is_empty() {
            return;
        }
        self.generation += 1;
        let cores = (gloo::utils::window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS);
        let script = format!("worker.js?v={}", js_sys::encode_uri_component(crate::BUILD));
        let script = if self.generation > 1 { format!("{script}&retry={}", self.generation) } else { script };
        let hand = |index: usize| {
            let worker = Worker::new(&script).ok()?;
            let on_message = move |event: &web_sys::Event| {
                let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
                hear(index, serde_json::from_str(&text).unwrap_or_else(|_| Reply::Ready(String::new())));
            };
            let on_error = move |event: &web_sys::Event| {
                event.prevent_default();
                let message =
                    js_sys::Reflect::get(event, &"message".into()).ok().and_then(|message| message.as_string());
                hear(index, Reply::Failed(message.unwrap_or_else(|| "worker.js".into())));
            };
            let options = gloo::events::EventListenerOptions::enable_prevent_default();
            let listeners = [
                EventListener::new(&worker, "message", on_message),
                EventListener::new_with_options(&worker, "error", options, on_error),
            ];
            Some(Hand { worker, is_ready: false, tickets: VecDeque::new(), _listeners: listeners })
        };
        self.hands = (0..cores).map_while(hand).collect();
    }

    pub fn workers(&self) -> usize {
        self.hands.len()
    }
}

fn hear(index: usize, reply: Reply) {
    state::update_if(|lab| {
        let (tab, Some(hand)) = (lab.pool.working_for, lab.pool.hands.get_mut(index)) else { return false };
        match reply {
            Reply::Ready(theirs) if theirs == version() => hand.is_ready = true,
            Reply::Ready(_) => lab.dismiss_workers(Phase::Outdated),
            Reply::Failed(cause) => lab.dismiss_workers(Phase::Crashed(cause)),
            Reply::Answer(findings) => {
                if let Some((ticket, batch)) =
                    hand.tickets.pop_front().zip(tab.and_then(|tab| lab.batches.get_mut(&tab)))
                {
                    batch.receive(ticket, *findings);
                }
            }
        }
        lab.hand_out();
        let is_read =
            tab == Some(Tab::Links) && lab.batches.get(&Tab::Links).is_some_and(|batch| batch.phase == Phase::Done);
        if is_read {
            super::links::finish_reading(lab);
        }
        let (now, pool) = (js_sys::Date::now(), &mut lab.pool);
        let is_due = tab == Some(lab.tab)
            && (pool.working_for.is_none()
                || is_read
                || now - pool.drawn_at > if lab.tab == Tab::Analysis { ANALYSIS_REDRAW_MS } else { REDRAW_MS });
        pool.drawn_at = if is_due { now } else { pool.drawn_at };
        is_due
    });
}

impl Lab {
    /// Runs `requests` for the present tab, on the edited tables, in place of whatever was running.
    pub fn run(&mut self, requests: Vec<Request>) {
        self.notice = None;
        self.run_for(self.tab, requests);
    }

    pub fn run_for(&mut self, tab: Tab, requests: Vec<Request>) {
        self.cancel();
        self.batches.insert(tab, Batch::new(self.content(), requests));
        (self.pool.working_for, self.pool.drawn_at) = (Some(tab), js_sys::Date::now());
        self.pool.hire();
        if self.pool.hands.is_empty() {
            self.dismiss_workers(Phase::Crashed("Worker".into()));
        }
        self.hand_out();
    }

    /// A piece cannot be interrupted, so its worker goes with it.
    pub fn cancel(&mut self) {
        if self.pool.working_for.is_some() {
            self.dismiss_workers(Phase::Cancelled);
        }
    }

    fn dismiss_workers(&mut self, phase: Phase) {
        self.pool.hands.clear();
        self.pool.watchdog = None;
        if let Some(batch) = self.pool.working_for.take().and_then(|tab| self.batches.get_mut(&tab)) {
            batch.phase = phase;
        }
    }

    fn hand_out(&mut self) {
        let Some(batch) = self.pool.working_for.and_then(|tab| self.batches.get_mut(&tab)) else { return };
        for hand in self.pool.hands.iter_mut().filter(|hand| hand.is_ready) {
            while hand.tickets.len() < PIECES_AHEAD
                && let Some((ticket, request)) = batch.next_piece()
            {
                hand.tickets.push_back(ticket);
                let _ = hand.worker.post_message(&serde_json::to_string(&request).unwrap_or_default().into());
            }
        }
        self.pool.working_for.take_if(|_| batch.phase != Phase::Running);
        let give_up = || state::update(|lab| lab.dismiss_workers(Phase::Crashed("timeout".into())));
        self.pool.watchdog = self.pool.working_for.map(|_| Timeout::new(SILENCE_MS, give_up));
    }
}
