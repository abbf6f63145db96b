/// The readers work in buffers of 64 KiB, which short inputs would never cross. So an input that
/// starts with byte 1 stands for its rest, after blanks that end where its second byte says.
pub fn near_buffer_end(bytes: &[u8]) -> Vec<u8> {
    match bytes {
        [1, short_by, rest @ ..] => {
            [&vec![b' '; (64 << 10) - 2 * usize::from(*short_by)], rest].concat()
        }
        _ => bytes.to_vec(),
    }
}
