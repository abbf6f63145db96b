use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

/// A reply with millions of numbers, which a page can use without parsing them: little-endian
/// 32-bit words, then a JSON head, then the head's length as one more word.
#[derive(Default)]
pub struct Envelope(Vec<u8>);

impl Envelope {
    #[inline]
    pub fn push(&mut self, words: &[u32]) {
        self.0.extend(words.iter().flat_map(|word| word.to_le_bytes()));
    }

    pub fn seal(mut self, head: &impl Serialize) -> Response {
        let head = serde_json::to_vec(head).expect("a head is plain data");
        self.0.extend(&head);
        self.push(&[head.len() as u32]);
        ([(header::CONTENT_TYPE, "application/octet-stream")], self.0).into_response()
    }
}
