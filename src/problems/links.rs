//! From links to the answers that their pages show.

use super::printout::Printout;
use super::problem::{Notation, Posed, Solvers};
use super::puzzle::Puzzle;
use super::solve::Batch;
use crate::chain::ChainProblem;
use crate::chase::{Board, Drawing};
use crate::draws::Draws;
use crate::error::{Cause, Error};
use crate::input::link::Link;
use crate::input::{Text, is_quote};
use crate::walk::Question;
use crate::work::{Listener, finish};

pub(super) fn link_in(text: &str) -> Result<Link<'_>, Cause> {
    // Spreadsheets put quotes round a link that holds commas, and mail puts angle brackets. But a
    // formula may end in a quote of its own.
    let is_wrapping = |it| is_quote(it) || it == '<' || it == '>';
    let text = text.trim();
    let is_label = text.ends_with('"')
        && !text.starts_with('"')
        && text.matches('"').count().is_multiple_of(2);
    Link::split(if is_label {
        text
    } else {
        text.trim_matches(is_wrapping)
    })
}

pub(super) fn puzzle_of(link: &Link) -> Result<Puzzle, Cause> {
    match link.path {
        "" => Ok(Puzzle::Knight),
        path => path.parse().map_err(|error: Error| error.cause),
    }
}

fn posed(text: &str) -> Result<Posed, Cause> {
    let link = link_in(text)?;
    if let Some(chain) = Question::typed_chain(&link)? {
        return posed(&chain);
    }
    if link.is_to("chain") {
        return Ok(Posed::Chain(ChainProblem::read(&link)?.into()));
    }
    if link.is_to("draws") {
        return Ok(Posed::Draws(Draws::read(&link)?.into()));
    }
    Ok(match puzzle_of(&link)? {
        Puzzle::Chase => Posed::Chase(Board::from_link(&Drawing::read(&link)?.board)?),
        Puzzle::Knight | Puzzle::Robots => Posed::Walk(Question::read(&link)?.1.into()),
    })
}

/// The answer on a link's page, as `boardwalk answer` prints it.
///
/// ```
/// use boardwalk::{Notation, answer};
///
/// assert_eq!(answer("#/knight?n=8&k=1&x=0&y=0&piece=king", Notation::Exact)?, "3/8");
/// # Ok::<(), boardwalk::Error>(())
/// ```
///
/// # Errors
///
/// If the link is bad, or its answer cannot be written in this notation.
pub fn answer(link: &str, notation: Notation) -> Result<String, Error> {
    let posed = posed(link)?;
    posed.check(notation)?;
    finish(|budget| posed.answer(notation, &mut Solvers::default(), budget))
}

/// Answers the link on each line of `input`. All are checked before any is solved.
pub(crate) fn answer_links(
    input: &[u8],
    notation: Notation,
    listener: Listener,
) -> Result<Printout, Error> {
    let text = Text::new(input)?;
    let lines = (1..).zip(text.as_str().lines().map(str::trim));
    let links = lines.filter(|(_, link)| !link.is_empty());
    links.clone().next().ok_or(Cause::Empty)?;
    for (line, link) in links.clone() {
        posed(link)
            .and_then(|it| it.check(notation))
            .map_err(|cause| cause.at(line))?;
    }
    // Each is read again, since a short link may stand for a large board.
    let (mut batch, mut answers) = (Batch::new(links.clone().count(), notation), Vec::new());
    for (line, link) in links {
        let answer = batch.answer(&posed(link)?, 1, listener);
        answers.push(answer.map_err(|error| error.cause.at(line))?);
    }
    Ok(batch.printout(answers.into_iter()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(link: &str, notation: Notation) -> String {
        let printed = answer_links(link.as_bytes(), notation, &mut |_| {});
        printed
            .unwrap_or_else(|error| panic!("{link}: {error}"))
            .collect::<String>()
            .trim()
            .to_owned()
    }

    #[test]
    fn the_worked_answers_hold() {
        let files = [
            include_str!("../../tests/known/walks.txt"),
            include_str!("../../tests/known/chains.txt"),
        ];
        let lines = files.iter().flat_map(|it| it.lines());
        let worked: Vec<&str> = lines.filter(|line| line.starts_with("#/")).collect();
        assert!(worked.len() > 110);
        for line in worked {
            let [link, decimal, fraction] = line.split(' ').collect::<Vec<_>>()[..] else {
                panic!()
            };
            let [ours, known] =
                [&answer(link, Notation::Contest), decimal].map(|it| it.parse::<f64>().unwrap());
            let slack = if link.contains("robots?") {
                5.1e-7
            } else {
                1e-11 * known
            };
            assert!(
                ours == known || (known.is_finite() && (ours - known).abs() <= slack),
                "{link}: {ours}"
            );
            if fraction != "-" {
                assert_eq!(answer(link, Notation::Exact), fraction, "{link}");
            }
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::seeded::cases(500))]

        #[test]
        fn a_walk_as_a_chain_has_the_same_answer_and_a_typed_one_the_same_runs(question in crate::walk::questions(), is_endless: bool) {
            let question = Question { is_endless, ..question };
            let walk = crate::walk::Walk::try_from(&question).unwrap();
            let link = question.as_chain(&walk, "off").unwrap();
            let chain = ChainProblem::read(&Link::split(&link).unwrap()).unwrap();
            let Solvers { walk: walks, chain: chains, .. } = &mut Solvers::default();
            let fractions = finish(|budget| Ok([walks.exact(&walk, budget)?, chains.exact(&chain, budget)?])).unwrap();
            assert_eq!(fractions[0].fraction, fractions[1].fraction, "{link}");
            if question.problem().contains("matrix") {
                let plan = crate::experiment::Plan { seed: 7, runs: 50 };
                let samples = finish(|budget| Ok([walks.sample(&walk, plan, budget)?, chains.sample(&chain, plan, budget)?])).unwrap();
                assert_eq!(samples[0].seen.estimate.value, samples[1].seen.estimate.value, "{link}");
            }
        }
    }

    #[test]
    fn a_link_is_read_in_the_forms_that_people_pass_on() {
        for link in [
            "#/knight?n=3&h=1&moves=1,0,1;-1,0,3&k=1&x=0&y=0",
            "https://school.example/maths/?v=2#/Knight/?n=3&h=1&moves=1%2C0%2C1%3B-1%2C0%2C3&k=1&x=0",
            "\u{feff}\"#/knight?map=...&moves=+1, 0, 1; −1, 0, 3;&k=9&k=1&x=0&hide=1\"\r\n",
        ] {
            assert_eq!(answer(link, Notation::Contest), "0.25");
        }
        let tabs = "#\n\n#/robots\n#/chase\n#/chase?board=AXB\n#/chase?board=A.B&seed=4";
        assert_eq!(
            answer(tabs, Notation::Contest),
            "0.2890625\n23.120740\nA\nnone\nB"
        );
    }
}
