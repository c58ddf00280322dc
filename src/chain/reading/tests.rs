//! Tables as people have them.

use proptest::prelude::*;

use super::table::ChainNote;
use super::{ChainReading, ChainTable, read_row, read_text};
use crate::input::link::Link;
use crate::seeded::cases;

fn reading(text: &str) -> ChainReading {
    read_text(text.as_bytes(), None).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// Its matrix and its names, as its link has them.
fn params(reading: &ChainReading) -> (String, String) {
    let text = reading
        .link
        .as_ref()
        .unwrap_or_else(|| panic!("{reading:?}"));
    let link = Link::split(text).unwrap();
    let get = |name| link.get(name).unwrap_or(",").to_owned();
    (get("matrix"), get("names"))
}

fn refusal(text: &str) -> String {
    let fault = read_text(text.as_bytes(), None).map(|it| it.faults.into_iter().flatten().next());
    fault
        .unwrap_or_else(Some)
        .unwrap_or_else(|| panic!("{text} was read"))
        .to_string()
}

#[test]
fn a_table_is_read_as_spreadsheets_copy_it_and_as_programs_print_it() {
    for (text, names) in [
        ("0.9\t0.1\r\n0.5\t0.5\r\n", ","),
        ("0,9;0,1\n0,5;0,5", ","),
        ("0,9 0,1\n0,5 0,5", ","),
        ("0.9, 0.1\n\n0.5, 0.5", ","),
        ("90%\t10%\t100%\n50%\t50%\t100%", ","),
        ("\tSun\tRain\nSun\t90%\t10%\nRain\t50%\t50%", "Sun,Rain"),
        (
            "From,Sun,Rain,Total\nSun,0.9,0.1,1\nRain,0.5,0.5,1",
            "Sun,Rain",
        ),
        ("\tRain\tSun\nSun\t0.1\t0.9\nRain\t0.5\t0.5", "Sun,Rain"),
        ("Sun\tLight rain\n0.9\t0.1\n0.5\t0.5", "Sun,Light rain"),
        ("\"Sun, hot\",0.9,0.1\nRain,0.5,0.5", "Sun\\, hot,Rain"),
        ("\tRAIN\tsun\nSun\t0.1\t0.9\nRain\t0.5\t0.5", "Sun,Rain"),
        (
            ",To Rain,To Sun\nFrom Sun,0.1,0.9\nFrom Rain,0.5,0.5",
            "Sun,Rain",
        ),
        (
            ",From Rain,From Sun\nTo Sun,0.5,0.9\nTo Rain,0.5,0.1",
            "Sun,Rain",
        ),
        (",R,S\nSun today,0.1,0.9\nRain today,0.5,0.5", "Sun,Rain"),
        (",V1,V2\nSun,0.9,0.1\nRain,0.5,0.5", "Sun,Rain"),
        ("\t1\t0\n0\t0.1\t0.9\n1\t0.5\t0.5", "0,1"),
        ("\t0\t1\n0\t0.9\t0.1\n1\t0.5\t0.5", "0,1"),
        (
            "Transition matrix, by rows\nSun 0.9 0.1\nRain 0.5 0.5",
            "Sun,Rain",
        ),
        (
            "Shop A Shop B\nShop A 0.9 0.1\nShop B 0.5 0.5",
            "Shop A,Shop B",
        ),
        (
            "\t\tSun\tRain\n\tSun\t0.9\t0.1\n\tRain\t0.5\t0.5",
            "Sun,Rain",
        ),
        ("To \\ From,Sun,Rain\nSun,0.9,0.5\nRain,0.1,0.5", "Sun,Rain"),
        (
            "tomorrow  Sun  Rain\ntoday     \nSun  0.9  0.1\nRain  0.5  0.5",
            "Sun,Rain",
        ),
        (
            "|     | Sun | Rain |\n|:--|--:|--:|\n| Sun | 0.9 | 0.1 |\n| Rain | 0.5 | 0.5 |",
            "Sun,Rain",
        ),
        ("State\t0\t1\n0\t0.9\t0.1\n1\t0.5\t0.5", "0,1"),
        ("    1   2\n1 0.9 0.1\n2 0.5 0.5", "1,2"),
        ("     [,1] [,2]\n[1,]  0.9  0.1\n[2,]  0.5  0.5", "1,2"),
        (
            ",\"(0, 1)\",\"(1, 1)\"\n\"(0, 1)\",0.9,0.1\n\"(1, 1)\",0.5,0.5",
            "(0\\, 1),(1\\, 1)",
        ),
        ("Sun,90.00,10.00\nRain,50.00,50.00", "Sun,Rain"),
        ("0.9, 0.1,\n0.5, 0.5", ","),
        ("0.9\t0.5\n0.1\t0.5", ","),
        ("0.9,0.1;0.5,0.5", ","),
        ("9e-01 1e-01\n5e-01 5e-01", ","),
        ("[[0.9, 0.1], [0.5, 0.5]]", ","),
        ("[[0.9 0.1]\n [0.5 0.5]]", ","),
        (
            "P = np.array([[0.9, 0.1],  # sun (1, 2)\n  [.5, .5]], dtype=float)",
            ",",
        ),
        ("{{0.9, 0.1}, {0.5, 0.5}}", ","),
        ("P = [0.9 0.1; 0.5 0.5];", ","),
        ("rbind(\n  c(0.9, 0.1),\n  c(0.5, 0.5)\n)", ","),
        (
            "matrix(c(0.9, 0.1, 0.5, 0.5), 2, byrow = TRUE, dimnames = list(c('Sun', 'Rain'), NULL))",
            "Sun,Rain",
        ),
        (
            "$$P=\\begin{bmatrix} 0.9 & 0.1 \\\\ 0.5 & 0.5 \\\\ \\end{bmatrix}$$",
            ",",
        ),
        (
            "\\left(\\begin{array}{cc}\n0.9 & 0.1 \\\\\n0.5 & 0.5\n\\end{array}\\right)",
            ",",
        ),
        (
            "from,to,p\nSun,Sun,0.9\nSun,Rain,0.1\nRain,Sun,0.5\nRain,Rain,0.5",
            "Sun,Rain",
        ),
    ] {
        assert_eq!(
            params(&reading(text)),
            ("0.9,0.1;0.5,0.5".into(), names.into()),
            "{text}"
        );
    }
}

#[test]
fn a_note_says_what_the_numbers_were_taken_for() {
    use ChainNote::*;
    let scaled = |sum: &str| Scaled { sum: sum.into() };
    for (text, matrix, notes) in [
        (
            "\t0.5\t0.5\n0.2\t0.8\t\n0.4\t0.4\t0.2",
            "0,0.5,0.5;0.2,0.8,0;0.4,0.4,0.2",
            vec![ByRows],
        ),
        (
            "\\begin{pmatrix}\\frac{1}{3}&\\tfrac23\\\\1&0\\end{pmatrix}",
            "1/3,2/3;1,0",
            vec![ByRows],
        ),
        ("0.6\t0.2\n0.4\t0.8", "0.6,0.4;0.2,0.8", vec![ByColumns]),
        (
            "60 20\n40 80",
            "0.6,0.4;0.2,0.8",
            vec![ByColumns, Percentages],
        ),
        (
            ",a,b,All\na,12,6,18\nb,3,9,12\nAll,15,15,30",
            "2/3,1/3;1/4,3/4",
            vec![ByRows, Counts],
        ),
        (
            "matrix(c(1, 2, 3, 6), nrow = 2)",
            "1/4,3/4;1/4,3/4",
            vec![ByRows, Counts],
        ),
        (
            "0 1 1\n1 0 1\n0 0 0",
            "0,1/2,1/2;1/2,0,1/2;0,0,1",
            vec![ByRows, Counts, NeverLeft { text: "2".into() }],
        ),
        (
            "0.33 0.33 0.33\n0.17 0.50 0.33\n0 0 1",
            "1/3,1/3,1/3;0.17,0.5,0.33;0,0,1",
            vec![ByRows, scaled("0.99")],
        ),
        (
            "0.666 0.333\n0.5 0.5",
            "2/3,1/3;0.5,0.5",
            vec![ByRows, scaled("0.999")],
        ),
        (
            "0.16666666666666666,0.8333333333333334\n0,1",
            "1/6,5/6;0,1",
            vec![ByRows, scaled("1")],
        ),
    ] {
        let read = reading(text);
        assert_eq!(
            (params(&read).0.as_str(), &read.notes),
            (matrix, &notes),
            "{text}"
        );
    }
}

#[test]
fn the_other_way_round_is_the_transpose() {
    let turned = read_text(b"12,6\n3,9", Some(true)).unwrap();
    assert_eq!(params(&turned).0, "4/5,1/5;2/5,3/5");
    assert!(
        read_text(b"0.6,0.2\n0.4,0.8", Some(false))
            .unwrap()
            .link
            .is_none()
    );
}

#[test]
fn observed_states_are_counted() {
    for text in [
        "Sun, Sun, Rain, Sun, Rain, Rain, Rain",
        "Sun Sun Rain Sun\nRain rain Rain",
        "Weather\nSun\nSun\nRain\nSun\nRain\nRain\nRain\n",
        "['Sun', 'Sun', 'Rain', 'Sun', 'Rain', 'Rain', 'Rain']",
        "date,mm,sky\n2026-01-01,0,Sun\n2026-01-02,0,Sun\n2026-01-03,2.5,Rain\n2026-01-04,0,Sun\n2026-01-05,1,Rain\n2026-01-06,4,Rain\n2026-01-07,9,Rain",
        "SSRSRRR",
        "1,1,2,1,2,2,2",
    ] {
        let read = reading(text);
        assert_eq!(params(&read).0, "1/3,2/3;1/3,2/3", "{text}");
        assert!(
            read.notes.contains(&ChainNote::Observed { count: 7 }),
            "{text}"
        );
    }
    let last_only = reading("a a a b b c");
    assert_eq!(params(&last_only).0, "2/3,1/3,0;0,1/2,1/2;0,0,1");
    assert!(
        last_only
            .notes
            .contains(&ChainNote::NeverLeft { text: "c".into() })
    );
}

#[test]
fn a_refusal_names_its_cause() {
    let huge = format!("{}\n", "0,".repeat(299) + "1").repeat(300);
    for (text, words) in [
        ("0.6 0.3 0.2\n0 1 0\n0 0 1", "Row 1 adds up to 1.1,"),
        ("0.50 0.30 0.18\n0 1 0\n0 0 1", "Row 1 adds up to 0.98,"),
        ("60,30,10\n20,50,20\n40,40,20", "Row 2 adds up to 0.9,"),
        ("1,0,0\n0,1,1\n0,0,1", "Row 2 adds up to 2,"),
        ("1.2,-0.2\n0,1", "“-0.2” is not a chance"),
        ("0.5,O.5,0\n0,1,0\n0,0,1", "“O.5” is not a chance"),
        ("0.5,0.5,0\n0.5,0.5\n0,0,1", "Row 2 has 2."),
        ("0.5,0.5,0\n0,0.5,0.5", "Row 1 has 3."),
        (
            ",Wet,Dry\nSun,0.1,0.9\nRain,0.5,0.5",
            "No column is headed “Sun”",
        ),
        ("Dear class, here it is", "This is no chain"),
        (
            "1,am,Sun\n2,pm,Sun\n3,am,Rain\n4,pm,Sun\n5,am,Sun",
            "More than one column",
        ),
        (&huge, "at most 200 states"),
    ] {
        assert!(refusal(text).contains(words), "{text}: {}", refusal(text));
    }
}

#[test]
fn a_row_that_does_not_add_up_stays_as_it_was_typed() {
    let read = reading("0.3\t0.3\t0.3\n\t1\t\n1\t\t");
    assert_eq!(
        read.faults.iter().map(Option::is_some).collect::<Vec<_>>(),
        [true, false, false]
    );
    assert_eq!(read.table.unwrap().rows[0], ["0.3"; 3]);
    // Typed cell by cell, whole numbers are not taken for counts.
    let rows = [["1", "2"], ["0", "1"]]
        .map(|row| row.map(String::from).to_vec())
        .to_vec();
    assert!(
        ChainTable {
            names: vec![String::new(); 2],
            rows
        }
        .read()
        .link
        .is_none()
    );
}

#[test]
fn one_row_is_told_from_a_table() {
    for text in [
        "0.1\t0.2\t0.3\t0.4\r\n",
        "Bus 0.1 0.2 0.3 0.4",
        "[0.1, 0.2, 0.3, 0.4]",
    ] {
        assert_eq!(
            read_row(text).unwrap().unwrap(),
            ["0.1", "0.2", "0.3", "0.4"]
        );
    }
    for text in ["1,0\n0,1", "[[1, 0], [0, 1]]", "1,0;0,1", "Sun Rain Sun"] {
        assert_eq!(read_row(text).unwrap(), None, "{text}");
    }
}

proptest! {
    #![proptest_config(cases(4000))]

    #[test]
    fn any_text_is_refused_or_gives_a_chain(text in r#"([012abAB/.,;\t \n"%\[\]()&-]|0\.5|All|from|to|\\\\|\\begin\{a\}|\[1,\]){0,24}"#) {
        let _ = read_row(&text);
        if let Ok(ChainReading { link: Some(link), .. }) = read_text(text.as_bytes(), None) {
            prop_assert!(crate::chain::ChainProblem::read(&Link::split(&link).unwrap()).is_ok());
        }
    }
}
