//! A peril's twist, from the columns that the rules read.

use super::Bearer;
use super::effects::Voice;
use crate::content::Peril;

pub fn twist(voice: Voice, peril: &Peril) -> String {
    let amounts = [
        (MORE_HP, peril.more_hp_percent),
        (MORE_DAMAGE, peril.more_damage_percent),
        (MORE_TRICKSTERS, peril.elite_tricksters),
        (LESS_HEALING, peril.less_healing_percent),
        (FEWER_PICKS, peril.fewer_training_picks),
    ];
    let amounts = amounts.into_iter().filter(|&(_, amount)| amount > 0);
    let abilities = [
        (CHIMERAS, Bearer::Chimeras, peril.chimera_ability),
        (ELITES, Bearer::Elites, peril.elite_ability),
        (BOSS, Bearer::Boss, peril.boss_ability),
    ];
    let abilities = abilities.into_iter().filter_map(|(who, bearer, ability)| {
        let (line, who) = (voice.of(bearer).ability(ability?), voice.lang.say(who));
        // Thorns, for one, never name their bearer.
        Some(if line.to_lowercase().contains(&who.to_lowercase()) { line } else { format!("{who} · {line}") })
    });
    amounts.map(|(phrase, amount)| voice.lang.fill(phrase, &[&amount])).chain(abilities).collect::<Vec<_>>().join(" · ")
}

phrases! {
    MORE_HP: "+{0}% HP for every enemy", "모든 적 HP +{0}%";
    MORE_DAMAGE: "+{0}% attack for every enemy", "모든 적 공격력 +{0}%";
    MORE_TRICKSTERS: "Enemies that use an elite pack's trick +{0}", "엘리트 무리에서 특기를 쓰는 적 +{0}";
    LESS_HEALING: "HP restored by resting −{0} points", "휴식 회복량 −{0}%p";
    FEWER_PICKS: "Card picks from training −{0}", "훈련으로 고르는 카드 −{0}장";
    CHIMERAS: "Chimeras", "키메라";
    ELITES: "Elites", "엘리트";
    BOSS: "Boss", "보스";
}
