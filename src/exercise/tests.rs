use super::sheet::{CellMark, Part, total};
use super::*;
use crate::markov::{Label, Measure, Model};
use crate::number::slip::{Slip, Slips};
use crate::number::{Fraction, Ratio};

/// A coin that is tossed until it shows heads, which it does one time in three.
struct Waiting;

impl Model for Waiting {
    fn states(&self) -> usize {
        2
    }

    fn row(&self, from: usize) -> Vec<(usize, Ratio)> {
        match from {
            0 => vec![(0, Ratio::new(2, 3)), (1, Ratio::new(1, 3))],
            _ => vec![(1, Ratio::CERTAIN)],
        }
    }

    fn named(&self, _: u8, _: usize) -> u64 {
        0
    }
}

fn marked(form: Form, sheet: Option<Sheet>, typed: &str) -> Exercise {
    let (showing, typed) = (
        Showing::Position,
        typed.split(' ').map(String::from).collect(),
    );
    Exercise::new(
        vec![(form, sheet)],
        showing,
        &Wanted {
            form,
            showing,
            typed,
        },
        Slips::default(),
    )
}

fn tree(typed: &str) -> Exercise {
    let fork = Twig::from(&Waiting, 0, 2, (Label::State(0), Label::State(1))).unwrap();
    marked(Form::Tree, Sheet::tree(&fork, false, Some(1)), typed)
}

fn key(exercise: &Exercise) -> String {
    Vec::from_iter(exercise.cells.iter().map(|it| it.written.as_str())).join(" ")
}

fn marks(exercise: &Exercise) -> String {
    let sign = |mark| match mark {
        Some(CellMark::Right) => '✓',
        Some(CellMark::Carried) => '→',
        Some(CellMark::Close) => '≈',
        Some(CellMark::Wrong) => '✗',
        None => '.',
    };
    exercise.cells.iter().map(|it| sign(it.mark)).collect()
}

#[test]
fn a_tree_has_its_branches_its_paths_and_their_sum() {
    assert_eq!(key(&tree("")), "2/3 2/3 1/3 1/3 4/9 2/9 1/3 5/9");
    assert_eq!(
        marks(&tree("2/3 67% 0.333 1/3 4/9 2/9 1/3 5/9")),
        "✓✓✓✓✓✓✓✓"
    );
}

#[test]
fn one_mistake_is_marked_once_however_far_it_is_carried() {
    assert_eq!(marks(&tree("2/3 1/4 3/4 1/3 1/6 1/2 1/3 5/6")), "✓✗→✓→→✓→");
    assert_eq!(marks(&tree("2/3 1/4 3/4 1/3 1/6 1/2 1/3 0.9")), "✓✗→✓→→✓✗");
}

#[test]
fn work_from_rounded_cells_is_right() {
    assert_eq!(marks(&tree("0.67 0.67   0.4489")), "✓✓..✓...");
    assert_eq!(marks(&tree("2/3 2/3   0.4489")), "✓✓..≈...");
}

#[test]
fn a_slip_is_named_even_where_it_comes_to_more_than_certain() {
    let exercise = tree("    4/3 half");
    assert_eq!(exercise.cells[4].slip, Some(Slip::Added));
    assert!(exercise.cells[5].fault.is_some() && exercise.cells[5].mark.is_none());
}

#[test]
fn a_step_is_given_the_one_before() {
    let step = |measure, typed| {
        let sheet = Recurrence::of(&Waiting, measure, 3, vec![0, 1], false).sheet(None);
        marked(Form::Step, Some(sheet), typed)
    };
    let forward = step(Measure::Distribution(Label::State(0)), "  4/9 19/27");
    assert_eq!(
        (key(&forward), marks(&forward)),
        ("4/9 5/9 8/27 19/27".into(), "..✗✓".into())
    );
    assert_eq!(forward.cells[3].sources, [0, 1]);
    assert_eq!(
        total(forward.cells[2..].iter().map(|it| &it.exact)),
        Fraction::ONE
    );
    let time = step(Measure::Total(Label::State(0)), "");
    assert_eq!(key(&time), "5/3 0 19/9 0");
    assert!(time.cells[3].is_given && time.cells[2].part == Part::Now);
}

#[test]
fn a_table_counts_people_where_its_chances_allow() {
    let table = |chances: [&str; 4], typed| {
        let chances = chances.map(|it| Fraction::read(it).unwrap());
        let table = TwoWay {
            chances,
            outcomes: None,
            tree: Vec::new(),
            counted: 1,
            is_conditional: true,
        };
        marked(Form::Table, table.sheet(), typed)
    };
    let test = table(["0.09", "0.18", "0.01", "0.72"], "27 180   207     27/207");
    assert_eq!(key(&test), "90 180 10 720 270 730 100 900 1000 1/3");
    assert_eq!(
        (marks(&test).as_str(), test.cells[0].slip),
        ("✗✓..→....→", Some(Slip::Independent))
    );
    assert_eq!(
        key(&table(["1/3", "1/6", "1/4", "1/4"], "")),
        "1/3 1/6 1/4 1/4 1/2 1/2 7/12 5/12 1 2/3"
    );
    assert_eq!(table(["0", "0", "1/2", "1/2"], "").form, None);
}

#[test]
fn a_sketch_is_judged_by_its_shape_alone() {
    let overlap = |heights| marked(Form::Sketch, Sheet::bars(&[0.25, 0.5, 0.25]), heights).overlap;
    assert_eq!(
        [
            overlap("10 20 10"),
            overlap("50 100 50"),
            overlap("0 0 7"),
            overlap("")
        ],
        [Some(1.0), Some(1.0), Some(0.25), None]
    );
}
