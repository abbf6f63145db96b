//! The syntax that both formats share: `#NAME:value:value;`.

pub struct Tag {
    /// In upper case.
    pub name: String,
    pub values: Vec<String>,
}

pub fn read(mut text: &[u8]) -> impl Iterator<Item = Tag> {
    std::iter::from_fn(move || {
        let mut parts = next_parts(&mut text)?.into_iter().map(|part| {
            String::from_utf8(part)
                .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
        });
        Some(Tag { name: parts.next()?.trim().to_uppercase(), values: parts.collect() })
    })
}

/// No tag has this many values. More are run together, so that a file of colons takes no memory.
const MOST_PARTS: usize = 16;

/// Takes the next tag off the text, as its name and values.
fn next_parts(text: &mut &[u8]) -> Option<Vec<Vec<u8>>> {
    // Until the `#` there are no parts, and what is read is thrown away.
    let mut parts: Vec<Vec<u8>> = Vec::new();
    loop {
        let (plain, rest) = text.split_at(plain_length(text));
        let (is_open, has_room) = (!parts.is_empty(), parts.len() < MOST_PARTS);
        let mut outside = Vec::new();
        let part = parts.last_mut().unwrap_or(&mut outside);
        part.extend_from_slice(if is_open { plain } else { &[] });
        *text = rest.get(1..).unwrap_or_default();
        match rest {
            [] => return is_open.then_some(parts),
            [b';', ..] if is_open => return Some(parts),
            [b'#', ..] if is_open && starts_line(part) => {
                *text = rest;
                return Some(parts);
            }
            [b'#', ..] if !is_open => parts.push(Vec::new()),
            [b':', ..] if is_open && has_room => parts.push(Vec::new()),
            [b'/', b'/', ..] => {
                *text = &rest[rest
                    .iter()
                    .position(|byte| matches!(byte, b'\n' | b'\r'))
                    .unwrap_or(rest.len())..]
            }
            [b'\\', escaped, after @ ..] => {
                part.push(*escaped);
                *text = after;
            }
            [byte, ..] => part.push(*byte),
        }
    }
}

/// How many bytes come before the first that means something in the syntax.
fn plain_length(text: &[u8]) -> usize {
    // With no early exit, a whole block is tested in a few vector instructions.
    let is_plain = |bytes: &[u8]| {
        b"#:;/\\"
            .iter()
            .fold(true, |all, special| bytes.iter().fold(all, |all, byte| all & (byte != special)))
    };
    let (blocks, _) = text.as_chunks::<16>();
    let passed = 16 * blocks.iter().take_while(|&block| is_plain(block)).count();
    passed + text[passed..].iter().take_while(|&&byte| is_plain(&[byte])).count()
}

fn starts_line(before: &[u8]) -> bool {
    matches!(before.iter().rfind(|byte| !matches!(byte, b' ' | b'\t')), Some(b'\n' | b'\r'))
}

/// The number at the start of a text, whatever follows it, as C's `strtof` would read it.
pub fn leading_number(text: &str) -> Option<f64> {
    let text = text.trim();
    let numeric =
        text.bytes().take(64).take_while(|byte| byte.is_ascii_digit() || b"+-.eE".contains(byte));
    (1..=numeric.count())
        .rev()
        .find_map(|end| text[..end].parse().ok())
        .filter(|number: &f64| number.is_finite())
}
