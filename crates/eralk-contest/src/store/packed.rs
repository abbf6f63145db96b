use std::io::{self, Read};

use eralk_core::Instance;
use rusqlite::ToSql;
use rusqlite::types::{FromSql, FromSqlResult, ToSqlOutput, ValueRef};

/// A text as it is stored. Mazes and programs shrink about tenfold.
#[derive(Clone)]
pub struct Packed(Vec<u8>);

impl Packed {
    pub fn of(text: impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        flate2::read::ZlibEncoder::new(text, flate2::Compression::fast())
            .read_to_end(&mut bytes)?;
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
