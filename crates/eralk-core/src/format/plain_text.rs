//! What makes a file differ from the text that its author sees.

/// How the files of word processors start: .docx and .odt, .rtf, and .pdf.
const SIGNATURES: [&[u8]; 3] = [b"PK\x03\x04", b"{\\rtf", b"%PDF-"];

/// Whether a file that starts with these bytes is text, and not a document or the like.
pub fn is_plain_text(start: &[u8]) -> bool {
    // Other binary formats have zeros in their headers. One or two may be a solver's slip.
    let zeros = start.iter().take(32).filter(|&&byte| byte == 0).count();
    zeros < 3 && !SIGNATURES.iter().any(|signature| start.starts_with(signature))
}

/// Control characters but for white space, and Unicode's `Default_Ignorable_Code_Point`s.
pub fn is_invisible(symbol: char) -> bool {
    symbol.is_control() && !symbol.is_whitespace()
        || matches!(
            u32::from(symbol),
            0xAD | 0x34F
                | 0x61C
                | 0x115F..=0x1160
                | 0x17B4..=0x17B5
                | 0x180B..=0x180F
                | 0x200B..=0x200F
                | 0x202A..=0x202E
                | 0x2060..=0x206F
                | 0x3164
                | 0xFE00..=0xFE0F
                | 0xFEFF
                | 0xFFA0
                | 0xFFF0..=0xFFF8
                | 0x1BCA0..=0x1BCA3
                | 0x1D173..=0x1D17A
                | 0xE0000..=0xE0FFF
        )
}

/// A character as a message names it, so that it can be told from those that look like it.
pub fn describe(symbol: char) -> String {
    let code = format!("U+{:04X}", u32::from(symbol));
    let name = match symbol {
        char::REPLACEMENT_CHARACTER => return "a byte that is not UTF-8".to_owned(),
        '!'..='~' => return format!("`{symbol}`"),
        '\u{a0}' => return format!("a no-break space ({code})"),
        '\u{ad}' => "soft hyphen",
        '\u{200b}' => "zero-width space",
        '\u{200c}' | '\u{200d}' | '\u{2060}' => "joining mark",
        '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' => "direction mark",
        '\u{feff}' => "byte order mark",
        _ if is_invisible(symbol) => "character",
        _ => return format!("`{symbol}` ({code})"),
    };
    format!("an invisible {name} ({code})")
}
