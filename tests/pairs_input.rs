//! Fields as people bring them: other sites' links, other notations, and rows that look like comments.

use glassbox::locale::Message;
use glassbox::pairs::{Form, Problem, Setup};
use glassbox::{capsules, tower};

fn read(text: &str) -> Setup {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn drawn(text: &str) -> String {
    read(text).write(Form::Text)
}

fn refusal(text: &str) -> String {
    text.parse::<Setup>().expect_err(text).problem.to_string()
}

#[test]
fn every_notation_gives_the_same_field() {
    for text in [
        "800000\n475610",
        "P.....\nRGBY@.",
        "P00000\nRGBYJ0",
        "p_____\nrgby#_",
        "紫＿＿＿＿＿\n赤緑青黄邪＿",
        "紫・・・・・\n红绿蓝黄○・",
        "🟣⬛⬛⬛⬛⬛\n🔴🟢🔵🟡⚪⬛",
        "🟪⬜\u{fe0f}⬜⬜⬜⬜\n🟥🟩🟦🟨⚪\u{fe0f}⬜",
        "Ｐ．．．．．\nＲＧＢＹＯ．",
        "｜Ｐ　　　　　｜\n｜４７５６＃　｜",
        &format!("{}P.....\nRGBYO.", "......\n".repeat(12)),
        &format!(r#"{{"rows": [{}"800000", "RGBY#."]}}"#, r#""......", "#.repeat(12)),
    ] {
        assert_eq!(drawn(text), "P.....\nRGBYO.", "{text}");
    }
    assert_eq!(drawn("赤．．．．．\nｑｕｅｕｅ：赤青、🟢🟡"), "R.....\nqueue: RB GY");
    assert_eq!("⬜⬛⬛⬛⬛⬛".parse::<Setup>().unwrap_err().problem, Problem::TwoBlanks);
}

#[test]
fn a_row_of_cells_is_never_a_comment() {
    for (row, cells) in [
        ("######", "OOOOOO"),
        ("#.....", "O....."),
        ("  ##rg..", "OORG.."),
        ("# # . R . #", "OO.R.O"),
        ("## RR GG", "OORRGG"),
        ("#00000", "O....."),
    ] {
        assert_eq!(drawn(row), cells);
        assert_eq!(drawn(&format!("# GTR\nB.....\n{row}\nYYY...")), format!("B.....\n{cells}\nYYY..."));
    }
    for comment in
        ["# GTR", "#GTR", "#", "# 1", "# by Bob", "# Bobby", "# 10000", "# RRRG..", "####################", "## Stairs"]
    {
        assert_eq!(drawn(&format!("B.....\n{comment}\nYYY...")), "B.....\nYYY...", "{comment}");
    }
    for (near_miss, cause) in
        [("#RRG.", "found 5"), ("#RRG...", "found 7"), ("#RRX..", "'X'"), ("# R R     #", "found 4")]
    {
        assert!(refusal(&format!("{near_miss}\nYYY...")).contains(cause), "{near_miss}");
    }
}

#[test]
fn a_bottle_refuses_a_row_that_starts_with_a_hash_and_a_tower_takes_comments() {
    let error = "# Level 3\n#..R....\nYY......".parse::<capsules::Setup>().unwrap_err();
    assert_eq!((error.line, error.problem), (2, capsules::Problem::BadCell('#')));
    let tower: tower::Tower = "# my tower\n# . #\n###".parse().unwrap();
    assert_eq!(tower.to_string(), "#.#\n###\n");
    assert!("### top\n###".parse::<tower::Tower>().is_err());
}

#[test]
fn every_site_gives_the_same_field() {
    for link in [
        "puyop.com/s/=500000123460",
        "http://ips.karou.jp/simu/pv.html?E00asM",
        "https://ishikawapuyo.net/simu/pe.html?~5.12346",
        "https://ishikawapuyo.net/simu/pe.html?%7E500000123460",
        "puyonexus.net/chainsim/?chain=800000475610",
        "https://puyonexus.com/chainsim/??800000475610",
        "https://puyonexus.com/chainsim/?%3F(6,12,1)800000475610",
        "https://puyonexus.com/chainsim/chainimage.php?chain=(6,12)800000475610",
        "http://www.inosendo.com/puyo/rensim/?800000475610",
        "https://web.archive.org/web/2015/http://www.inosendo.com/puyo/rensim/??800000475610",
        "https://www.pndsng.com/puyo/index.html?a66fa5becdga",
        "http://1st.geocities.jp/mattulwan/puyo_simulator/?a60a6faaaaabecdga",
        "24ik.github.io/pon2/stable/studio/?mode=0&field=0_p.....rgbyo.&steps&goal=_",
    ] {
        assert_eq!(drawn(link), "P.....\nRGBYO.", "{link}");
    }
}

#[test]
fn a_refusal_names_the_one_true_cause() {
    for (text, cause) in [
        ("puyonexus.com/chainsim/?chain=442", "a wall cell"),
        ("puyonexus.com/chainsim/?chain=443", "an iron cell"),
        ("puyonexus.com/chainsim/?chain=44A", "a hard cell"),
        ("puyonexus.com/chainsim/?chain=44B", "a point cell"),
        ("puyonexus.com/chainsim/?chain=44C", "a sun cell"),
        ("puyonexus.com/chainsim/??(8,12)44", "8 columns"),
        ("puyonexus.com/chainsim/?chain=44&h=16", "16 rows"),
        ("puyonexus.com/chainsim/", "no field"),
        ("puyop.com/s/=117", "a hard cell"),
        ("puyop.com/s/=118", "an iron cell"),
        ("ishikawapuyo.net/simu/pe.html?~117", "a wall cell"),
        ("ishikawapuyo.net/simu/pe.html?~119", "a hard cell"),
        ("pndsng.com/puyo/index.html?a77j", "a point cell"),
        ("pndsng.com/puyo/index.html?a60b", "cut off"),
        ("pndsng.com/puyo/index.html?b99999999999999999999999", "too tall"),
        ("24ik.github.io/pon2/stable/studio/?field=3_~rr", "under water"),
        ("24ik.github.io/pon2/stable/studio/?field=0_&steps=o1_0_0_0_0_0o", "nuisance"),
        ("ishikawapuyo.net/simu/pn.html?9g0_o1a3", "nuisance"),
        ("RR&...", "an iron cell"),
        ("R\0R\0", "byte-order mark"),
    ] {
        let refusal = refusal(text);
        assert!(refusal.contains(cause) && !refusal.contains(" or "), "{text}: {refusal}");
    }
}

#[test]
fn a_goal_survives_every_form_that_has_room_for_it() {
    for link in
        ["https://ishikawapuyo.net/simu/pn.html?9g0_o1q1__G15", "https://ishikawapuyo.net/simu/pn.html?9g0___200"]
    {
        let setup = read(link);
        assert_eq!(setup.write(Form::Ishikawa), link);
        assert_eq!(read(&setup.write(Form::Text)), setup);
        assert_eq!(read(&serde_json::to_string(&setup).unwrap()), setup);
        assert_eq!(
            (setup.lost_in(Form::Puyop), setup.lost_in(Form::Text)),
            (vec![Message::new("pairs-the-goal")], Vec::new())
        );
    }
    let pon2 = read("24ik.github.io/pon2/stable/studio/?field=0_rrg...&steps=rb21bg6S&goal=2_3_5_0_");
    assert_eq!(pon2.write(Form::Ishikawa), "https://ishikawapuyo.net/simu/pn.html?9g0_oCgy__G15");
}
