//! The session, with a map for storage and numbers for a clock.

use crate::support::*;
use ruinseed::unstable::session::{self, *};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

/// The storage and the clock that tabs share.
#[derive(Default)]
pub struct Browser {
    texts: RefCell<BTreeMap<String, String>>,
    is_full: Cell<bool>,
    now: Cell<Time>,
}

impl Storage for Browser {
    fn load(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn save(&self, key: &str, text: &str) -> Result<(), Trouble> {
        if self.is_full.get() {
            return Err(Trouble::Full);
        }
        self.texts.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, Trouble> {
        Ok(self.texts.borrow().keys().cloned().collect())
    }
}

impl Browser {
    pub fn tick(&self) -> Time {
        self.now.replace(self.now.get() + 20)
    }

    fn visit(&self, address: Address) -> Tab<'_> {
        Tab { session: Session::open(address, self, self.tick(), self.tick()).unwrap(), browser: self }
    }

    pub fn open(&self, link: &str) -> Tab<'_> {
        self.visit(Address { link: Link::parse(link).unwrap(), keeper: None })
    }

    /// A run of the player's own, saved before its first move.
    pub fn begin(&self, run: Run) -> Tab<'_> {
        let mut session = Session::new(run, Keeping::new(false, self.tick()), self.tick());
        session.keep(self, self.tick());
        Tab { session, browser: self }
    }

    /// The latest first.
    fn saves(&self) -> Vec<SavedRun> {
        saved_runs(self).unwrap().into_iter().map(|(_, run)| run.unwrap()).collect()
    }

    fn resume_latest(&self) -> Tab<'_> {
        let (key, saved) = saved_runs(self).unwrap().remove(0);
        self.visit(Address::of_save(&key, &saved.unwrap()).unwrap())
    }
}

pub struct Tab<'a> {
    pub session: Session,
    browser: &'a Browser,
}

impl<'a> Tab<'a> {
    pub fn send(&mut self, message: Message) -> Vec<session::Effect> {
        let mut effects = Vec::new();
        self.session.handle(message, self.browser.tick(), &mut |effect| effects.push(effect));
        self.session.save(self.browser, self.browser.tick());
        effects
    }

    pub fn run(&self) -> &Run {
        self.session.timeline().run()
    }

    pub fn act(&mut self, action: Action) {
        self.send(Message::Act { action, pace: Pace::Shown, drawn_at: None });
    }

    fn play(&mut self, steps: usize) {
        (0..steps).for_each(|_| self.act(legal(self.run())[0]));
    }

    fn pin(&mut self, text: &str) {
        let Position { step, millis } = self.session.position();
        self.send(Message::Pin(Note { step, millis, text: text.into() }));
    }

    pub fn reload(&self) -> Tab<'a> {
        self.browser.visit(self.session.address())
    }

    fn cross(&self) -> Tab<'a> {
        let other = self.session.open_relative(self.browser, self.browser.tick(), self.browser.tick());
        Tab { session: other.unwrap().unwrap(), browser: self.browser }
    }

    fn stop(&self) -> Option<Stop> {
        self.session.clock().stop(self.run().game().view())
    }

    fn pass_frames(&mut self, frames: usize) {
        (0..frames).for_each(|_| drop(self.send(Message::Tick(Speed::Times(1)))));
    }

    fn run_to_stop(&mut self) -> Stop {
        let stop = (0..2000).find_map(|_| {
            self.pass_frames(1);
            self.stop()
        });
        stop.expect("time stops")
    }
}

fn shared_ruin() -> String {
    Job::new(&Content::shipped(), &plan("mode=ruin", "expert")).unwrap().play(Seed::Number(1)).summary().link
}

#[test]
fn a_taken_over_run_keeps_its_original_through_reloads_and_resumes() {
    let (browser, link) = (Browser::default(), shared_ruin());
    for _ in 0..2 {
        let mut tab = browser.open(&link);
        tab.send(Message::Seek(3.into()));
        tab.play(2);
        let branch = tab.run().summary().link;
        for again in [tab.reload(), browser.resume_latest()] {
            let original = again.cross();
            assert_eq!(
                (original.session.step(), original.session.timeline().whole().summary().link),
                (3, link.clone())
            );
            assert_eq!(original.reload().cross().run().summary().link, branch);
        }
    }
    let kinds: Vec<_> =
        browser.saves().iter().map(|saved| (saved.is_shared, saved.fork.as_ref().map(|fork| fork.step))).collect();
    assert_eq!(kinds, [(false, Some(3)), (false, Some(3)), (true, None)]);
}

#[test]
fn playing_on_from_a_noted_shared_run_is_a_branch() {
    let browser = Browser::default();
    let mut played = browser.open("#seed=a&mode=ruin");
    played.play(4);
    let browser = Browser::default();
    browser.open(&played.run().summary().link).pin("here");
    let noted = browser.saves().remove(0);
    browser.resume_latest().play(1);
    assert_eq!((browser.saves().len(), browser.saves().remove(1)), (2, noted));
}

#[test]
fn an_old_address_opens_the_newest_step_in_the_one_save() {
    let browser = Browser::default();
    let mut tab = browser.open("#seed=a&mode=ruin");
    let unplayed = tab.session.address();
    tab.play(5);
    let mut again = browser.visit(unplayed);
    assert_eq!(again.session.step(), 5);
    again.play(1);
    assert_eq!(browser.saves().iter().map(|saved| saved.steps).collect::<Vec<_>>(), [6]);

    // The first tab is now behind, and what it plays must not replace what the other did.
    tab.play(2);
    assert_eq!(browser.saves().iter().map(|saved| saved.steps).collect::<Vec<_>>(), [7, 6]);
}

#[test]
fn only_its_player_rates_a_run() {
    let browser = Browser::default();
    let mut tab = browser.open(&shared_ruin());
    for message in [Message::StepBy(-1), Message::Drive(Driver::Player), Message::Seek(Position::END), Message::Rate(5)]
    {
        tab.send(message);
    }
    assert_eq!(tab.run().feedback.rating, None);
    tab.send(Message::StepBy(-1));
    tab.play(1);
    tab.send(Message::Rate(5));
    assert_eq!(tab.run().feedback.rating, Some(5));
}

#[test]
fn full_storage_is_told_until_everything_is_saved() {
    let browser = Browser::default();
    let mut tab = browser.open(&shared_ruin());
    browser.is_full.set(true);
    tab.send(Message::Seek(2.into()));
    tab.play(3);
    assert_eq!((tab.session.keeping().trouble(), tab.reload().session.step()), (Some(Trouble::Full), 5));
    browser.is_full.set(false);
    tab.play(1);
    assert_eq!((tab.session.keeping().trouble(), browser.saves().len()), (None, 2));
}

#[test]
fn a_note_a_link_and_a_reload_keep_the_moment_in_a_stage() {
    let browser = Browser::default();
    let mut tab = browser.open("#seed=a&mode=stage&submap=4");
    let address = tab.session.address();
    tab.send(Message::SetRunning(true));
    tab.send(Message::Press(Action::Fight));
    tab.pass_frames(60);
    let (moment, digest) = (tab.session.position(), tab.run().game().digest());
    assert!(moment.millis > Some(2000));
    tab.pin("now");
    assert_eq!(browser.visit(address).run().game().digest(), digest);
    tab.pass_frames(20);
    tab.send(Message::Press(Action::Defend));

    let mut guest = browser.open(&tab.run().summary().link);
    guest.send(Message::PreviousMark);
    assert_eq!((guest.session.position(), guest.run().game().digest()), (moment, digest));
    assert_eq!(browser.open(&guest.session.address().link.to_string()).run().game().digest(), digest);
}

#[test]
fn a_link_made_during_a_battle_opens_in_that_battle() {
    let browser = Browser::default();
    let mut tab = browser.open("#seed=abc&mode=ruin");
    while !matches!(tab.session.scene(), Some(Scene { show: Show::Battle(_), .. })) {
        tab.play(1);
    }
    tab.send(Message::BattleShown(1500));
    let link = Link { at: Some(tab.session.position()), ..tab.run().link() };
    let mut guest = browser.open(&link.to_string());
    assert!(matches!(guest.session.scene(), Some(Scene { show: Show::Battle(_), shown: 1500, is_held: true, .. })));
    guest.send(Message::StepBy(-1));
    assert!(matches!(guest.session.shown().view().prompt, Prompt::Preview(_)) && guest.session.scene().is_none());
}

#[test]
fn a_stop_holds_until_it_is_answered_and_assist_can_be_turned_off() {
    let browser = Browser::default();
    let mut tab = browser.open("#seed=abc&mode=stage&submap=2");
    for message in [Message::SetAssist(true), Message::SetRunning(true), Message::Press(Action::Fight)] {
        tab.send(message);
    }
    for _ in 0..3 {
        let stop = tab.run_to_stop();
        let retarget = legal(tab.run()).into_iter().find(|action| matches!(action, Action::Target { .. }));
        tab.send(Message::Press(retarget.unwrap()));
        tab.pass_frames(30);
        assert_eq!(tab.stop(), Some(stop));
        let steps = tab.session.step();
        tab.send(Message::Press(Action::Defend));
        assert!(tab.session.step() == steps + 1 && tab.stop() != Some(stop));
        tab.send(Message::Press(Action::Defend));
        assert!(tab.run().game().allows(Action::Defend).is_ok());
    }
    tab.run_to_stop();
    tab.send(Message::SetAssist(false));
    assert!(tab.stop().is_none() && tab.run().game().view().stage_run().unwrap().is_assisted());
}

#[test]
fn a_control_acts_only_at_the_step_that_it_was_drawn_for_and_steps_add_up() {
    let browser = Browser::default();
    let mut tab = browser.open(&shared_ruin());
    tab.send(Message::Seek(0.into()));
    (0..3).for_each(|_| drop(tab.send(Message::StepBy(1))));
    assert_eq!(tab.send(Message::Act { action: legal(tab.run())[0], pace: Pace::Shown, drawn_at: Some(2) }), []);
    assert_eq!((tab.session.step(), browser.saves().len()), (3, 0));
}

#[test]
fn a_playback_ends_where_the_run_does_and_auto_plays_as_the_expert() {
    let browser = Browser::default();
    // A frame ends a bot's wait at a different tick at each speed.
    let stages = (0..6).flat_map(|seed| [Speed::Racing, Speed::Times(8)].map(|speed| ("stage", seed, speed)));
    for (mode, seed, speed) in stages.chain([("ruin", 4, Speed::Racing)]) {
        let played = Job::new(&Content::shipped(), &plan(&format!("mode={mode}"), "expert"))
            .unwrap()
            .play(Seed::Number(seed))
            .summary();
        for (link, driver) in
            [(played.link.clone(), Driver::Playback), (format!("#seed={seed}&mode={mode}"), Driver::Bot)]
        {
            let mut tab = browser.open(&link);
            tab.send(Message::Drive(driver));
            while tab.session.driver() == driver {
                let (step, due) = (tab.session.step(), tab.session.due(speed));
                tab.send(due.clone().map_or(Message::Tick(speed), |(_, message)| message));
                // The page sets its timer again only when the step changes.
                assert!(due.is_none() || tab.session.step() > step || tab.session.driver() != driver);
            }
            assert_eq!(tab.run().summary(), played);
        }
    }
}
