use std::fmt;
use std::ops::Add;

use serde::{Serialize, Serializer};

/// In hundredths, so that one command less in a long program still counts, and sums are exact.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(i64);

impl Points {
    pub fn whole(points: impl Into<i64>) -> Self {
        Self(points.into() * 100)
    }

    /// Rounded down, so that only the record has them all.
    pub fn share(self, record: u32, own: u32) -> Self {
        let share = (i128::from(self.0) * i128::from(record)).checked_div(own.into());
        share.map_or(self, |share| Self(share as i64))
    }

    fn as_fraction(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_fraction().fmt(f)
    }
}

/// A whole number stays one, for scripts that expect that.
impl Serialize for Points {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if self.0 % 100 == 0 {
            to.serialize_i64(self.0 / 100)
        } else {
            to.serialize_f64(self.as_fraction())
        }
    }
}
