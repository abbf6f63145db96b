//! A small band of drums, bass, chords and a lead, played sample by sample.

use std::f32::consts::TAU;
use std::io::Cursor;

use eralk_core::Random;

use super::{SLOTS_PER_BAR, Tune, length_at};

const RATE: u32 = 32_000;
const RING_OUT_SECONDS: f32 = 1.5;

pub fn wav(tune: &Tune) -> Vec<u8> {
    let samples = play(tune);
    let gain = 0.85 * f32::from(i16::MAX)
        / samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let written = hound::WavWriter::new(&mut file, spec).and_then(|mut writer| {
        samples.iter().try_for_each(|sample| writer.write_sample((sample * gain) as i16))?;
        writer.finalize()
    });
    written.expect("writing to memory cannot fail");
    file.into_inner()
}

fn play(tune: &Tune) -> Vec<f32> {
    let (slots, slot_seconds) = (tune.slots(), 30.0 / tune.bpm as f32);
    let mut track = Track(vec![
        0.0;
        ((slots.len() as f32 * slot_seconds + RING_OUT_SECONDS) * RATE as f32)
            as usize
    ]);
    let mut random = Random::new(1);
    let mut noise = move || random.below(2001) as f32 / 1000.0 - 1.0;
    // Degree 1 is the key; each octave has seven.
    let pitch = |degree: usize, octave: i32| {
        let midi =
            tune.key + tune.scale[(degree - 1) % 7] + 12 * ((degree as i32 - 1) / 7 + octave);
        440.0 * ((midi - 69) as f32 / 12.0).exp2()
    };

    for (slot, &(chord, symbol)) in slots.iter().enumerate() {
        let (start, in_bar) = (slot as f32 * slot_seconds, slot % SLOTS_PER_BAR);
        if slot % 2 == 0 {
            let kick = |t: f32| {
                (TAU * (48.0 * t + 4.0 * (1.0 - (-30.0 * t).exp()))).sin() * (-13.0 * t).exp()
            };
            track.add(start, 0.3, 0.8, kick);
        } else {
            track.add(start, 0.06, 0.07, |t| (noise() - noise()) * (-70.0 * t).exp());
        }
        let snares: &[f32] = if symbol == b'~' {
            &[0.0, 0.5]
        } else if in_bar % 4 == 2 {
            &[0.0]
        } else {
            &[]
        };
        for part in snares {
            let snare =
                |t: f32| (0.8 * noise() + 0.5 * (TAU * 190.0 * t).sin()) * (-24.0 * t).exp();
            track.add(start + part * slot_seconds, 0.2, 0.3, snare);
        }

        let Some(root) = chord else { continue };
        let bass =
            pitch(root + if in_bar == 7 { 4 } else { 0 }, if slot % 2 == 0 { -3 } else { -2 });
        track.add(start, 0.9 * slot_seconds, 0.3, |t| {
            tone(bass, t, &[1.0, 0.6, 0.3]) * (-4.0 * t).exp()
        });
        for hertz in
            [0, 2, 4].map(|third| pitch(root + third, -1)).into_iter().filter(|_| slot % 2 == 1)
        {
            track
                .add(start, slot_seconds, 0.09, |t| tone(hertz, t, &[1.0, 0.4]) * (-9.0 * t).exp());
        }
        if symbol.is_ascii_digit() {
            let (hertz, seconds) = (
                pitch(usize::from(symbol - b'0'), 0),
                length_at(&slots, slot) as f32 * slot_seconds,
            );
            let lead = |t: f32| {
                let vibrato = 0.000_15 * (TAU * 5.5 * t).sin() * t.min(1.0);
                tone(hertz, t + vibrato, &[1.0, 0.25, 0.33, 0.0, 0.15])
                    * (0.55 + 0.45 * (-8.0 * t).exp())
            };
            track.add(start, seconds, 0.24, lead);
            track.add(start + 1.5 * slot_seconds, seconds, 0.05, lead);
        }
    }
    track.0
}

/// A pitch with overtones of the given strengths.
fn tone(hertz: f32, seconds: f32, strengths: &[f32]) -> f32 {
    let phase = TAU * (hertz * seconds).fract();
    (1u8..)
        .zip(strengths)
        .map(|(multiple, strength)| strength * (f32::from(multiple) * phase).sin())
        .sum()
}

struct Track(Vec<f32>);

impl Track {
    /// Mixes in a sound, with ramps at both ends so that it does not click.
    fn add(&mut self, start: f32, seconds: f32, volume: f32, mut sound: impl FnMut(f32) -> f32) {
        let samples = self
            .0
            .iter_mut()
            .skip((start * RATE as f32) as usize)
            .take((seconds * RATE as f32) as usize);
        for (index, sample) in samples.enumerate() {
            let t = index as f32 / RATE as f32;
            *sample += volume * (t / 0.002).min((seconds - t) / 0.02).min(1.0) * sound(t);
        }
    }
}
