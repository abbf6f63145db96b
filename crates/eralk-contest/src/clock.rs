//! The contest's own time, which orders solves and expires inputs.
//!
//! It is the machine's time until that is set back. Then it runs on at its usual pace, ahead of the
//! machine's, until that catches up. The start and the end are written in the machine's time and
//! follow a correction of it, but once one has come, it has come for good.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// Milliseconds since 1970, in UTC.
pub type Millis = i64;

/// How often the time is stored, for a restart to go on from.
pub const TICK: Duration = Duration::from_secs(1);
/// How far past the stored time a server may have got before it was killed.
const UNSTORED: Millis = 2 * TICK.as_millis() as Millis;
/// A smaller difference is only the drift between the system's two clocks.
const LEAST_LEAD: Millis = 1000;

/// Both clocks at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub contest: Millis,
    pub machine: Millis,
}

impl Reading {
    /// How far the contest's time is ahead of the machine's.
    pub fn lead(self) -> Millis {
        Some(self.contest - self.machine).filter(|&lead| lead >= LEAST_LEAD).unwrap_or(0)
    }
}

/// For each start or end that has come, the contest's time when it did.
pub type Passed = BTreeMap<Millis, Millis>;

pub struct Clock {
    anchor: Mutex<Anchor>,
    passed: Mutex<Passed>,
}

impl Clock {
    /// Goes on from the last reading that was stored.
    pub fn resume(stored: Reading, passed: Passed) -> Self {
        let anchor = Anchor { time: resumed(stored, machine_time()), at: Instant::now() };
        Self { anchor: Mutex::new(anchor), passed: Mutex::new(passed) }
    }

    pub fn read(&self) -> Reading {
        let mut anchor = self.anchor.lock();
        anchor.read(machine_time(), Instant::now())
    }

    /// When a start or an end came, or will come, in the contest's time.
    pub fn when(&self, written: Millis) -> Millis {
        when(&mut self.passed.lock(), written, self.read())
    }

    pub fn passed(&self) -> Passed {
        self.passed.lock().clone()
    }
}

/// The contest's time at a moment of the system's steady clock.
struct Anchor {
    time: Millis,
    at: Instant,
}

impl Anchor {
    fn read(&mut self, machine: Millis, now: Instant) -> Reading {
        let running = self.time + (now - self.at).as_millis() as Millis;
        if machine > running {
            *self = Self { time: machine, at: now };
        }
        Reading { contest: running.max(machine), machine }
    }
}

fn resumed(stored: Reading, machine: Millis) -> Millis {
    if machine >= stored.contest {
        return machine;
    }
    let downtime = machine - stored.machine;
    stored.contest + if downtime >= 0 { downtime } else { UNSTORED }
}

fn when(passed: &mut Passed, written: Millis, now: Reading) -> Millis {
    let due = passed.get(&written).copied().unwrap_or(written + now.lead());
    if due <= now.contest {
        passed.insert(written, due);
    }
    due
}

fn machine_time() -> Millis {
    jiff::Timestamp::now().as_millisecond()
}

/// In the server's time zone, in a form that spreadsheets read as a time.
pub fn local(time: Millis) -> String {
    let zoned = |time: jiff::Timestamp| time.to_zoned_datetime(jiff::tz::TimeZone::system());
    jiff::Timestamp::from_millisecond(time)
        .map(|time| zoned(time).strftime("%Y-%m-%d %H:%M:%S").to_string())
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MINUTE: Millis = 60_000;

    #[test]
    fn set_back_it_runs_on_until_the_machine_catches_up() {
        let began = Instant::now();
        let mut anchor = Anchor { time: 100 * MINUTE, at: began };
        let times =
            [(1, 101), (2, 92), (3, 93), (4, 99), (5, 110), (6, 111)].map(|(after, shown)| {
                anchor.read(shown * MINUTE, began + Duration::from_secs(60 * after)).contest
                    / MINUTE
            });
        assert_eq!(times, [101, 102, 103, 104, 110, 111]);
    }

    #[test]
    fn a_restart_counts_the_time_that_is_known_to_have_passed() {
        let stored = Reading { contest: 100 * MINUTE, machine: 90 * MINUTE };
        assert_eq!(resumed(stored, 93 * MINUTE), 103 * MINUTE);
        assert_eq!(resumed(stored, 80 * MINUTE), 100 * MINUTE + UNSTORED);
        assert_eq!(resumed(stored, 105 * MINUTE), 105 * MINUTE);
    }

    #[test]
    fn only_a_moment_still_to_come_follows_a_corrected_clock() {
        let mut passed = Passed::new();
        let mut minutes = |contest: Millis, machine: Millis| {
            let now = Reading { contest: contest * MINUTE, machine: machine * MINUTE };
            [95, 200].map(|written| when(&mut passed, written * MINUTE, now) / MINUTE)
        };
        assert_eq!(minutes(100, 100), [95, 200]);
        assert_eq!(minutes(101, 91), [95, 210]);
    }
}
