//! What the screens and the CLI say comes from the numbers that the rules use.

use crate::support::*;
use ruinseed::unstable::combat::{Blow, Impact, Side, Source};

#[test]
fn a_lost_stage_names_the_submap_that_was_lost() {
    let (run, events) = finished(&content(&["foes.*.attack_tenths=900"]), "seed=1&mode=stage", &Bot::Random);
    let lost = reach(&content(&["foes.*.attack_tenths=900"]), "mode=stage", |view| view.outcome() == Outcome::Lost);
    let last_begun = events.iter().filter(|event| matches!(event, Event::Submap { .. })).count().max(1);
    assert_eq!(Whereabouts::of(run.game().view()).number as usize, last_begun);
    let stage_run = lost.game().view().stage_run().unwrap();
    assert!(stage_run.times().count() < stage_run.submaps().len());
    assert_eq!(Whereabouts::of(lost.game().view()).number as usize, stage_run.times().count());
}

#[test]
fn a_previews_first_hit_is_the_one_that_the_fight_deals() {
    let (content, mut compared) = (Content::shipped(), 0);
    for seed in 0..30 {
        let mut run = start(&content, &format!("seed={seed}&mode=ruin&tier=2"));
        play_until(&mut run, |view| matches!(view.prompt, Prompt::Preview(_)));
        let Prompt::Preview(encounter) = run.game().view().prompt else { continue };
        let arena = run.game().view().arena(encounter);
        let events = act(&mut run, Action::Fight);
        let blows =
            events.iter().filter_map(|event| if let Event::Moment(moment) = event { Some(moment.blow) } else { None });
        for blow in blows.take_while(|blow| !matches!(blow, Blow::Status { until: Some(_), .. } | Blow::Death { .. })) {
            if let Blow::Hit { from, to, amount, source: Source::Attack(_), impact, .. } = blow
                && from.side() == Side::Enemy
                && impact != Impact::Critical
            {
                let profile = arena.profile(&content, from).unwrap();
                assert!(profile.damage_percent != 100);
                compared += profile
                    .first_hit
                    .filter(|&(target, _)| target == to)
                    .inspect(|&(_, told)| assert_eq!(told, amount))
                    .iter()
                    .count();
            }
        }
    }
    assert!(compared > 10, "{compared}");
}

#[test]
fn the_vault_stays_locked_until_both_seals_are_broken() {
    let content = content(&MIGHTY);
    let mut run = start(&content, "seed=1&mode=ruin&archetype=tomb");
    let vault = content.spans.find("vault");
    let mut locked = Vec::new();
    for lever in ["sun_break", "moon_break"] {
        play_until(&mut run, |view| matches!(view.prompt, Prompt::Switch));
        act(&mut run, Action::Pull { lever: name(lever) });
        let edges = run.game().view().ruin().unwrap().edges_after(&content, None);
        locked.push(edges.iter().find(|edge| edge.gate == vault).unwrap().state == EdgeState::Closed);
    }
    assert_eq!(locked, [true, false]);
}

#[test]
fn an_outpost_built_on_advice_supports_a_ruin_or_starts_the_next_outing() {
    let (content, mut built) = (Content::shipped(), 0);
    let advised = |view: View| {
        let is_raise = |action: &Action| matches!(action, Action::Raise { .. });
        Adviser::of(view)?.suggestions().into_iter().find(is_raise)
    };
    for seed in 0..4 {
        let mut run = start(&content, &format!("seed={seed}"));
        while play_until(&mut run, |view| advised(view).is_some()) {
            let Some(raise @ Action::Raise { x, y }) = advised(run.game().view()) else { unreachable!() };
            while advised(run.game().view()) == Some(raise) {
                act(&mut run, raise);
            }
            let is_supported =
                |action: &Action| matches!(action, Action::Embark { support: Some(at), .. } if (at.x, at.y) == (x, y));
            let plans = Adviser::of(run.game().view()).unwrap().plans();
            assert!(legal(&run).iter().any(is_supported) || plans.contains(&Action::Travel { x, y }), "seed {seed}");
            built += 1;
        }
    }
    assert!(built > 3, "{built}");
}

#[test]
fn a_campaigns_gold_is_that_of_all_its_outings() {
    let (content, mut hauls) = (Content::shipped(), 0);
    let mut run = start(&content, "seed=1");
    let haul = |view: View| if let Prompt::Debrief(haul) | Prompt::Ended(haul) = view.prompt { haul.gold } else { 0 };
    bot(&content, "expert").finish(&mut run, &mut Silence, |game, _| hauls += haul(game.view()));
    assert!(hauls > 0);
    assert_eq!(run.game().view().tally().gold, hauls + haul(run.game().view()));
}

#[test]
fn a_raid_tells_the_way_that_exit_takes_and_moods_as_last_seen() {
    let (content, mut detours, mut stale) = (Content::shipped(), 0, 0);
    for seed in 0..12 {
        let mut run = start(&content, &format!("seed={seed}&mode=raid"));
        bot(&content, "novice").finish(&mut run, &mut Silence, |game, _| {
            let raid = game.view().raid().unwrap();
            let (held, hold) = raid.hold(&content);
            assert_eq!(
                raid.time_by_the_way_out(&content),
                raid.route(&content, raid.way_out().at).millis + hold - held
            );
            detours += usize::from(raid.time_by_the_way_out(&content) > raid.time_to_extract(&content, raid.at()));
            // A chaser out of sight soon gives up, but the squad remembers it chasing.
            stale += raid.known_mobs().filter(|mob| !raid.is_in_sight(mob.at) && mob.mood != raid::Mood::Calm).count();
        });
    }
    assert!(detours > 0 && stale > 0, "{detours} {stale}");
}

#[test]
fn a_seed_of_lone_korean_letters_shows_as_typed() {
    for typed in ["ㅋㅋㅠㅠ", "ㅎㅎ", "ㅠㅠ", "검은숲", "크크", "abc ㄱㄱ"] {
        let seed = Seed::parse(typed).unwrap();
        assert_eq!((seed.as_typed().as_str(), Seed::parse(&seed.as_typed()).unwrap()), (typed, seed));
    }
}

#[test]
fn the_cli_names_each_true_cause() {
    let foe = Content::shipped().foes.rows()[0].id;
    assert_eq!(ruinseed("find --count 1 --runs 1 --mode stage --monster", &[&foe]).code, 0);
    let boss = Content::shipped().submaps.rows().iter().find_map(|submap| submap.boss).unwrap();
    assert!(!lines("find --count 1 --runs 50 --mode stage --monster", &[&Content::shipped().foes[boss].id]).is_empty());

    let folder = tempfile::tempdir().unwrap();
    let bots = folder.path().join("bots.csv");
    std::fs::write(&bots, shipped_csv("bots") + "mine,내 봇,Mine,0,0,100,50,60,75,81,40,40,1,20\n").unwrap();
    assert!(
        ruinseed("compare --mode ruin --runs 2 --bot mine --data", &[bots.to_str().unwrap()])
            .err
            .contains("only in the edited tables")
    );
    assert!(ruinseed("compare --mode field --runs 2 --set monsters.dragon.hp=1", &[]).err.contains("another region"));
    assert!(ruinseed("compare --mode ruin --runs 2 --set monsters.dragon.name_en=Wyrm", &[]).err.contains("no rule"));

    // So many runs would never end, were the path tried after them.
    let report =
        ruinseed("report --runs 1000000000 --html", &[folder.path().join("no/such/folder.html").to_str().unwrap()]);
    assert!(report.code == 1 && report.err.contains("cannot write"));
}

#[test]
fn a_bot_that_cannot_finish_says_so() {
    // A squad that meets nothing, and never grows strong enough for a fortress, with no dragon to wake.
    let endless = ["max_hero_level.value=1", "min_rate.value=0", "max_rate.value=0", "waking_day.value=0"];
    let endless = endless.map(|edit| format!("--set settings.{edit}")).join(" ");
    let (played, simulated) =
        (ruinseed(&format!("play {endless}"), &[]), ruinseed(&format!("sim --runs 1 {endless}"), &[]));
    assert!(played.err.contains("the bot stopped at step 100000"), "{}", played.err);
    assert!(simulated.err.contains("did not finish 1 of 1"), "{}", simulated.err);
}

#[test]
fn the_korean_review_is_korean_and_counts_in_digits() {
    let review = review(&Content::shipped(), &|content, plan| Ok(Job::new(content, plan)?.simulate(0..1))).unwrap();
    let body = review_body(&review, 1, &[Lang::Ko], "");
    let measured = body.split("class=departures").next().unwrap();
    assert!(measured.contains("초보") && ["novice", "replay", "e6<"].iter().all(|word| !measured.contains(word)));
}

#[test]
fn particles_follow_the_last_syllable() {
    let both = Phrase { en: "", ko: "{0:을} {0:으로}" };
    let filled = ["숫돌", "화염구", "역병", "Lv3"].map(|word| Lang::Ko.fill(both, &[&word]));
    assert_eq!(filled, ["숫돌을 숫돌로", "화염구를 화염구로", "역병을 역병으로", "Lv3을 Lv3으로"]);
}
