//! The model against worked answers, against a listing of every sequence, and against the simulator.

mod inventor;
mod listing;

use proptest::prelude::*;

use self::inventor::Inventor;
use self::listing::listed_answer;
use super::queries::{DrawsSolver, DrawsView};
use super::statement::{Draws, Value, Word};
use crate::error::{Cause, Quantity};
use crate::experiment::{Dice, Plan, StandIn};
use crate::input::link::{Link, joined};
use crate::number::slip::Slip;
use crate::number::{Fraction, Quotient};
use crate::seeded::{assert_all_close, assert_close, cases};
use crate::work::{finish, finish_in_slices};

fn read(params: &str) -> Result<Draws, Cause> {
    Draws::read(&Link::split(&format!(
        "#/draws?{}",
        params.trim_start_matches("#/draws?")
    ))?)
}

#[track_caller]
fn posed(params: &str) -> Draws {
    read(params).unwrap_or_else(|cause| panic!("{params}: {cause}"))
}

fn printed(draws: &Draws) -> String {
    finish(|budget| DrawsSolver::default().printed(draws, budget)).unwrap()
}

fn fraction(draws: &Draws) -> String {
    let mut solver = DrawsSolver::default();
    finish_in_slices(|budget| solver.exact(draws, budget)).fraction
}

#[track_caller]
fn assert_prints(draws: &Draws, known: &str) {
    match Fraction::read(known).map(|it| it.to_f64()) {
        Some(value) if ![0.0, 1.0].contains(&value) => {
            assert_close(printed(draws).parse().unwrap(), value)
        }
        _ => assert_eq!(printed(draws), known, "{}", draws.setting().problem),
    }
}

#[test]
fn the_worked_answers_hold() {
    let lines = include_str!("../../../tests/known/draws.txt").lines();
    let worked = Vec::from_iter(
        lines
            .filter(|it| it.starts_with("#/"))
            .map(|it| Vec::from_iter(it.split(' '))),
    );
    assert!(worked.len() > 80);
    for line in worked {
        let draws = posed(line[0]);
        assert_prints(&draws, line[1]);
        if line[2] != "-" {
            assert_eq!(fraction(&draws), line[2], "{}", line[0]);
        }
    }
}

#[test]
fn other_classics_stay_small_and_exact() {
    for (params, known) in [
        ("bag=H,T&until=last=H&ask=draws mod 2=1", "2/3"),
        ("bag=1..6&until=sum mod 7=0&ask=draws", "7"),
        ("bag=1..49&back=0&k=6&ask=count(1..6)=6", "1/13983816"),
        ("bag=1..49&back=0&k=6&ask=max<=31", "736281/13983816"),
        ("bag=1..49&back=0&k=6&ask=sum", "150"),
        ("bag=1,-1&until=abs(sum)=10&ask=draws", "100"),
        ("bag=1,-1&k=1000&ask=sum", "0"),
        ("bag=1..6&until=last=6&ask=2*sum-7*draws", "0"),
        (
            "bag=a,b&until=count(a)=150 or count(b)=150&ask=last=a",
            "1/2",
        ),
        ("bag=-0.5:0.1,1/3:18/38&k=1&ask=sum", "41/218"),
        ("bag=H,T;H&pick=1,1&until=last=T&ask=not last=H", "1/2"),
        (
            "bag=H,T;H&pick=1,1&until=last=T&ask=draws&given=last=T",
            "2",
        ),
        ("bag=H,T;H&pick=1,1&until=last=T&ask=count(H)", "none"),
        ("bag=H,T&k=inf&ask=count(H)>=0", "0"),
        ("bag=0,1&k=1&ask=1/last", "none"),
        ("bag=1..6&k=0&ask=max", "none"),
    ] {
        let known = Fraction::read(known).map_or(known.to_owned(), |it| it.to_string());
        assert_prints(&posed(params), &known);
        assert_eq!(fraction(&posed(params)), known, "{params}");
    }
}

#[test]
fn no_float_decides_what_is_certain_or_loses_a_far_answer() {
    assert_eq!(
        printed(&posed("bag=H,T&k=200&ask=count(H)>0")),
        "0.999999999999"
    );
    assert_eq!(printed(&posed("bag=1..365&k=366&ask=alike>1")), "1");
    assert_eq!(
        printed(&posed("bag=H,T&k=10000&ask=count(H)=0")),
        "5.01237274921e-3011"
    );
    assert_eq!(printed(&posed("bag=-10&k=501&ask=product")), "-1e501");
}

#[test]
fn floats_fractions_a_listing_and_the_simulator_agree() {
    let (mut intervals, mut misses) = (0, 0);
    for seed in 0..700 {
        let (link, mut solver) = (Inventor::problem(seed), DrawsSolver::default());
        let draws = posed(&link);
        let known = listed_answer(&draws);
        assert_eq!(fraction(&draws), known, "{link}");
        assert_prints(&draws, &known);
        let k = draws.k.map_or("inf".into(), |it| it.to_string());
        assert_eq!(
            posed(&format!("{}&k={k}", draws.setting().problem)),
            draws,
            "{link}"
        );
        let Some(truth) = Fraction::read(&known).map(|it| it.to_f64()) else {
            continue;
        };
        let seen = finish(|budget| solver.sample(&draws, Plan { seed, runs: 400 }, budget))
            .unwrap()
            .seen;
        if let Some(interval) = seen.estimate.interval {
            let (error, width) = (
                (seen.estimate.value - truth).abs(),
                interval.high - interval.low,
            );
            assert!(error <= 1.3 * width + 1e-9, "{link}");
            intervals += 1;
            misses += u32::from(!(interval.low..=interval.high).contains(&truth));
        }
        if let Some(grid) = draws.outcomes().filter(|_| draws.ask.is_event()) {
            let sum = |all: bool| {
                grid.cells
                    .iter()
                    .filter(|it| it.is_given && (all || it.happens))
                    .map(|it| it.chance)
                    .sum::<f64>()
            };
            assert_close(sum(false) / sum(true), truth);
        }
        let spread =
            finish_in_slices(|budget| solver.frame(&draws, Some(DrawsView::Draws), budget))
                .spread
                .unwrap();
        match draws.ask.is_event() {
            true => assert_close(spread.counted.0.iter().sum(), truth),
            false => assert!((spread.moments.unwrap().0 - truth).abs() < 1e-9, "{link}"),
        }
    }
    assert!(
        intervals > 400 && 100 * misses < 7 * intervals,
        "{misses} of {intervals}"
    );
}

#[test]
fn the_end_is_the_limit_of_the_steps() {
    let mut checked = 0;
    for seed in 0..300 {
        let mut inventor = Inventor(Dice::of_run(seed, 1, 0), vec!["a", "b", "c"]);
        let until = inventor.one_of(&[
            "seen(a,b,a)",
            "streak=3",
            "different=3",
            "count(c)=2 and last!=a or seen(b,b)",
        ]);
        let ask = inventor.one_of(&[
            "draws",
            "count(a)-2*count(b)",
            "last=a",
            "draws mod 3",
            "count(b)>1",
            "draw(2)=last",
        ]);
        let draws = posed(&format!(
            "bag=a:2,b:2,c:1&until={until}&ask={ask}&given={}",
            inventor.event(0)
        ));
        let Ok(exact) = finish(|budget| DrawsSolver::default().exact(&draws, budget)) else {
            continue;
        };
        if let Some(truth) = Fraction::read(&exact.fraction).filter(|_| checked < 25) {
            assert_prints(&draws, &exact.fraction);
            let late: f64 = printed(&draws.with_k(Some(600))).parse().unwrap();
            assert!(
                (late - truth.to_f64()).abs() < 1e-9,
                "{}",
                draws.setting().problem
            );
            checked += 1;
        }
        if checked == 25 {
            return;
        }
    }
    panic!("only {checked} problems had an answer");
}

#[test]
fn a_chance_is_worked_as_a_sum_of_products() {
    let working = |params, happens: bool| {
        let (draws, mut solver) = (posed(params), DrawsSolver::default());
        let found = finish_in_slices(|budget| solver.working(&draws, budget));
        let products = if happens { found.happens } else { found.fails }?;
        Some(Vec::from_iter(products.iter().map(|it| {
            (
                it.paths,
                Vec::from_iter(it.factors.iter().map(|it| it.ways)),
            )
        })))
    };
    assert_eq!(
        working("bag=1..6&k=4&ask=count(6)>0", false).unwrap(),
        [(1.0, vec![5; 4])]
    );
    assert_eq!(
        working("bag=1..365&k=3&ask=alike>=2", false).unwrap(),
        [(1.0, vec![365, 364, 363])]
    );
    assert_eq!(
        working("bag=H,T&k=10&ask=count(H)=5", true).unwrap(),
        [(252.0, vec![1; 10])]
    );
    assert_eq!(working("bag=H:2,T&k=20&ask=count(H)>9", true), None);
}

#[test]
fn a_large_class_has_one_bar_for_the_larger_groups_of_birthdays() {
    let (draws, mut solver) = (
        posed("bag=1..365&k=88&ask=alike>=2"),
        DrawsSolver::default(),
    );
    let spread = finish(|budget| solver.frame(&draws, None, budget))
        .unwrap()
        .spread
        .unwrap();
    assert_eq!(spread.values, ["0", "1", "2", "≥3"]);
    assert_close(spread.counted.0[3], 0.511_065_110_624_731);
}

#[test]
fn the_classic_slips_have_their_answers() {
    let slip = |params, wanted| {
        let (draws, mut solver) = (posed(params), DrawsSolver::default());
        let answers = finish_in_slices(|budget| solver.slips(&draws, budget)).answers;
        answers
            .into_iter()
            .find(|it| it.0 == wanted)
            .unwrap()
            .1
            .to_f64()
    };
    let found = [
        slip("ask=sum>=10&given=count(6)>0", Slip::Reversed),
        slip("ask=sum>=10&given=count(6)>0", Slip::NoCondition),
        slip("bag=a:6,b:4&back=0&ask=count(a)=2", Slip::PutBack),
        slip("ask=sum=7", Slip::EqualTotals),
        slip("k=4&ask=count(6)>=1", Slip::Overlap),
        slip("ask=draw(1)=6 or draw(2)=6", Slip::Overlap),
    ];
    assert_all_close(
        &found,
        &[5.0 / 6.0, 1.0 / 6.0, 0.36, 1.0 / 11.0, 2.0 / 3.0, 1.0 / 3.0],
    );
}

#[test]
fn an_experiment_throws_out_runs_cuts_endless_ones_and_needs_no_exact_answer() {
    let sample = |params, runs| {
        let (draws, mut solver) = (posed(params), DrawsSolver::default());
        finish(|budget| solver.sample(&draws, Plan { seed: 1, runs }, budget)).unwrap()
    };
    let seen = sample("ask=sum>=10&given=count(6)>0", 3600).seen;
    assert!(seen.runs == 3600 && seen.kept.abs_diff(1100) < 90);
    let cut = sample("bag=H,T;H&pick=1,1&until=last=T", 100);
    assert_eq!(cut.stand_in, Some(StandIn::Cut { steps: 1000 }));
    assert_close(cut.truth.unwrap().to_f64(), 501.0);
    let alone = sample("bag=1..100&back=0&k=100&ask=matches=0", 2000);
    assert!(alone.truth.is_none() && (alone.seen.estimate.value - 0.368).abs() < 0.04);
}

#[test]
fn a_refusal_names_its_cause_and_its_place() {
    for (params, words) in [
        (
            "bag=red,blue&ask=count(red,green)=1",
            "“green” is not one of the labels",
        ),
        (
            "bag=red,blue&ask=count(red,green)=1",
            "count(red, → green)=1",
        ),
        ("bag=red,blue&ask=last=1", "last= → 1"),
        ("bag=red,blue&ask=sum", "needs numbers, and “red”"),
        ("bag=red,blue&ask=last", "needs numbers"),
        (
            "bag=red,blue&ask=count(red)=blue",
            "needs numbers, and “blue”",
        ),
        (
            "bag=red:1.5,blue&back=0",
            "1.5 is not a whole number of balls",
        ),
        ("bag=red:-1", "“-1” is not a weight"),
        ("bag=H:0,5,T:0,5", "“H:0,5” could be read in two ways"),
        ("bag=red:0", "nothing to draw"),
        ("bag=", "nothing to draw"),
        ("bag=1..1001", "1,000 labels"),
        ("bag=6..1", "form 1..6"),
        ("bag=a;b&pick=1", "2 in all"),
        ("bag=a;b&pick=1,1&names=x,x", "given twice"),
        ("k=10001", "10,000 draws"),
        ("ask=bag=1", "picked at random"),
        ("ask=1<sum<5", "two things at a time"),
        ("ask=sum 1", "%2B"),
        ("ask=(sum", "“)” is missing"),
        ("ask=sum>", "sum> →"),
        ("ask=draw(0)", "from 1"),
        ("given=sum", "An event is needed"),
        ("ask=sum=7 and 3", "and → 3"),
        (&format!("ask={}1", "(".repeat(21)), "20 brackets"),
        (&format!("ask={}", "1".repeat(501)), "500 characters"),
    ] {
        let message = read(params).unwrap_err().to_string();
        assert!(message.contains(words), "{params}: {message}");
    }
    let draws = posed("bag=1..40&back=0&k=20&ask=sum=400");
    let refusal = finish(|budget| DrawsSolver::default().printed(&draws, budget)).unwrap_err();
    assert_eq!(
        refusal.cause,
        Quantity::DrawStates.check(u32::MAX).unwrap_err()
    );
}

#[test]
fn a_problem_is_read_as_people_type_it() {
    for (typed, clean) in [
        (
            "bag= 1, 2,3 ,4,5,6,&ask=Sum ≥ 9 AND (SUM<=10)",
            "bag=1..6&ask=sum>=9 and sum<=10",
        ),
        (
            "bag=“light blue”:2,red&ask=last == “Light Blue”",
            "bag=light blue:2,red&ask=last=\"light blue\"",
        ),
        ("bag=a,b,a&ask=Count(A)", "bag=a:2,b&ask=count(a)"),
        ("bag=−1,01&ask=−sum×2", "bag=-1,1&ask=-sum*2"),
        ("bag=Max,sum&ask=last=Max", "bag=Max,sum&ask=last=\"Max\""),
    ] {
        assert_eq!(
            posed(typed).setting().problem,
            posed(clean).setting().problem
        );
    }
    let odd = posed(
        r#"bag="a,b":2,"x""y",and,"1..2",joker:2,5:1&ask=seen("a,b","x""y","and","1..2")&k=4"#,
    );
    assert_eq!(posed(&format!("{}&k=4", odd.setting().problem)), odd);
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn any_formula_is_refused_or_reads_back_the_same(
        text in r#"(sum|last|count|draw|seen|streak|abs|bag|not|and|or|mod|[(),"]|\(1\)|[-+*/<=>!]|[0-3.]|é|a|≥| ){0,12}"#,
        bag in r#"(1\.\.3|[aé",;:.1-3-]){0,7}"#,
    ) {
        for bag in ["1..3".to_owned(), "1,a,é".to_owned(), bag] {
            let link = joined("draws", &[("bag", Some(bag)), ("ask", Some(text.clone()))]);
            if let Ok(draws) = read(&link) {
                prop_assert_eq!(&posed(&draws.setting().problem), &draws);
                assert_prints(&draws, &listed_answer(&draws));
            }
        }
    }
}
