//! How the pages are served.

use std::io::Read;

use super::camp::Camp;

fn is_served(name: &str) -> bool {
    name.starts_with("assets/") && !name.starts_with("assets/solver")
}

#[test]
fn assets_are_compressed_and_cached() {
    let camp = Camp::new();
    let files = eralk_server::page_files().filter(|it| it.0 == "contest.html" || is_served(&it.0));
    let files: Vec<_> = files.collect();
    assert!(files.len() > 3);
    for (name, content) in files {
        let line = format!("GET /{}", name.replace("contest.html", ""));
        let get = |name, value| camp.server().request(&line).header(name, value).send();
        for refusal in ["identity", "br, gzip;q=0"] {
            assert!(get("accept-encoding", refusal).body == *content, "{name}");
        }
        let reply = get("accept-encoding", "deflate, GZIP; q=0.5");
        if content.len() <= 1000 {
            assert!(reply.body == *content, "{name}");
        } else {
            let mut unpacked = Vec::new();
            flate2::read::GzDecoder::new(reply.body.as_slice()).read_to_end(&mut unpacked).unwrap();
            assert!(unpacked == *content && reply.header("content-encoding") == "gzip", "{name}");
        }

        let is_hashed = !["contest.html", "assets/licences.txt"].contains(&&*name);
        let expected = [
            ("vary", "accept-encoding"),
            ("cache-control", if is_hashed { "max-age=31536000, immutable" } else { "no-cache" }),
            ("referrer-policy", "same-origin"),
        ];
        assert_eq!(expected.map(|(name, _)| (name, reply.header(name))), expected, "{name}");
        let policy = reply.header("content-security-policy");
        match name.starts_with("assets/sandbox") {
            true => assert!(policy.starts_with("default-src 'none'; script-src data:")),
            false => assert!(policy.contains("script-src 'self' 'wasm-unsafe-eval';")),
        }
        assert_eq!(name.ends_with(".wasm"), reply.header("content-type") == "application/wasm");
        let known = camp.server().request(&line).header("if-none-match", reply.header("etag"));
        assert_eq!(known.send().status, 304);
        assert_eq!(get("if-none-match", "\"other\"").status, 200);
    }
}

#[test]
fn a_contest_serves_neither_the_solver_nor_the_other_pages() {
    let camp = Camp::new();
    for (name, _) in eralk_server::page_files().filter(|file| !is_served(&file.0)) {
        let last = name.rsplit('/').next().unwrap();
        let escaped: String = last.bytes().map(|byte| format!("%{byte:02x}")).collect();
        let spellings = [
            name.to_string(),
            format!("/{name}"),
            format!("{name}/"),
            format!("{name}?a=b"),
            format!("assets/{escaped}"),
            format!("assets/{}", last.to_uppercase()),
            format!("assets/./{last}"),
            format!("assets//{last}"),
            format!("assets/.%2f{last}"),
            format!("assets/../{name}"),
            format!("assets/..%2f{}", name.replace('/', "%2f")),
            format!("assets/..%5c{}", name.replace('/', "%5c")),
        ];
        for path in spellings {
            let reply = camp.server().request(&format!("GET /{path}")).send();
            assert_eq!((reply.status, reply.header("cache-control")), (404, "no-store"), "{path}");
        }
    }
}

#[test]
fn the_solver_is_built_in_only_with_its_feature() {
    let has_solver = eralk_server::page_files().any(|file| file.0.starts_with("assets/solver"));
    assert_eq!(has_solver, cfg!(feature = "solver"));
}
