//! The two text formats: instances and programs.

pub(crate) mod chunk;
pub(crate) mod grid_writer;
mod header;
pub(crate) mod instance_error;
pub(crate) mod instance_reader;
mod lookalikes;
pub mod plain_text;
pub(crate) mod program;
mod scanner;
mod spelling;
pub(crate) mod unknown_word;
pub(crate) mod window;
