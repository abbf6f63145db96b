use std::cell::Cell;
use std::io::{self, Read};

use eralk_core::Instance;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use rusqlite::ToSql;
use rusqlite::types::{FromSql, FromSqlResult, ToSqlOutput, ValueRef};

/// A text as it is stored. Mazes and programs shrink about tenfold.
#[derive(Clone)]
pub struct Packed(Vec<u8>);

impl Packed {
    pub fn of(mut text: impl Read) -> io::Result<Self> {
        thread_local! {
            /// Making one takes far longer than packing a usual program.
            static IDLE: Cell<Option<ZlibEncoder<Vec<u8>>>> = const { Cell::new(None) };
        }
        let mut encoder =
            IDLE.take().unwrap_or_else(|| ZlibEncoder::new(Vec::new(), Compression::fast()));
        io::copy(&mut text, &mut encoder)?;
        let bytes = encoder.reset(Vec::new())?;
        IDLE.set(Some(encoder));
        Ok(Self(bytes))
    }

    pub fn reader(&self) -> impl Read {
        flate2::bufread::ZlibDecoder::new(self.0.as_slice())
    }

    pub fn unpacked(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.reader().read_to_end(&mut bytes).map(|_| bytes)
    }

    /// For an input, which was valid when it was stored.
    pub fn instance(&self) -> io::Result<Instance> {
        Instance::read(self.reader()).map_err(io::Error::other)
    }

    pub fn bytes(&self) -> u64 {
        self.0.len() as u64
    }
}

impl ToSql for Packed {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for Packed {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Vec::column_result(value).map(Self)
    }
}
