//! An effect says who does what to whom.

use crate::support::*;

fn ability(voice: Voice, id: &str) -> String {
    voice.ability(voice.content.abilities.find(id).unwrap())
}

#[test]
fn a_bosss_boon_names_the_boss_and_its_attack() {
    let content = content(&["effects.tomb_wrath_power.lv1=12"]);
    let said = |lang| ability(Voice::new(lang, &content).of(Bearer::Boss), "tomb_wrath");
    assert_eq!(said(Lang::Ko), "보스 공격력 +12%");
    assert!(said(Lang::En).to_lowercase().contains("boss") && said(Lang::En).contains("+12%"), "{}", said(Lang::En));
}

#[test]
fn a_monsters_blow_is_said_to_fall_on_heroes_and_a_heros_on_enemies() {
    let content = Content::shipped();
    let said = |bearer| ability(Voice::new(Lang::En, &content).of(bearer), "pounce").to_lowercase();
    assert!(
        said(Bearer::Monster).contains("hero") && !said(Bearer::Monster).contains("enem"),
        "{}",
        said(Bearer::Monster)
    );
    assert!(said(Bearer::Squad).contains("enem"), "{}", said(Bearer::Squad));
}

#[test]
fn in_a_ruin_the_squads_healing_is_called_shield_and_a_monsters_is_not() {
    let content = Content::shipped();
    for (lang, shield) in [(Lang::En, "shield"), (Lang::Ko, "실드")] {
        let (outside, inside) =
            (Voice::new(lang, &content), Voice { heals_become_shields: true, ..Voice::new(lang, &content) });
        let says_shield = |voice, id| ability(voice, id).to_lowercase().contains(shield);
        assert!(says_shield(inside, "blessing") && !says_shield(outside, "blessing"));
        assert!(!says_shield(inside.of(Bearer::Monster), "healer"));
    }
}

#[test]
fn every_ability_and_twist_has_whole_words_for_every_bearer() {
    let content = Content::shipped();
    for voice in [Lang::En, Lang::Ko].map(|lang| Voice::new(lang, &content)) {
        let bearers = [Bearer::Squad, Bearer::Monster, Bearer::Chimeras, Bearer::Elites, Bearer::Boss];
        let abilities = content.abilities.ids().flat_map(|id| bearers.map(|bearer| voice.of(bearer).ability(id)));
        for line in abilities.chain(content.perils.rows().iter().map(|peril| twist(voice, peril))) {
            assert!(!line.is_empty() && !line.contains(['{', '}', '_']) && !line.contains("자신 피해"), "{line}");
        }
    }
}
