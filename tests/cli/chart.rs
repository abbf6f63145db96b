use crate::playpen::Playpen;

const SONG: &str = "#TITLE:A\x1b[2J;#OFFSET:-0.5;#BPMS:0=120;\n#NOTES:dance-single::oni:9::\n0200\n1000\n0300\nM001\n;";

#[test]
fn it_lists_charts_and_gives_note_times() {
    let pen = Playpen::new();
    pen.write("song.SM", SONG);
    let table = "A\u{fffd}[2J\n\ndifficulty  meter  notes  last note\nChallenge       9      4      2.0 s\n";
    assert_eq!(pen.run("chart song.SM").stdout, table);
    let notes =
        serde_json::json!([[0.5, 1, "hold", 1.5], [1.0, 0, "tap", null], [2.0, 3, "tap", null]]);
    assert_eq!(
        pen.run("chart song.SM --json").json(),
        serde_json::json!([{"difficulty": "Challenge", "meter": 9, "notes": notes}])
    );
}

#[test]
fn other_files_are_refused_with_the_cause() {
    let pen = Playpen::new();
    pen.write("song.dwi", SONG);
    pen.write("empty.ssc", "");
    std::fs::File::create(pen.path("huge.sm")).unwrap().set_len(33 << 20).unwrap();
    pen.run("chart song.dwi").assert_refused("neither .sm nor .ssc");
    pen.run("chart empty.ssc").assert_refused("empty.ssc: the file has no #NOTES");
    let heirs = "#NOTEDATA:;#STEPSTYPE:dance-single;#STOPS:1=1;#NOTES:1000;".repeat(101);
    pen.write("heirs.ssc", format!("#BPMS:{};{heirs}", "0=120,".repeat(1000)));
    pen.run("chart heirs.ssc").assert_refused("over 100000 tempos from the song");
    pen.run("chart huge.sm").assert_refused("larger than 32 MiB");
}

#[test]
fn what_cannot_be_read_is_named() {
    let pen = Playpen::new();
    let chart = "#NOTES:dance-single::Easy:1::1000;";
    for (text, warning) in [
        (format!("#BPMS:0,0=90,5;{chart}"), "#BPMS:0,0=90,5 cannot be read"),
        (format!("#BPMS:0=90;#STOPS:4=0,5;{chart}"), "#STOPS:4=0,5 cannot be read"),
        (format!("#BPMS:0=90;#OFFSET:-0,1;{chart}"), "#OFFSET:-0,1 cannot be read"),
        (chart.to_owned(), "#BPMS gives no tempo"),
        (format!("#BPMS:0=90;{chart}#NOTES:dance-single:Hard:9::1000;"), "chart 2 is left out"),
    ] {
        pen.write("song.sm", text);
        let ran = pen.run("chart song.sm");
        assert!(ran.code == 0 && ran.stderr.contains(warning), "{ran:#?}");
    }
    pen.write("song.sm", format!("#BPMS:0=90,\n;#STOPS:;#OFFSET:;#LABELS:0=a;{chart}"));
    assert_eq!(pen.run("chart song.sm").stderr, "");
    pen.write("song.sm", "#NOTES:dance-single:Hard:9::1000;");
    pen.run("chart song.sm").assert_refused("chart 1 is left out: its #NOTES has 5 of the 6");
}
