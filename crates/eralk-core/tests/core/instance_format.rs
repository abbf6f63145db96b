use std::io::Read;

use eralk_core::{Flaw, Instance, class};
use proptest::prelude::*;

use crate::model::instances;

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn a_written_instance_reads_back(instance in instances()) {
        let read: Instance = instance.to_text().parse().unwrap();
        prop_assert!(read.maze() == instance.maze());
    }

    #[test]
    fn the_way_of_saving_does_not_matter(
        instance in instances(),
        separator in "[ \t,;\u{a0}\u{3000}]{1,3}",
        line_end in "[ ;]{0,2}(\n|\r\n|\r){1,2}",
        is_lower_case in any::<bool>(),
        quote in "\"?",
        title in "(# Homework, 7 B\n|Spiral\n\n|Drop zone 2\ncomb the room\n|Úkol\u{200e}\n)?",
        encoding in 0..4,
    ) {
        let quoted = |between: &str| format!("{quote}{between}{quote}");
        let text = instance.to_text().trim_end().replace(' ', &quoted(&separator)).replace('\n', &quoted(&line_end));
        let text = format!("{title}{}{line_end}", quoted(&text));
        let text = if is_lower_case { text.to_lowercase() } else { text.to_uppercase() };
        let marked = format!("\u{feff}{text}");
        let bytes: Vec<u8> = match encoding {
            0 => text.trim_end().into(),
            1 => marked.into(),
            2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        };
        prop_assert!(Instance::read(bytes.as_slice()).unwrap().maze() == instance.maze());
    }
}

/// A place, how many bytes to remove there, and what to put in.
fn edit() -> impl Strategy<Value = (prop::sample::Index, usize, Vec<u8>)> {
    let plausible = "[#.IOSE \n0-9]{0,2}".prop_map(String::into_bytes);
    (any::<prop::sample::Index>(), 0..3usize, prop_oneof![any::<Vec<u8>>(), plausible])
}

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn damage_never_causes_a_panic(
        class in prop::sample::select(class::ALL),
        edits in prop::collection::vec(edit(), 1..4),
    ) {
        let mut bytes = class.example.as_bytes().to_vec();
        for (at, removed, inserted) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + removed), inserted);
        }
        match Instance::read(bytes.as_slice()) {
            Ok(instance) => prop_assert!(instance.to_text().parse::<Instance>().is_ok()),
            Err(error) => prop_assert!(error.diagnostic().in_file("a.in").to_string().contains("a.in")),
        }
    }
}

#[test]
fn every_flaw_has_its_message() {
    let corridor = |row: &str| format!("spiral\n3 5\n# # # # #\n{row}\n# # # # #\n");
    let example = |name: &str, from: &str, to: &str| {
        eralk_core::Class::named(name).unwrap().example.replacen(from, to, 1)
    };
    let files = [
        String::new(),
        "s\0p\0i\0".into(),
        "turnleft\nmovetowall\n".into(),
        "3 5\n# # # # #\n".into(),
        "sprial\n3 5\n".into(),
        "spiral 3 5\n".into(),
        "spiral\n3x5\n".into(),
        "spiral\n3\n5\n".into(),
        "spiral\n3 5 9\n".into(),
        "spiral\n0 5\n".into(),
        "spiral\n99999999999999999999999 5\n".into(),
        "spiral\n7000 7000\n# # #\n".into(),
        "spiral\n\n3 5\n# # # # #\n".into(),
        "spiral\n5 3\n# # # # #\n".into(),
        corridor("# S X E #"),
        corridor("# S \u{200b} E #"),
        corridor("#S.E#"),
        corridor("# S SI E #"),
        corridor("# S . . #"),
        corridor("# S E #"),
        corridor("# S . E # # II"),
        corridor("\n# S . E ."),
        corridor("# S . E #") + "by team a\n",
        example("sortp", "# I .", "# . ."),
        example("sortp", "# I . . # #", "# I . # # #"),
        corridor("# S . E #").replace("spiral", "sortp"),
        corridor("# S . E #").replace("spiral", "matrix"),
        example("matrix", "# . I I", "# # I I"),
        example("matrix", "# . I I", "# . I ."),
        example("matrix", "# . I I", "# . II I"),
        example("matrix", "# . I I", "# . . I"),
        example("matrix", "I ES", "IE S"),
        example("matrix", "I ES", "IES ."),
        example("matrix", "# I I I #\n# . I I", "# I I . #\n# . . I"),
        corridor("# S O E #"),
        example("place", "O", "."),
        example("place", "O", "OO"),
        example("place", "O", "0"),
        example("place", "# O .", "O . ."),
        example("place", "# O", "# #O"),
        "Spiral\ncmob\n3 5\n".into(),
        "# Week 2\n3 5\n".into(),
        "Week 2\nspiral 3 5\n".into(),
        "Week 2\nspiral\n3 by 5\n".into(),
        "spiral".into(),
        "spi\u{ad}ral\n3 5\n".into(),
        "spiral\n3 5\u{200e}\n".into(),
        corridor("# S . E # \u{feff}"),
        corridor("# S . E #") + "\u{1a}",
        corridor("# S . \u{415} #"),
        "{\\rtf1 spiral\\par 3 5".into(),
    ];
    let messages = files
        .map(|file| file.parse::<Instance>().unwrap_err().diagnostic().in_file("a.in").to_string());
    insta::assert_snapshot!(messages.join("\n\n"));
}

#[test]
fn an_error_far_into_a_long_line_is_placed_and_quoted() {
    let wall = "# ".repeat(50_000);
    let text = format!(
        "spiral\n3 50000\n{wall}\n# S E {}? {}#\n{wall}",
        ". ".repeat(40_000),
        ". ".repeat(9_995)
    );
    let error = text.parse::<Instance>().unwrap_err();
    let excerpt = error.excerpt.unwrap();
    assert_eq!((excerpt.line, excerpt.column, excerpt.marked()), (4, Some(80_007), "?"));
    assert!(excerpt.text.starts_with("...") && excerpt.text.ends_with("..."));
}

#[test]
fn an_endless_file_is_refused() {
    let endless = "comb\n3 3\n# # #\n# ES".as_bytes().chain(std::io::repeat(b'I'));
    assert!(matches!(Instance::read(endless).unwrap_err().flaw, Flaw::TooManyBytes));
}

#[test]
fn endless_text_is_not_read_as_a_title() {
    let error = Instance::read(std::io::repeat(b'x')).unwrap_err();
    assert!(matches!(error.flaw, Flaw::UnknownClass(_)));
}
