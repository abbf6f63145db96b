//! As on a network folder, which the binary's tests cannot have.

use super::*;

fn folder(scratch: &tempfile::TempDir, name: &str) -> ContestFolder {
    ContestFolder::at(scratch.path().join(name), |_| {})
}

fn teams(folder: &ContestFolder) -> Vec<String> {
    let contest = folder.open_with(Journal::Rollback).unwrap();
    let teams = contest.teams().unwrap();
    contest.close().unwrap();
    teams.into_iter().map(|team| team.name).collect()
}

#[test]
fn without_a_log_it_is_served_and_backed_up_all_the_same() {
    let scratch = tempfile::tempdir().unwrap();
    let [camp, copy] = ["camp", "copy"].map(|name| folder(&scratch, name));
    camp.init(&[], None).unwrap();
    let contest = camp.open_with(Journal::Rollback).unwrap();
    std::thread::scope(|scope| {
        for number in 0..8 {
            let contest = &contest;
            scope.spawn(move || {
                contest.add_team(&number.to_string()).unwrap();
                contest.scoreboard().unwrap();
            });
        }
    });
    let token = camp.replace_organiser_token().unwrap();
    assert_eq!(contest.account(&token).unwrap().only_team(), None);
    camp.back_up(&copy).unwrap();
    assert!(!side_files::log_index(&camp.database()).exists());
    assert_eq!(teams(&copy).len(), 8);
}

#[test]
fn a_journal_undoes_half_a_change_to_its_own_database_only() {
    let scratch = tempfile::tempdir().unwrap();
    let [camp, other, own, foreign] =
        ["camp", "other", "own", "foreign"].map(|it| folder(&scratch, it));
    camp.init(&["alpha".into()], None).unwrap();
    other.init(&["red".into()], None).unwrap();
    let db = connect::writer(&camp.database()).unwrap();
    db.execute_batch("BEGIN").unwrap();
    mark::advance(&db).unwrap();
    accounts::rename_team(&db, 1, "half").unwrap();
    db.cache_flush().unwrap();

    for (crashed, database) in [(&own, &camp), (&foreign, &other)] {
        fs::create_dir(&crashed.path).unwrap();
        fs::copy(camp.settings(), crashed.settings()).unwrap();
        fs::copy(database.database(), crashed.database()).unwrap();
        let journal = |folder: &ContestFolder| side_files::journal(&folder.database());
        fs::copy(journal(&camp), journal(crashed)).unwrap();
    }
    assert_eq!(teams(&own), ["alpha"]);
    assert_eq!(teams(&foreign), ["red"]);
    assert!(foreign.path.join("set-aside-1/contest.sqlite-journal").exists());
}
