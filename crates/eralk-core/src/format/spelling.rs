//! Finding words in a program and telling which command each is, 16 bytes at a time.

use wide::u8x16;

use crate::Command;

/// Sets the lanes that hold a letter, `-` or `_`.
#[inline(always)]
pub(super) fn word_lanes(bytes: u8x16) -> u8x16 {
    let past_a = (bytes | u8x16::splat(0x20)) - u8x16::splat(b'a');
    past_a.simd_le(25) | bytes.simd_eq(b'-') | bytes.simd_eq(b'_')
}

/// The length of the word at the start of `text`.
#[inline(always)]
pub(super) fn word_length(text: &[u8]) -> usize {
    // A trace asks this of every command, and those fit in one vector.
    match text.first_chunk::<16>().map(|&it| word_lanes(it.into()).to_bitmask().trailing_ones()) {
        Some(length @ ..16) => length as usize,
        _ => long_word_length(text),
    }
}

fn long_word_length(text: &[u8]) -> usize {
    let mut length = 0;
    for block in text.chunks(64) {
        let run = crate::bits::mask_of(block, word_lanes).trailing_ones() as usize;
        length += run;
        if run < 64 {
            break;
        }
    }
    length
}

/// The command at the start of `text`, which must end in 16 bytes of padding.
#[inline(always)]
pub(super) fn command_at(text: &[u8]) -> Option<Command> {
    let head = u8x16::from(*text.first_chunk::<16>()?);
    let length = word_lanes(head).to_bitmask().trailing_ones() as usize;
    let key = u128::from_le_bytes(head.to_array()) & FIRST_BYTES[length] | IGNORE_CASE;
    match USUAL[slot(key)] {
        (usual, command) if usual == key => Some(command),
        _ => unusual_command_at(text, length),
    }
}

#[inline(never)]
fn unusual_command_at(text: &[u8], length: usize) -> Option<Command> {
    Command::from_word(&text[..if length < 16 { length } else { word_length(text) }])
}

const IGNORE_CASE: u128 = u128::from_le_bytes([0x20; 16]);

static FIRST_BYTES: [u128; 17] = {
    let (mut masks, mut length) = ([u128::MAX; 17], 0);
    while length < 16 {
        masks[length] = (1 << (8 * length)) - 1;
        length += 1;
    }
    masks
};

/// Each command joined with `_`, with `-` and with nothing, in a perfect hash table.
static USUAL: [(u128, Command); 64] = {
    let mut table = [(0, Command::Nop); 64];
    let mut spelling = 0;
    while spelling < 3 * Command::ALL.len() {
        let command = Command::ALL[spelling / 3];
        let key = key_of(command.name().as_bytes(), [None, Some(b'_'), Some(b'-')][spelling % 3]);
        assert!(table[slot(key)].0 == 0 || table[slot(key)].0 == key, "pick another multiplier");
        table[slot(key)] = (key, command);
        spelling += 1;
    }
    table
};

const fn slot(key: u128) -> usize {
    ((key as u64 ^ (key >> 64) as u64).wrapping_mul(0x2B28_FEF0_2B9C_014F) >> 58) as usize
}

const fn key_of(name: &[u8], joiner: Option<u8>) -> u128 {
    let (mut key, mut at) = (0, name.len());
    while at > 0 {
        at -= 1;
        key = match (name[at], joiner) {
            (b'_', None) => key,
            (b'_', Some(byte)) | (byte, _) => key << 8 | byte as u128,
        };
    }
    key | IGNORE_CASE
}
