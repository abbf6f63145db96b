//! From beats to seconds.

use std::collections::BTreeMap;

use super::tags::leading_number;
use super::{Format, TICKS_PER_BEAT};

/// In an `.sm` file, a faster tempo is a warp.
const FASTEST: f64 = 9_999_999.0;
/// Keeps sums of ticks far from overflow.
const LAST_BEAT: f64 = 1e9;

/// Pairs of a beat and a value.
type List = Vec<(f64, f64)>;

/// The timing tags of a song or a chart, as written.
#[derive(Default)]
pub struct TimingTags {
    pub offset: Option<f64>,
    /// Whether any list has an entry, even one that does not affect when notes are due.
    pub has_entries: bool,
    /// What had to be skipped.
    pub faults: Vec<String>,
    bpms: List,
    stops: List,
    delays: List,
    warps: List,
    fakes: List,
}

impl TimingTags {
    /// Takes in a tag if it is about timing.
    pub fn note(&mut self, name: &str, values: Vec<String>) {
        let value = values.first().map_or("", |value| value.trim());
        let list = match name {
            "OFFSET" => {
                self.offset = leading_number(value);
                if value.contains(',') || self.offset.is_none() && !value.is_empty() {
                    self.faults.push(unreadable(name, value, "-0.25"));
                }
                return;
            }
            "BPMS" => &mut self.bpms,
            "STOPS" | "FREEZES" => &mut self.stops,
            "DELAYS" => &mut self.delays,
            "WARPS" => &mut self.warps,
            "FAKES" => &mut self.fakes,
            "TIMESIGNATURES" | "TICKCOUNTS" | "COMBOS" | "SPEEDS" | "SCROLLS" | "LABELS" => {
                return self.has_entries |= !value.is_empty();
            }
            _ => return,
        };
        let pair = |pair: &str| match pair.split('=').take(3).collect::<Vec<_>>()[..] {
            [beat, value] => leading_number(beat).zip(leading_number(value)),
            _ => None,
        };
        *list = value.split(',').filter_map(pair).collect();
        self.has_entries |= !value.is_empty();
        if value.split(',').any(|entry| !entry.trim().is_empty() && pair(entry).is_none()) {
            self.faults.push(unreadable(name, value, "0=120.5,16=60"));
        }
    }

    pub fn has_tempo(&self) -> bool {
        self.bpms.iter().any(|&(_, bpm)| bpm > 0.0)
    }

    pub fn tempo_entries(&self) -> usize {
        self.bpms.len()
    }

    /// A chart's own timing replaces its song's, but for an offset or a tempo that it lacks.
    pub fn within(self, song: &Self) -> Self {
        let bpms = if self.has_tempo() { self.bpms } else { song.bpms.clone() };
        Self { offset: self.offset.or(song.offset), bpms, ..self }
    }
}

fn unreadable(name: &str, value: &str, example: &str) -> String {
    let start: String = value.chars().filter(|it| !it.is_control()).take(30).collect();
    format!("#{name}:{start} cannot be read, so the arrows will be off; write it like {example}")
}

/// All that happens on one tick.
#[derive(Clone, Copy, Default)]
struct Event {
    bpm: Option<f64>,
    delay: f64,
    stop: f64,
    warp_until: Option<i64>,
    fake_until: Option<i64>,
}

/// The ticks from one event up to the next.
#[derive(Debug)]
struct Stretch {
    tick: i64,
    /// The time of a note on the first tick: after its delay, and before its stop.
    on_tick: f64,
    after_stop: f64,
    /// Zero in a warp, and below zero under a negative tempo.
    seconds_per_tick: f64,
    /// The latest time reached before. Negative values turn the clock back, and the notes passed
    /// until it is made up are skipped.
    high_water: f64,
    /// Whether the first tick has a pause, on which a note can be hit even in a warp.
    has_pause: bool,
    is_fake: bool,
}

#[derive(Debug)]
pub struct Timing(Vec<Stretch>);

impl Timing {
    pub fn new(tags: &TimingTags, format: Format, warps_are_lengths: bool) -> Self {
        let events = events(tags, format, warps_are_lengths);
        let mut bpm = events.values().find_map(|event| event.bpm).unwrap_or(60.0);
        let (mut warp_until, mut fake_until) = (0, 0);
        let mut stretches: Vec<Stretch> = Vec::new();
        for (tick, event) in events {
            let (arrival, high_water) =
                stretches.last().map_or((-tags.offset.unwrap_or(0.0), f64::MIN), |last| {
                    (last.time_of(tick), last.high_water.max(last.on_tick).max(last.after_stop))
                });
            bpm = event.bpm.unwrap_or(bpm);
            warp_until = warp_until.max(event.warp_until.unwrap_or(0));
            fake_until = fake_until.max(event.fake_until.unwrap_or(0));
            let is_warp = tick < warp_until || format == Format::Sm && bpm > FASTEST;
            stretches.push(Stretch {
                tick,
                on_tick: arrival + event.delay,
                after_stop: arrival + event.delay + event.stop,
                seconds_per_tick: if is_warp { 0.0 } else { 60.0 / bpm / TICKS_PER_BEAT as f64 },
                high_water,
                has_pause: event.stop > 0.0 || event.delay > 0.0,
                is_fake: tick < fake_until,
            });
        }
        Self(stretches)
    }

    /// In beats a minute. A warp has none.
    pub fn tempos_before(&self, tick: i64) -> impl Iterator<Item = f64> {
        let running = self.0.iter().filter(move |it| it.tick < tick && it.seconds_per_tick > 0.0);
        running.map(|it| 60.0 / it.seconds_per_tick / TICKS_PER_BEAT as f64)
    }

    /// When a tick is due, and whether a note on it can be hit.
    pub fn at(&self, tick: i64) -> (f64, bool) {
        let stretch = &self.0[self.0.partition_point(|stretch| stretch.tick <= tick) - 1];
        let (seconds, is_first) = (stretch.time_of(tick), tick == stretch.tick);
        let high_water = stretch.high_water.max(stretch.on_tick);
        let is_paused = is_first && stretch.has_pause && stretch.after_stop >= high_water;
        // StepMania ends such a warp on the nearest tick.
        let is_behind = seconds < high_water - stretch.seconds_per_tick / 2.0;
        let starts_going_back = is_first && stretch.after_stop < stretch.on_tick;
        let is_skipped = stretch.seconds_per_tick <= 0.0 || is_behind || starts_going_back;
        let due = if is_skipped { seconds.max(high_water) } else { seconds };
        (due, !stretch.is_fake && (is_paused || !is_skipped))
    }
}

impl Stretch {
    fn time_of(&self, tick: i64) -> f64 {
        if tick == self.tick {
            self.on_tick
        } else {
            self.after_stop + (tick - self.tick) as f64 * self.seconds_per_tick
        }
    }
}

/// The events by tick, with one on tick 0 and one at the end of each warp and fake.
fn events(tags: &TimingTags, format: Format, warps_are_lengths: bool) -> BTreeMap<i64, Event> {
    let ticks = |beats: f64| (beats.clamp(0.0, LAST_BEAT) * TICKS_PER_BEAT as f64).round() as i64;
    let sorted = |list: &List, may_be_negative: bool| {
        let mut list = list.clone();
        list.retain(|&(_, value)| value > 0.0 || value < 0.0 && may_be_negative);
        list.sort_by(|a, b| a.0.total_cmp(&b.0));
        list
    };
    let mut events = BTreeMap::from([(0, Event::default())]);
    for (beat, bpm) in sorted(&tags.bpms, format == Format::Sm) {
        events.entry(ticks(beat)).or_default().bpm = Some(bpm);
    }
    for (beat, seconds) in sorted(&tags.delays, false) {
        events.entry(ticks(beat)).or_default().delay = seconds;
    }
    for (beat, seconds) in sorted(&tags.stops, format == Format::Sm) {
        let event = events.entry(ticks(beat)).or_default();
        // A stop before the first beat only moves the whole chart.
        if beat < 0.0 { event.delay += seconds } else { event.stop = seconds }
    }
    for (beat, value) in sorted(&tags.warps, false) {
        let end = if !warps_are_lengths && value > beat {
            ticks(value)
        } else {
            ticks(beat) + ticks(value)
        };
        let event = events.entry(ticks(beat)).or_default();
        event.warp_until = event.warp_until.max(Some(end));
        events.entry(end).or_default();
    }
    for (beat, length) in sorted(&tags.fakes, false) {
        let (end, event) = (ticks(beat) + ticks(length), events.entry(ticks(beat)).or_default());
        event.fake_until = event.fake_until.max(Some(end));
        events.entry(end).or_default();
    }
    events
}
