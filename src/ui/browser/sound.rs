//! Short synthesised cues.

use std::cell::OnceCell;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

#[derive(Clone, Copy)]
pub enum Cue {
    Encounter,
    Telegraph,
    Hit,
    HeavyHit,
    Roar,
    Downfall,
    Pick,
    Upgrade,
    Chest,
    Awaken,
    Victory,
    Defeat,
}

impl Cue {
    /// Semitones from A4, and the seconds between notes.
    fn tune(self) -> (&'static [i8], f64) {
        match self {
            Self::Encounter => (&[-14, -13], 0.09),
            Self::Telegraph => (&[12], 0.03),
            Self::Hit => (&[-20], 0.018),
            Self::HeavyHit => (&[-17, -29], 0.04),
            Self::Roar => (&[-31, -30, -25, -36], 0.13),
            Self::Downfall => (&[-7, -12, -19, -24, -31, 3, 10], 0.12),
            Self::Pick => (&[3, 10], 0.07),
            Self::Upgrade => (&[3, 7, 10, 15], 0.06),
            Self::Chest => (&[10, 14, 17], 0.08),
            Self::Awaken => (&[-9, -2, 3, 7, 10, 15, 19, 22], 0.11),
            Self::Victory => (&[-2, 3, 7], 0.1),
            Self::Defeat => (&[-5, -9, -14], 0.22),
        }
    }
}

thread_local!(static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() });

/// It waits for the next paint, since starting the audio device can take longer than drawing does.
pub fn play(cue: Cue) {
    const AFTER_PAINT_MS: u32 = 40;
    gloo::timers::callback::Timeout::new(AFTER_PAINT_MS, move || play_now(cue)).forget();
}

fn play_now(cue: Cue) {
    CONTEXT.with(|context| {
        if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
            // Without audio, the game is merely silent.
            let _ = synthesise(context, cue);
        }
    });
}

fn synthesise(context: &AudioContext, cue: Cue) -> Result<(), JsValue> {
    const VOLUME: f32 = 0.08;
    let _ = context.resume();
    let (notes, gap) = cue.tune();
    for (index, &semitones) in (0..).zip(notes) {
        let start = context.current_time() + gap * f64::from(index);
        let end = start + 4.0 * gap;
        let (voice, gain) = (context.create_oscillator()?, context.create_gain()?);
        // A low note needs its overtones to be heard on a phone.
        voice.set_type(if semitones < -15 { OscillatorType::Sawtooth } else { OscillatorType::Triangle });
        voice.frequency().set_value(440.0 * (f32::from(semitones) / 12.0).exp2());
        gain.gain().set_value_at_time(VOLUME, start)?.exponential_ramp_to_value_at_time(0.001, end)?;
        voice.connect_with_audio_node(&gain)?.connect_with_audio_node(&context.destination())?;
        voice.start_with_when(start)?;
        voice.stop_with_when(end)?;
    }
    Ok(())
}
