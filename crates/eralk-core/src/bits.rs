//! Working on 64 cells or characters at a time, one bit each.

/// The indices of the set bits of a word, lowest first.
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// One bit for each of up to 64 bytes, set where `test` sets the byte's lane.
#[inline(always)]
pub(crate) fn mask_of(bytes: &[u8], test: impl Fn(wide::u8x16) -> wide::u8x16) -> u64 {
    let whole = |block: &[u8; 64]| {
        let lanes = block.as_chunks::<16>().0.iter().rev();
        lanes.fold(0, |bits, &lane| bits << 16 | u64::from(test(lane.into()).to_bitmask()))
    };
    match bytes.first_chunk() {
        Some(block) => whole(block),
        None => {
            let mut block = [0; 64];
            block[..bytes.len()].copy_from_slice(bytes);
            whole(&block) & ((1 << bytes.len()) - 1)
        }
    }
}

/// The 64 bits from bit `start` on. A spare word must follow the last bit in use.
#[inline]
pub(crate) fn read_at(words: &[u64], start: usize) -> u64 {
    ((u128::from(words[start / 64 + 1]) << 64 | u128::from(words[start / 64])) >> (start % 64))
        as u64
}

/// Sets bits from bit `start` on. A spare word must follow the last bit in use.
#[inline]
pub(crate) fn set_at(words: &mut [u64], start: usize, bits: u64) {
    let shifted = u128::from(bits) << (start % 64);
    words[start / 64] |= shifted as u64;
    words[start / 64 + 1] |= (shifted >> 64) as u64;
}

/// Mirrors a square of bits in its diagonal, by swapping ever smaller corner blocks.
pub(crate) fn transpose(square: &mut [u64; 64]) {
    fn swap_corners<const SIZE: usize>(square: &mut [u64; 64]) {
        let low_halves = u64::MAX / ((1 << SIZE) + 1);
        for block in square.chunks_exact_mut(2 * SIZE) {
            let (upper, lower) = block.split_at_mut(SIZE);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing = (*upper >> SIZE ^ *lower) & low_halves;
                *upper ^= differing << SIZE;
                *lower ^= differing;
            }
        }
    }
    swap_corners::<32>(square);
    swap_corners::<16>(square);
    swap_corners::<8>(square);
    swap_corners::<4>(square);
    swap_corners::<2>(square);
    swap_corners::<1>(square);
}
