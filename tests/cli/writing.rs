//! How every command writes its files, seen through `eralk generate`.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::Child;

use crate::playpen::{CORRIDOR, Playpen, send_signal};

#[test]
fn a_replaced_file_keeps_its_mode_and_its_owner() {
    let pen = Playpen::with_program("");
    let path = pen.path("Inputs/a.in");
    // Only root may do this. For others the owner is trivially kept.
    let _ = chown(&path, Some(4321), Some(4321));
    for mode in [0o600, 0o666, 0o750] {
        fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
        let old = path.metadata().unwrap();
        assert_eq!(pen.run(&format!("generate sortp a -s {mode} --force")).code, 0);
        let new = path.metadata().unwrap();
        assert_eq!((new.mode() & 0o777, new.uid(), new.gid()), (mode, old.uid(), old.gid()));
    }
}

#[test]
fn a_read_only_file_is_left_alone() {
    let pen = Playpen::with_program("");
    fs::set_permissions(pen.path("Inputs/a.in"), Permissions::from_mode(0o444)).unwrap();
    pen.run("generate sortp a --force").assert_refused(
        "error: Inputs/a.in is read-only, so it was left alone\n\
         help: allow writing to it, or choose another name\n",
    );
    assert_eq!(pen.read("Inputs/a.in"), CORRIDOR);
}

#[test]
fn a_link_stays_and_its_file_is_written() {
    let pen = Playpen::with_program("");
    pen.write("shared/b.in", CORRIDOR);
    symlink("../shared/b.in", pen.path("Inputs/b.in")).unwrap();
    pen.run("generate sortp b").assert_refused("already holds a different instance");
    assert_eq!(pen.run("generate sortp b --force").code, 0);
    assert!(pen.path("Inputs/b.in").is_symlink());
    assert!(pen.read("shared/b.in").starts_with("sortp"));

    symlink("gone", pen.path("Inputs/c.in")).unwrap();
    pen.run("generate sortp c --force").assert_refused("Inputs/c.in is a link that leads nowhere");
    fs::create_dir(pen.path("Inputs/d.in")).unwrap();
    pen.run("generate sortp d --force").assert_refused("Inputs/d.in is not a plain file");
}

/// An `eralk generate` that is frozen with part of its file written.
fn frozen_while_writing() -> (Playpen, Child) {
    // On a busy machine the whole file may be written before this thread has its turn.
    for _ in 0..20 {
        let pen = Playpen::new();
        let is_writing = || {
            let content = |name: &String| pen.path(&format!("Inputs/{name}/content"));
            let is_begun = |size| (1..10 << 20).contains(&size);
            pen.list("Inputs")
                .iter()
                .any(|it| content(it).metadata().is_ok_and(|it| is_begun(it.len())))
        };
        let mut child = pen.command(&["generate", "wave", "big", "n", "1000"]).spawn().unwrap();
        while !is_writing() && child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_micros(200));
        }
        if child.try_wait().unwrap().is_none() {
            send_signal("STOP", child.id());
            if is_writing() {
                return (pen, child);
            }
            child.kill().unwrap();
        }
        child.wait().unwrap();
    }
    panic!("never saw the file being written");
}

#[test]
fn an_interrupted_write_leaves_nothing_hidden() {
    for (signal, number) in [("INT", 2), ("TERM", 15)] {
        let (pen, mut child) = frozen_while_writing();
        send_signal(signal, child.id());
        send_signal("CONT", child.id());
        let status = child.wait().unwrap();
        let mut left = pen.list("Inputs");
        // The write may still win the race.
        left.retain(|name| name != "big.in");
        assert!(left.is_empty(), "{left:?}");
        assert!(status.signal() == Some(number) || pen.path("Inputs/big.in").exists());
    }
}

#[test]
fn what_a_killed_write_left_is_removed_and_a_live_one_is_not() {
    let (pen, mut child) = frozen_while_writing();
    pen.run("generate sortp a");
    let while_alive = pen.list("Inputs");
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(while_alive.len(), 2);
    pen.run("generate sortp b");
    assert_eq!(pen.list("Inputs"), ["a.in", "b.in"]);
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn a_disk_without_exclusive_renames_or_links_is_written_too() {
    crate::playpen::as_on_exfat(|| {
        let pen = Playpen::with_program("");
        assert!(fs::hard_link(pen.path("Inputs/a.in"), pen.path("link")).is_err());
        assert!(pen.run("generate sortp b").stderr.starts_with("wrote Inputs/b.in"));
        assert!(pen.run("generate sortp b").stderr.starts_with("Inputs/b.in is already"));
        pen.run("generate sortp a").assert_refused("already holds a different instance");
        assert_eq!(pen.read("Inputs/a.in"), CORRIDOR);
        assert_eq!(pen.list("Inputs"), ["a.in", "b.in"]);
    });
}
