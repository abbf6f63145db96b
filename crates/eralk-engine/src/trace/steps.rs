use ts_rs::TS;

/// Declares [`Steps`] from one list, which also gives pages the columns' names.
macro_rules! columns {
    (
        words { $($(#[$word_doc:meta])* $word:ident,)* }
        bytes { $($(#[$byte_doc:meta])* $byte:ident,)* }
    ) => {
        /// A column for each fact about a step. Row 0 is the start, and row n follows the nth command.
        #[derive(Debug, Default, PartialEq, Eq, TS)]
        pub struct Steps {
            $($(#[$word_doc])* #[ts(type = "Uint32Array")] pub $word: Vec<u32>,)*
            $($(#[$byte_doc])* #[ts(type = "Uint8Array")] pub $byte: Vec<u8>,)*
        }

        impl Steps {
            /// The columns of 32-bit numbers, by name.
            pub fn words(&self) -> Vec<(&'static str, &[u32])> {
                vec![$((stringify!($word), &self.$word),)*]
            }

            /// The columns of bytes, by name.
            pub fn bytes(&self) -> Vec<(&'static str, &[u8])> {
                vec![$((stringify!($byte), &self.$byte),)*]
            }

            /// Keeps the first rows, and makes room for so many more.
            pub(super) fn cut(&mut self, rows: usize, room: usize) {
                $(self.$word.truncate(rows); self.$word.reserve(room);)*
                $(self.$byte.truncate(rows); self.$byte.reserve(room);)*
            }
        }
    };
}

columns! {
    words {
        /// The robot's cell, counted in reading order from 0.
        cell,
        /// The items that it carries.
        carrying,
        /// Where the command starts in the text, in UTF-16 units.
        from,
        /// Where it ends.
        to,
    }
    bytes {
        /// Clockwise from north.
        heading,
        /// The command's index in the catalog.
        command,
        /// 1 if it found nothing to collect or to drop.
        was_idle,
        /// 1 if it met a wall before what it aimed for.
        stopped_short,
    }
}
