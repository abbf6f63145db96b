/// Milliseconds since 1970, in UTC.
pub type Millis = i64;

pub fn now() -> Millis {
    jiff::Timestamp::now().as_millisecond()
}

/// In the server's time zone, in a form that spreadsheets read as a time.
pub fn local(time: Millis) -> String {
    let zoned = |time: jiff::Timestamp| time.to_zoned_datetime(jiff::tz::TimeZone::system());
    jiff::Timestamp::from_millisecond(time)
        .map(|time| zoned(time).strftime("%Y-%m-%d %H:%M:%S").to_string())
        .unwrap_or_default()
}
