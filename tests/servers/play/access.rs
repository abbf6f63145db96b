//! Who gets in: the secret, and where it is kept.

use super::{Desk, Playground, Tab};
use crate::harness::Server;
use crate::playpen::CORRIDOR;

/// Held by a test that lets the playground choose its port.
static USUAL_PORTS: std::sync::Mutex<()> = std::sync::Mutex::new(());

const ROUTES: [&str; 11] = [
    "GET ",
    "GET assets/logo.svg",
    "GET api/puzzles",
    "GET api/songs",
    "POST api/setup",
    "GET api/puzzles/a/maze",
    "GET api/puzzles/a/program",
    "PUT api/puzzles/a/program?base=x&writer=w&serial=1&origin=edit",
    "GET api/puzzles/a/history",
    "PUT api/results/1",
    "GET nowhere",
];
const NO_SECRET: &str = "this address lacks the playground's secret, or is for another folder; \
                         use the address that `eralk play` printed";

#[test]
fn every_route_needs_the_whole_secret() {
    let desk = Desk::with_program("NOP");
    let playground = desk.start();
    let secret = playground.secret();
    assert!(playground.0.address.starts_with("http://127.0.0.1:"));
    for route in ROUTES {
        for prefix in [" /", " //", &format!(" /{}/", &secret[1..]), &format!(" /{secret}0/")] {
            let reply = playground.0.request(&route.replacen(' ', prefix, 1)).send();
            reply.assert_refused(403, NO_SECRET);
        }
    }
    let page = playground.0.request("GET /").header("accept", "text/html,*/*").send();
    assert_eq!((page.status, page.header("content-type")), (403, "text/html; charset=utf-8"));
    assert!(
        page.text().contains("<code>eralk play</code> printed") && !page.text().contains(secret)
    );

    let bare = playground.0.request(&format!("GET /{secret}?a=1")).send();
    assert_eq!((bare.status, bare.header("location")), (307, &*format!("/{secret}/?a=1")));
    assert_eq!(playground.get("").status, 200);
}

#[test]
fn every_route_refuses_a_foreign_host_or_origin() {
    let desk = Desk::with_program("NOP");
    let playground = desk.start();
    let foreign = [
        ("host", "example.com"),
        ("host", "localhost.example.com:80"),
        ("origin", "http://example.com"),
        ("origin", "http://127.0.0.1:1"),
        ("origin", "null"),
        ("sec-fetch-site", "cross-site"),
    ];
    for route in ROUTES {
        for (name, value) in foreign {
            let reply = playground.request(route).header(name, value).send();
            assert_eq!(reply.status, 403, "{route} with {name}: {value}");
        }
        let own = format!("http://{}", playground.0.host());
        assert_ne!(playground.request(route).header("origin", &own).send().status, 403, "{route}");
    }
}

#[test]
fn a_tab_outlasts_a_restart_but_cannot_save_into_another_folder() {
    let desk = Desk::with_program("NOP");
    desk.folder.write("other/Inputs/a.in", CORRIDOR);
    desk.folder.write("other/Outputs/a.out", "NOP");
    let first = desk.start();
    let secret = first.secret().to_owned();
    let mut tab = Tab::open(&first, "tab");
    drop(first);

    let other = Playground(Server::start(desk.command(&["other", "--no-open", "--port", "0"])));
    let query = format!("base={}&writer=tab&serial=1&origin=edit", tab.base);
    let save = other.0.request(&format!("PUT /{secret}/api/puzzles/a/program?{query}"));
    save.body("DROP").send().assert_refused(403, NO_SECRET);
    assert_eq!(desk.folder.read("other/Outputs/a.out"), "NOP");

    let again = Playground(Server::start(desk.command(&["other/..", "--no-open", "--port", "0"])));
    assert_eq!(again.secret(), secret);
    tab.save(&again, "DROP");
    assert_eq!(desk.program(), "DROP");
}

#[test]
fn the_folder_does_not_give_away_its_secret() {
    let mut desk = Desk::with_program("NOP");
    let secret = desk.start().secret().to_owned();
    desk.home = crate::playpen::Playpen::new();
    assert_ne!(desk.start().secret(), secret);
}

#[test]
fn each_folder_comes_back_at_its_own_address_in_any_order() {
    let _alone = USUAL_PORTS.lock();
    let desk = Desk::with_program("NOP");
    desk.folder.write("other/Inputs/a.in", CORRIDOR);
    let address = |folder| Server::start(desk.command(&[folder, "--no-open"])).address.clone();
    let bookmarks = [address("."), address("other")];
    let other = Server::start(desk.command(&["other", "--no-open"]));
    assert_eq!([address("."), other.address.clone()], bookmarks);
}

#[test]
fn without_a_home_the_secret_lasts_where_it_can() {
    let desk = Desk::with_program("NOP");
    desk.home.write("a file", "");
    let start = |unusable: &[&str]| {
        let mut command = desk.command(&["--no-open", "--port", "0"]);
        command.envs(unusable.iter().map(|variable| (variable, desk.home.path("a file"))));
        Playground(Server::start(command))
    };
    let home = ["HOME", "USERPROFILE", "LOCALAPPDATA"];
    assert_eq!(start(&home).secret(), start(&home).secret());

    let everything = [&home[..], &["TMPDIR", "TMP"]].concat();
    let playground = start(&everything);
    Tab::open(&playground, "tab").save(&playground, "DROP");
    assert_ne!(playground.secret(), start(&everything).secret());
    crate::harness::eventually("it warns", || {
        playground.0.log().contains("so the address will change next time")
    });
}

#[cfg(unix)]
mod unix {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;
    use std::path::PathBuf;

    use super::*;
    use crate::harness::eventually;

    fn mode(path: impl Into<PathBuf>) -> u32 {
        path.into().metadata().unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn the_key_is_its_owners_alone_and_a_damaged_one_is_replaced() {
        let desk = Desk::with_program("NOP");
        let key = ".local/state/eralk/key-v1";
        desk.home.write(key, "");
        let secret = desk.start().secret().to_owned();
        assert_eq!(mode(desk.home.path(".local/state/eralk")), 0o700);
        assert_eq!(mode(desk.home.path(key)), 0o600);
        assert_eq!(desk.start().secret(), secret);
    }

    #[test]
    fn the_history_is_as_private_as_the_programs() {
        let desk = Desk::with_program("NOP");
        for (path, mode) in [("Outputs", 0o750), ("Outputs/a.out", 0o600)] {
            fs::set_permissions(desk.folder.path(path), PermissionsExt::from_mode(mode)).unwrap();
        }
        let playground = desk.start();
        let mut tab = Tab::open(&playground, "tab");
        tab.save(&playground, "DROP");
        assert_eq!(mode(desk.folder.path("Outputs/a.out")), 0o600);
        assert_eq!(mode(desk.folder.path(".eralk")), 0o750);
        assert_eq!(mode(desk.folder.path(&format!(".eralk/history/a/{}.out", tab.base))), 0o600);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn the_browser_is_given_a_private_file_and_not_the_secret() {
        let desk = Desk::with_program("NOP");
        desk.home.write("bin/xdg-open", "#!/bin/sh\necho \"$@\" > \"$HOME/arguments\"\n");
        fs::set_permissions(desk.home.path("bin/xdg-open"), PermissionsExt::from_mode(0o755))
            .unwrap();
        let mut command = desk.command(&["--port", "0"]);
        command.env("PATH", desk.home.path("bin")).env_remove("WSL_DISTRO_NAME");
        let playground = Playground(Server::start(command));

        let arguments = || fs::read_to_string(desk.home.path("arguments")).unwrap_or_default();
        eventually("the browser starts", || arguments().ends_with('\n'));
        let port = playground.0.host().rsplit(':').next().unwrap();
        let file = desk.home.path(&format!("eralk-play-{port}.html"));
        assert_eq!(arguments(), format!("{}\n", file.display()));
        assert_eq!(mode(&file), 0o600);
        let refresh = format!("content=\"0; url={}\"", playground.0.address);
        assert!(fs::read_to_string(&file).unwrap().contains(&refresh));

        let from_the_file = playground.request("GET ").header("sec-fetch-site", "cross-site");
        assert_eq!(from_the_file.header("sec-fetch-dest", "document").send().status, 200);
        eventually("the file is gone", || !file.exists());
    }
}

#[test]
fn a_double_click_opens_the_playground_in_a_folder_of_its_own() {
    let _alone = USUAL_PORTS.lock();
    let home = crate::playpen::Playpen::new();
    let double_click = || {
        let mut command = home.command(&[]);
        command.current_dir(std::path::Path::new(crate::playpen::ERALK).parent().unwrap());
        // With no path, no browser is found.
        for variable in ["HOME", "USERPROFILE", "LOCALAPPDATA", "XDG_STATE_HOME", "PATH"] {
            command.env(variable, home.path(""));
        }
        Playground(Server::start(command))
    };
    assert_eq!(double_click().get("api/puzzles/corner/maze").status, 200);
    std::fs::remove_file(home.path("Eralk/Inputs/corner.in")).unwrap();
    assert_eq!(double_click().get("api/puzzles/corner/maze").status, 422);
    assert!(home.run_args(&[], "").stderr.contains("Usage: eralk"));
}
