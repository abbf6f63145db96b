use anstyle::{AnsiColor, Style};

pub const PLAIN: Style = Style::new();
pub const HEADING: Style = Style::new().bold();
pub const QUIET: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();

pub const WALL: Style = AnsiColor::Blue.on_default();
pub const ITEM: Style = AnsiColor::Yellow.on_default().bold();
pub const MARK: Style = AnsiColor::Green.on_default().bold();
pub const ROBOT: Style = AnsiColor::Cyan.on_default().bold().invert();
pub const FAULT: Style = BAD.invert();
